import pytest

from companion.library.browser_bookmarks import Followed, Node, follow
from companion.library.editing import BulkEdit, Edit, edit_page, edit_pages, empty_trash
from store import bookmarks, changes
from store.records import Bookmark

OWL = "https://birds.example/owl"


@pytest.fixture
def library(bare_library):
    send(bare_library)
    return bare_library


def send(library, node="1", *, profile="p", title="Owl", folder=("Bar",), url=OWL, starred=False, text=""):
    page = Bookmark(url=url, title=title, folders=[folder], text=text)
    return follow(library, profile, {node: Node(page, starred)})


def owl(library):
    return bookmarks.by_ids(library.db, [1], with_text=True)[0]


def test_sending_again_changes_nothing_whatever_the_user_did_here(library):
    edit_page(library, 1, Edit(title="Mine", folders=[("Birds",)]))
    revision = changes.revision(library.db)
    assert send(library) == Followed(unchanged=1)
    assert changes.revision(library.db) == revision


def test_renames_moves_and_text_follow(library):
    assert send(library, title="Barn owl", folder=("Bar", "Night"), text="It hunts.") == Followed(changed=1)
    page = owl(library)
    assert (page.title, page.folders, page.text) == ("Barn owl", [("Bar", "Night")], "It hunts.")


def test_a_title_and_folders_given_here_outlast_them(library):
    edit_page(library, 1, Edit(title="Mine", folders=[("Bar",), ("Birds",)]))
    send(library, title="Barn owl", folder=("Night",))
    assert (owl(library).title, owl(library).folders) == ("Mine", [("Birds",), ("Night",)])


def test_a_page_stays_in_a_folder_where_another_bookmark_holds_it(library):
    send(library, profile="another browser")
    send(library, folder=("Night",))
    assert owl(library).folders == [("Bar",), ("Night",)]


def test_removing_or_readdressing_one_there_destroys_nothing_here(library):
    before, _ = edit_page(library, 1, Edit(tags=["birds"], notes="Mine"))
    assert send(library, url=f"{OWL}/2") == Followed(added=1)
    follow(library, "p", {}, ["1"])
    assert owl(library) == before
    assert len(list(bookmarks.every(library.db))) == 2


def test_only_a_new_star_brings_a_page_back(library):
    edit_pages(library, [1], BulkEdit(trashed=True))
    send(library, title="Renamed", starred=True)
    send(library, "2")
    assert owl(library).trashed
    send(library, "3", starred=True)
    assert not owl(library).trashed


def test_an_erased_page_stays_erased(library):
    edit_pages(library, [1], BulkEdit(trashed=True))
    empty_trash(library)
    assert send(library, title="Renamed") == Followed(unchanged=1)
    assert not list(bookmarks.every(library.db))


@pytest.mark.parametrize("bad", [{"url": "place:sort=8"}, {"url": ""}, {"folder": ("F",) * 101}])
def test_what_cannot_be_kept_is_skipped(library, bad):
    assert send(library, "2", **bad) == Followed(skipped=1)
