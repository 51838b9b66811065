import pytest

from companion.library.editing import BulkEdit, edit_pages
from companion.library.labels import move_folder
from companion.library.organise import filing
from companion.library.organise.filing import overfull_folders, preview_filing, suggest_folders
from store.records import Bookmark
from tests.support.pages import add, analyse
from tests.support.subjects import add_filed, add_titles


def paths(library, title, url="https://example.com/new"):
    return [found.path for found in suggest_folders(library, Bookmark(url=url, title=title))]


@pytest.mark.parametrize("kind", ["library", "bare_library"])
def test_a_page_is_offered_the_folder_of_its_like_or_none(kind, request):
    library = request.getfixturevalue(kind)
    assert paths(library, "Sourdough bread") == []
    add_filed(library)
    add_titles(library, [f"Sourdough bread, attempt {number}" for number in range(20)])
    analyse(library)
    assert paths(library, "Sourdough bread") == [("Hobbies", "bread")]
    assert paths(library, "Quarterly tax returns") == []


def test_a_saved_page_needs_only_its_address_and_does_not_vote_for_itself(library):
    add_filed(library)
    saved = add(library, "x", text="Kneading sourdough bread dough", folders=[("Misfiled",)])
    assert paths(library, "", saved.url) == [("Hobbies", "bread")]


@pytest.mark.parametrize("followed", [1, 1000])
def test_suggestions_follow_changes(library, monkeypatch, followed):
    monkeypatch.setattr(filing, "CHANGES_FOLLOWED", followed)
    ids = [page.id for page in add_titles(library, ["Barn owls at night", "Barn owls nesting"])]
    analyse(library)
    assert paths(library, "Barn owls") == []
    edit_pages(library, ids, BulkEdit(move_to=("Birds",)))
    assert paths(library, "Barn owls") == [("Birds",)]
    move_folder(library, ("Birds",), ("Owls",))
    assert paths(library, "Barn owls") == [("Owls",)]
    edit_pages(library, ids, BulkEdit(trashed=True))
    assert paths(library, "Barn owls") == []


def test_filing_is_previewed_a_stretch_at_a_time(library):
    add_filed(library)
    add_titles(library, ["Quarterly tax returns", "Baking sourdough bread in a Dutch oven"])
    analyse(library)
    first, second = (preview_filing(library, offset=offset, limit=1) for offset in (0, 1))
    assert first.total == 2
    assert [(found.path, found.sure) for found in first.pages[0].folders] == [(("Hobbies", "bread"), True)]
    assert [(page.title, page.folders) for page in second.pages] == [("Quarterly tax returns", [])]


def test_a_folder_is_overfull_by_its_own_pages(bare_library, monkeypatch):
    monkeypatch.setattr(filing, "OVERFULL", 5)
    add_filed(bare_library)
    found = [(folder.path[-1], folder.count) for folder in overfull_folders(bare_library)]
    assert found == [("bread", 7), ("telescopes", 6)]
