from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.library.editing import BulkEdit, edit_pages
from companion.library.lookup import find, page_at
from companion.library.saving import merged, with_html
from companion.library.tidying import tidy
from store import changes
from store.records import Bookmark
from tests.support.pages import add


def test_saving_again_adds_and_wipes_nothing(bare_library):
    first = add(bare_library, "a", title="Mine", tags=["a"], notes="one", text="Body.", folders=[["F"]])
    add(
        bare_library,
        "a?utm_source=x",
        title="Theirs",
        tags=["A", "b"],
        notes="two",
        text="Sign in.",
        folders=[["G"]],
    )
    expected = replace(
        first, tags=["a", "b"], notes="one\ntwo", text="Body.\nSign in.", folders=[("F",), ("G",)]
    )
    assert page_at(bare_library, first.url) == expected


def test_saving_the_same_again_writes_nothing(bare_library):
    add(bare_library, "a", notes="one", text="Body.")
    before = changes.revision(bare_library.db)
    add(bare_library, "a", notes="one", text="Body.")
    assert changes.revision(bare_library.db) == before


def test_captured_text_outranks_fetched_text(bare_library):
    add(bare_library, "a", text="Sign in.", text_fetched=True)
    assert add(bare_library, "a", text="The article.").text == "The article."
    assert add(bare_library, "a", text="Sign in.", text_fetched=True).text == "The article."


def test_case_and_unicode_form_do_not_make_a_new_tag(bare_library):
    add(bare_library, "a", tags=["Café au lait"])
    assert add(bare_library, "b", tags=["CAFE\u0301  au lait", " ", "café au lait"]).tags == ["Café au lait"]


def test_saving_brings_a_page_back_from_the_trash(bare_library):
    page = add(bare_library, "a", notes="kept")
    edit_pages(bare_library, [page.id], BulkEdit(trashed=True))
    assert find(bare_library, page.url) is None
    assert add(bare_library, "a") == page


def test_html_gives_what_the_page_lacks():
    head = '<title>Owls</title><meta name="citation_doi" content="10.1000/Owl">'
    html = f"<html><head>{head}</head><body><script>x()</script><p>Barn owls hunt voles.</p></body></html>"
    page = with_html(Bookmark(url="https://a.example/", description="Given"), html)
    assert (page.title, page.description, page.papers) == ("Owls", "Given", ["doi:10.1000/owl"])
    assert page.text == "Barn owls hunt voles."


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": "é" * (limits.PAGE_BYTES // 2 + 1)}, TooLargeError),
        ({"notes": "x" * (limits.PAGE_BYTES + 1)}, TooLargeError),
        ({"folders": [["x"] * 101]}, TooLargeError),
        ({"url": "http://"}, KinmarkError),
    ],
    ids=["text", "notes", "folder", "address"],
)
def test_bad_pages_are_refused(bare_library, fields, error):
    with pytest.raises(error):
        add(bare_library, **{"url": "a"} | fields)
    assert changes.revision(bare_library.db) == 0


names = st.lists(st.text(max_size=4), max_size=3)
lines = st.text("ab \n", max_size=8)
pages = st.builds(
    Bookmark,
    url=st.just("https://a.example/"),
    notes=lines,
    text=lines,
    tags=names,
    folders=st.lists(names, max_size=2),
).map(tidy)


@given(pages, pages)
def test_merging_loses_nothing_and_settles_at_once(old, new):
    once = merged(old, new)
    assert merged(once, new) == once
    assert once.notes.startswith(old.notes)
    assert all(line in once.notes for line in new.notes.split("\n") if line.strip())
    assert set(once.folders) == {*old.folders, *new.folders}


@pytest.mark.parametrize(
    ("saved", "asked", "match"),
    [
        ("https://a.example/doc", "http://a.example/doc/", "exact"),
        ("https://a.example/doc", "https://a.example/doc#usage", "anchor"),
        ("https://a.example/doc#intro", "https://a.example/doc#usage", "anchor"),
        ("https://a.example/doc#intro", "https://a.example/doc", "anchor"),
        ("https://arxiv.org/abs/1706.03762", "https://arxiv.org/pdf/1706.03762v2", "paper"),
        ("https://journal.example/owls", "https://doi.org/10.1000/OWL", "paper"),
        ("https://a.example/app#/inbox", "https://a.example/app#/sent", None),
        ("https://a.example/doc", "not an address", None),
    ],
)
def test_is_this_saved_looks_wider(bare_library, saved, asked, match):
    add(bare_library, saved, papers=["doi:10.1000/owl"])
    found = find(bare_library, asked)
    assert (found and (found.page.url, found.match)) == (match and (saved, match))
