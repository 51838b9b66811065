import pytest

from companion.errors import ConflictError, KinmarkError, NotFoundError
from companion.library import history, labels
from companion.library.editing import BulkEdit, Edit, edit_page, edit_pages, empty_trash
from companion.library.lookup import page_with_id
from companion.library.saving import merge_all
from companion.methods.addresses import identify
from store import actions, bookmarks
from store.records import Bookmark
from tests.support.pages import add


@pytest.fixture
def library(bare_library):
    return bare_library


def everything(library):
    return list(bookmarks.every(library.db, with_text=True, with_trash=True))


def tag_counts(library):
    return {tag.name: tag.count for tag in labels.all_tags(library)}


@pytest.mark.parametrize(
    "act",
    [
        lambda library: edit_page(library, 1, Edit(title="New", tags=[], url="https://b.example/"))[1],
        lambda library: edit_pages(library, [1, 2], BulkEdit(add_tags=("n",), remove_tags=("HOWTO",))),
        lambda library: edit_pages(library, [1, 2], BulkEdit(move_to=("X",), archived=True)),
        lambda library: edit_pages(library, [1, 2], BulkEdit(trashed=True)),
        lambda library: labels.rename_tags(library, ["howto", "how-to"], "HowTo"),
        lambda library: labels.rename_tags(library, ["howto"], ""),
        lambda library: labels.move_folder(library, ("F",), ("H", "I")),
    ],
)
def test_every_action_can_be_undone(library, act):
    add(library, "a", title="Old", tags=["howto", "x"], folders=[["F"]], text="Kept.")
    add(library, "b", tags=["how-to", "howto"], folders=[["F", "G"], ["H"]])
    before = everything(library), tag_counts(library), labels.all_folders(library)
    action = act(library)
    assert everything(library) != before[0]
    history.undo(library, action.id)
    assert (everything(library), tag_counts(library), labels.all_folders(library)) == before
    with pytest.raises(NotFoundError):
        history.undo(library, action.id)


def test_undo_keeps_later_changes(library):
    page = add(library, "a", title="One", tags=["old"])
    _, action = edit_page(library, page.id, Edit(title="Two", tags=["new"]))
    edit_page(library, page.id, Edit(title="Three", tags=["new", "later"]))
    history.undo(library, action.id)
    page = page_with_id(library, page.id)
    assert (page.title, page.tags) == ("Three", ["later", "old"])


def test_undoing_an_import_spares_what_the_user_has_since_worked_on(library):
    pages = [Bookmark(url=f"https://a.example/{n}") for n in range(4)]
    action = actions.create(library.db, "Import")
    merge_all(library.db, [(identify(page.url).key, page) for page in pages], action=action)
    edit_page(library, pages[0].id, Edit(notes="Edited"))
    add(library, pages[1].url, notes="Saved again")
    history.undo(library, edit_page(library, pages[2].id, Edit(notes="Undone"))[1].id)
    history.undo(library, action)
    found = [(page.notes, bool(page.trashed)) for page in everything(library)]
    assert found == [("Edited", True), ("Saved again", False)]


def test_undoing_a_merge_into_a_differently_spelt_tag_leaves_one_spelling(library):
    add(library, "a", tags=["python"])
    action = labels.rename_tags(library, ["python"], "Python")
    add(library, "b", tags=["python"])
    history.undo(library, action.id)
    assert tag_counts(library) == {"python": 2}


def test_merging_tags(library):
    add(library, "a", tags=["howto", "x"])
    add(library, "b", tags=["how-to", "howto"])
    labels.rename_tags(library, ["howto"], "How-To")
    assert [page.tags for page in everything(library)] == [["How-To", "x"], ["How-To"]]


def test_a_page_in_two_subfolders_counts_once(library):
    add(library, "a", folders=[["F", "b"], ["F", "A"]])
    found = [(folder.path, folder.count, folder.total) for folder in labels.all_folders(library)]
    assert found == [(("F",), 0, 1), (("F", "A"), 1, 1), (("F", "b"), 1, 1)]


def test_a_refused_move_changes_nothing(library):
    add(library, "a", folders=[["F"]])
    add(library, "b", folders=[["F", *"x" * 99]])
    before = everything(library)
    for target in ("F", "G"), ("deep", "er"):
        with pytest.raises(KinmarkError):
            labels.move_folder(library, ("F",), target)
    assert everything(library) == before


def test_two_pages_cannot_share_an_address(library):
    add(library, "a")
    with pytest.raises(ConflictError):
        edit_page(library, add(library, "b").id, Edit(url="http://example.org/a/"))
    assert len(everything(library)) == 2


def test_emptying_the_trash_leaves_no_trace_and_frees_no_id(library):
    kept, page = add(library, "kept"), add(library, "a", notes="secret", text="secret", tags=["secret"])
    edit_page(library, page.id, Edit(notes="secret too"))
    edit_pages(library, [page.id], BulkEdit(trashed=True))
    assert empty_trash(library, [kept.id, page.id]) == 1
    rows = [
        row
        for table in ("bookmarks", "texts", "words", "tags", "action_steps")
        for row in library.db[table].rows
    ]
    assert "secret" not in str(rows)
    assert add(library, "b").id > page.id
