"""Any library survives export and import, and no damaged file gives a traceback or half an entry."""

import csv
import gzip
import io
import json
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import lz4.block
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.formats import writers
from companion.library.core import Library
from companion.library.exporting import export
from companion.library.importing import import_file
from companion.library.saving import merge_all
from companion.library.tidying import tidy
from companion.methods.addresses import identify
from store import bookmarks
from store.records import Bookmark, timestamp
from tests.support.exports import NOVEMBER, as_bytes, read, zipped

AWKWARD = [
    *(
        "&amp;",
        "&copy=",
        "<DD>",
        "</DL><p>",
        '<DT><A HREF="x">',
        "</A>",
        "<!--",
        "<script>",
        "[linkding-notes]",
    ),
    *(
        '"',
        "'",
        ",",
        ";",
        "|",
        "/",
        "\\",
        "\n",
        "\r",
        "\t",
        " ",
        "=",
        "-",
        "@",
        "[",
        '["a"]',
        "```",
        "#",
        "url",
    ),
    *("\u2028", "\x85", "\ufeff", "é", "e\u0301", "한", "🦉", "a", "A"),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=5).map("".join)
moments = st.none() | st.datetimes(datetime.fromisoformat("1000-01-01")).map(timestamp)
starts = st.sampled_from(["https://a.example/", "http://intranet/?q=", "file:///", "javascript:"])
pages = st.builds(
    Bookmark,
    url=st.builds(lambda start, rest: f"{start}x{rest}", starts, texts),
    title=texts,
    description=texts,
    notes=texts,
    tags=st.lists(texts, max_size=3),
    folders=st.lists(st.lists(texts | st.just("F"), max_size=3).map(tuple), max_size=3),
    added=moments,
    text=texts,
    text_fetched=st.booleans(),
    unread=st.booleans(),
    archived=st.booleans(),
    trashed=st.none() | moments,
    papers=st.lists(texts, max_size=2),
    tag_counts=st.dictionaries(texts, st.integers(0, 1000), max_size=2),
    link_state=st.sampled_from([None, "ok", "dead"]),
    link_checked=moments,
).map(tidy)


@contextmanager
def empty_library():
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        library.db.execute("pragma synchronous = off")
        yield library


def everything(library):
    return [replace(page, id=0) for page in bookmarks.every(library.db, with_text=True, with_trash=True)]


def portable(library):
    """What HTML and CSV hold."""
    return sorted(
        (p.url, p.title, p.description, p.notes, p.tags, sorted(p.folders), p.added, p.unread, p.archived)
        for p in bookmarks.every(library.db)
    )


@settings(phases=[Phase.generate])  # shrinking would take minutes, with four libraries to an example
@given(st.lists(pages, min_size=1, max_size=6))
def test_any_library_survives_export_and_import(saved):
    with empty_library() as library:
        merge_all(library.db, [(identify(page.url).key, page) for page in saved], action=None)
        for kind, kept in ("jsonl", everything), ("html", portable), ("csv", portable):
            with empty_library() as other:
                file = b"".join(export(library, kind))
                import_file(other, kind, file)
                assert kept(other) == kept(library), kind
                assert import_file(other, kind, file).action is None


@pytest.mark.parametrize("kind", ["jsonl", "html", "csv"])
def test_an_empty_library_survives_too(bare_library, kind):
    report = import_file(bare_library, kind, b"".join(export(bare_library, kind)))
    assert (report.added, report.skipped, report.action) == (0, 0, None)
    assert ["is empty" in warning.reason for warning in report.warnings] == [True] * (kind == "jsonl")


def test_an_export_past_the_limit_comes_back_in_the_parts_that_the_message_asks_for(
    bare_library, monkeypatch
):
    import_file(bare_library, "all", FILES["jsonl"])
    lines = b"".join(export(bare_library, "jsonl")).splitlines(keepends=True)
    monkeypatch.setattr(limits, "IMPORT_BYTES", len(b"".join(lines[:2])))
    with empty_library() as other:
        with pytest.raises(TooLargeError, match="split JSON Lines between lines"):
            import_file(other, "all", b"".join(lines))
        for part in lines[:2], lines[2:]:
            import_file(other, "part", b"".join(part))
        assert everything(other) == everything(bare_library)


