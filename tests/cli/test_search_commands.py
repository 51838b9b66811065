import json
from typing import get_args

from companion.cli import search as commands
from companion.library.index.latent import Updating
from companion.library.related import RelatedMethod
from tests.support.pages import add, analyse


def test_search_takes_operators_as_a_shell_passes_them(cli, library):
    add(library, "a", title="Barn owls", tags=["night birds"], text="Owls\u202e hunt voles.")
    add(library, "b", title="Swift owls", tags=["night birds"])
    printed = cli("search", "owls", "-swift", "tag:night birds").stdout
    assert printed.startswith("Barn owls\n")
    assert printed.endswith("  Owls  hunt voles.\n1 of 1 page.\n")
    assert json.loads(cli("search", "owls", "--json", "--limit", 1).stdout)["total"] == 2
    assert cli("search", "zqxjk").stdout.startswith("Nothing found")


def test_related_says_why_or_that_nothing_is_close(cli, library):
    owl, tax = add(library, "a", title="Barn owls hunt voles"), add(library, "c", title="Filing taxes")
    add(library, "b", title="Barn owls at night")
    analyse(library)
    assert "Barn owls at night\n  https://example.org/b\n  Both mention " in cli("related", owl.url).stdout
    assert cli("related", tax.url).stdout.startswith("Nothing")
    assert cli("related", "https://absent.test/").exit_code == 1
    assert cli("lsi", "--updating", "recomputing").stdout.startswith("3 pages")


def test_the_commands_offer_every_method():
    assert (get_args(RelatedMethod), get_args(Updating)) == (commands.RELATED_METHODS, commands.UPDATINGS)
