import pytest

from companion.library.editing import BulkEdit, edit_pages
from store import bookmarks, listing
from store.listing import Filter
from tests.support.pages import add


@pytest.fixture
def titles(bare_library):
    library = bare_library
    add(
        library,
        "https://www.a.example/",
        title="b",
        tags=["X", "y"],
        folders=[["F"]],
        added="2020-01-01T00:00:00Z",
    )
    add(
        library,
        "https://nota.example/",
        title="A",
        tags=["x"],
        folders=[["F", "G"]],
        added="2021-01-01T00:00:00Z",
    )
    add(
        library, "https://a.example/2", title="c", folders=[["Fa"]], unread=True, added="2022-01-01T00:00:00Z"
    )
    edit_pages(library, [add(library, "gone", title="d", tags=["x"]).id], BulkEdit(trashed=True))

    def titles(order="oldest", **conditions):
        ids = listing.ids(library.db, Filter(**conditions), order=order)
        assert listing.count(library.db, Filter(**conditions)) == len(ids)
        return "".join(page.title for page in bookmarks.by_ids(library.db, ids))

    return titles


@pytest.mark.parametrize(
    ("conditions", "expected"),
    [
        ({}, "bAc"),
        ({"order": "newest"}, "cAb"),
        ({"order": "title"}, "Abc"),
        ({"tags": ("x",)}, "bA"),
        ({"tags": ("x", "Y", "y")}, "b"),
        ({"folders": (("F",),)}, "bA"),
        ({"folders": (("F",),), "subfolders": False}, "b"),
        ({"folders": (("F", "G"), ("Fa",))}, "Ac"),
        ({"site": "A.example"}, "bc"),
        ({"before": "2021-01-01"}, "b"),
        ({"after": "2021-01-01"}, "Ac"),
        ({"state": "unread"}, "c"),
        ({"state": "untagged", "folders": (("Fa",),)}, "c"),
        ({"state": "trash"}, "d"),
    ],
)
def test_filters(titles, conditions, expected):
    assert titles(**conditions) == expected
