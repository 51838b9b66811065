import json
from typing import get_args

from companion.cli import organise
from companion.library.labels import all_folders, all_tags
from companion.library.organise import filing, preview
from tests.support.pages import analyse
from tests.support.subjects import ALL_TITLES, add_filed, add_titles


def folders(library):
    return ["/".join(folder.path) for folder in all_folders(library)]


def test_the_command_offers_what_the_library_takes():
    assert get_args(preview.Method) == organise.METHODS


def test_split_previews_then_applies_with_new_names(cli, library):
    add_titles(library, ALL_TITLES, folders=[("Hobbies",)])
    shown = cli("split", "Hobbies").stdout
    assert "Bread (7 pages)" in shown
    assert "and 2 more" in shown
    assert folders(library) == ["Hobbies"]
    assert "No group is named" in cli("split", "Hobbies", "--rename", "Cake", "x", "--apply", "tags").stderr
    assert "18 pages" in cli("split", "Hobbies", "--rename", "Bread", "Baking", "--apply", "folders").stdout
    assert folders(library) == ["Hobbies", "Hobbies/Baking", "Hobbies/Bicycle", "Hobbies/Telescope"]
    cli("undo")
    assert folders(library) == ["Hobbies"]


def test_other_sources_and_json(cli, library):
    add_titles(library, ALL_TITLES, tags=["fun"])
    found = json.loads(cli("split", "--tag", "fun", "-n", 4, "--method", "matching-factor", "--json").stdout)
    assert len(found["groups"]) == 4
    assert "too few" in cli("split", "--search", "bicycle", "--apply", "tags").stdout
    assert len(all_tags(library)) == 1
    cli("split", "--unfiled", "--apply", "folders", "--parent", "Sorted")
    assert "Sorted/Bread" in folders(library)


def test_alone_it_lists_the_overfull_folders(cli, library, monkeypatch):
    assert "No folder is over-full" in cli("split").stdout
    monkeypatch.setattr(filing, "OVERFULL", 6)
    add_filed(library)
    assert "7  Hobbies/bread" in cli("split").stdout
    assert cli("split", "--apply", "tags").exit_code == 2


def test_file_takes_only_what_fits(cli, library, monkeypatch):
    monkeypatch.setattr(organise, "PAGES_ASKED_AT_ONCE", 1)
    add_filed(library)
    add_titles(library, ["Baking sourdough bread in a Dutch oven", "Quarterly tax returns"])
    analyse(library)
    assert "Hobbies/bread (1 page)" in cli("file").stdout
    done = json.loads(cli("file", "--apply", "--json").stdout)
    assert (done["left"], done["action"]["pages"]) == (1, 1)
    assert "No folder clearly fits 1 page" in cli("file").stdout
