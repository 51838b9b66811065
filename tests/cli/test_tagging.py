import json
from itertools import combinations

from tests.support.pages import add


def test_suggest(cli, library):
    assert "nothing to go by" in cli("suggest", "new.example").stdout
    add(library, "owl", title="Barn owls", tags=["owls"])
    assert cli("suggest", "new.example", "--title", "Snowy owls").stdout.split()[1] == "owls"
    assert json.loads(cli("suggest", "new.example/owls", "--json").stdout)["tags"][0] == "owls"


def test_autotag_changes_nothing_until_told_to(cli, library):
    add(library, "owl", title="Barn owls", tags=["owls"])
    add(library, "new", title="Owls at night")
    assert "+ owls" in cli("autotag").stdout
    assert "0 of 1 untagged page" in cli("autotag", "--confidence", 100).stdout
    assert "1 page. `kinmark undo`" in cli("autotag", "--apply").stdout
    assert "0 of 0" in cli("autotag").stdout
    cli("undo")
    assert "1 of 1 untagged page" in cli("autotag").stdout


def test_senses(cli, library):
    for subject in ["planet", "orbit", "nasa"], ["metal", "toxic", "chemistry"]:
        for two in combinations(subject, 2):
            add(library, "-".join(two), tags=["mercury", *two])
    assert "3  mercury: with nasa, orbit, planet" in cli("senses", "mercury").stdout
    listed = cli("senses", "mercury", "toxic").stdout
    assert "3 of 3 pages" in listed
    assert "orbit" not in listed
    assert "one sense" in cli("senses", "nasa").stdout


def test_duplicate_tags(cli, library):
    assert "No two tags" in cli("duplicate-tags").stdout
    add(library, "page", tags=["book", "books"])
    assert "book (1), books (1)" in cli("duplicate-tags").stdout
