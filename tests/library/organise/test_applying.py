import pytest

from companion.errors import KinmarkError
from companion.library import history
from companion.library.editing import BulkEdit, edit_pages
from companion.library.organise.applying import (
    Filing,
    NamedPages,
    file_pages,
    split_into_folders,
    split_into_tags,
)
from store import bookmarks
from tests.support.pages import add


def everything(library):
    return [(page.folders, page.tags) for page in bookmarks.every(library.db, with_trash=True)]


@pytest.fixture
def ids(bare_library):
    first = add(bare_library, "a", folders=[("Birds",), ("To read",)], tags=["owls"])
    return first.id, add(bare_library, "b", folders=[("Birds",)]).id


def test_folders_replace_only_their_parent_and_can_be_undone(bare_library, ids):
    before = everything(bare_library)
    groups = [NamedPages("Owls", ids[:1]), NamedPages(" Hawks / kites ", ids[1:]), NamedPages("", [])]
    action = split_into_folders(bare_library, groups, ("Birds",))
    assert [folders for folders, _ in everything(bare_library)] == [
        [("To read",), ("Birds", "Owls")],
        [("Birds", "Hawks / kites")],
    ]
    history.undo(bare_library, action.id)
    assert everything(bare_library) == before


def test_tags_keep_the_librarys_spelling_and_leave_folders_alone(bare_library, ids):
    split_into_tags(bare_library, [NamedPages("Owls", ids)])
    assert everything(bare_library) == [([("Birds",), ("To read",)], ["owls"]), ([("Birds",)], ["owls"])]


def test_a_nameless_group_stops_the_whole_split(bare_library, ids):
    before = everything(bare_library)
    with pytest.raises(KinmarkError, match="name"):
        split_into_folders(bare_library, [NamedPages("Owls", ids[:1]), NamedPages(" ", ids[1:])], ("Birds",))
    assert everything(bare_library) == before


def test_changes_since_the_preview_are_respected(bare_library, ids):
    edit_pages(bare_library, ids[:1], BulkEdit(trashed=True))
    assert file_pages(bare_library, [Filing(("Nature",), [*ids, 999])]).pages == 1
    assert everything(bare_library)[1][0] == [("Birds",), ("Nature",)]