@given(pages)
def test_no_cell_of_the_csv_is_a_formula_whichever_separator_is_expected(page):
    file = "".join(
        writers.spreadsheet([page, Bookmark(url="https://a.example/", title="-1+2", notes="a;=B1")])
    )
    for separator, triggers in (",", "=+-@"), (";", "=+@"):
        rows = csv.reader(io.StringIO(file, newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.lstrip(" ").startswith(tuple(triggers))]


WHOLE = [
    Bookmark(
        url=f"https://example.org/{n}",
        title=f"Title {n}",
        notes="One, and\ntwo",
        tags=["a", "b"],
        added=NOVEMBER,
    )
    for n in range(3)
]
FILES = {
    "jsonl": "".join(writers.json_lines(WHOLE, {})).encode(),
    "html": "".join(writers.netscape_html(WHOLE)).encode(),
    "csv": "".join(writers.spreadsheet(WHOLE)).encode(),
    "pinboard": as_bytes(
        [
            {"href": p.url, "description": p.title, "extended": p.notes, "tags": "a b", "time": p.added}
            for p in WHOLE
        ]
    ),
}
FILES |= {
    "zip": zipped({"a.csv": FILES["csv"]}),
    "gzip": gzip.compress(FILES["jsonl"], mtime=0),
    "lz4": b"mozLz40\0" + lz4.block.compress(FILES["pinboard"]),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_file_cut_anywhere_gives_no_half_entry(kind):
    # Nothing in the format shows a cut at the end of a note's line.
    allowed = WHOLE + [
        replace(page, notes=part) for page in WHOLE for part in ("", "One, and") if kind == "html"
    ]
    assert read(FILES[kind]) == WHOLE
    for length in range(len(FILES[kind])):
        with suppress(KinmarkError):
            assert all(page in allowed for page in read(FILES[kind][:length])), FILES[kind][:length]


@pytest.fixture(scope="module")
def scratch():
    with empty_library() as library:
        yield library


damage = st.tuples(
    st.floats(0, 1),
    st.integers(0, 20),
    st.binary(max_size=4) | texts.map(lambda t: t.encode(errors="replace")),
)


@settings(max_examples=400)
@given(st.sampled_from(list(FILES)), st.lists(damage, min_size=1, max_size=3))
def test_a_damaged_file_is_imported_or_refused_in_words(scratch, kind, wounds):
    file = FILES[kind]
    for place, length, patch in wounds:
        at = int(place * len(file))
        file = file[:at] + patch + file[at + length :]
    check_no_traceback(scratch, file)


KEYS = """url href uri title name tags labels folders added time children roots other type collections links
id parentId bookmarks lists content is_archived savedAt slug annos annotations highlights papers
tag_counts link_state call root"""
leaves = st.sampled_from(
    [
        None,
        True,
        1,
        -1e300,
        10**30,
        float("nan"),
        "",
        "link",
        "\ud800",
        "https://a.example/",
        "text/x-moz-place-container",
    ]
)


def records(values):
    return st.dictionaries(st.sampled_from(KEYS.split()), values, max_size=6)


anything = st.recursive(leaves, lambda inner: st.lists(inner, max_size=2) | records(inner), max_leaves=8)


@settings(max_examples=150)
@given(records(anything))
def test_json_of_any_shape_is_imported_or_refused_in_words(scratch, record):
    entry = {"url": "https://a.example/", "uri": "https://a.example/"} | record
    for document in (
        record,
        [entry],
        {"roots": {"other": {"children": [entry]}}},
        {"type": "text/x-moz-place-container", "children": [entry]},
        {"collections": [record | {"links": [entry]}]},
        {
            "bookmarks": [{"content": {"type": "link", "url": "https://a.example/"}} | record],
            "lists": [record],
        },
    ):
        check_no_traceback(scratch, json.dumps(document).encode())


def check_no_traceback(library, file):
    before = everything(library)
    try:
        report = import_file(library, "file", file)
    except KinmarkError:
        assert everything(library) == before
    else:
        assert len(everything(library)) == len(before) + report.added
