"""Writes bookmarks as JSON Lines, Netscape HTML and CSV, a piece at a time."""

import csv
import html
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from datetime import datetime
from itertools import chain

from store.records import Bookmark, Folder

CSV_COLUMNS = ("url", "title", "description", "notes", "tags", "folders", "added", "unread", "archived")
_FIELDS = [field.name for field in fields(Bookmark) if field.name != "id"]
_encode = json.JSONEncoder(ensure_ascii=False).encode
# Some programs take these for line ends, and a terminal obeys some of them.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028\u2029]")
# A spreadsheet that expects semicolons also begins a cell after one, or after a line's end.
_FORMULA = r"'*+ *+[=+@＝＋＠－-]"
_INNER_FORMULA = r"'*+ *+(?:[=+@＝＋＠]|[－-]\S)"
_NEEDS_GUARD = re.compile(rf"^(?={_FORMULA})|(?<=[;\t\n])(?={_INNER_FORMULA})")
_GUARD = re.compile(rf"^'(?={_FORMULA})|(?<=[;\t\n])'(?={_INNER_FORMULA})")
# The policy keeps a bookmarklet from running if the file is opened as a page.
_HTML_HEAD = """<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<META HTTP-EQUIV="Content-Security-Policy" CONTENT="default-src 'none'">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
<DL><p>
"""
_BROWSER_DATES = ("1980", "3000")


def json_lines(pages: Iterable[Bookmark], calls: Mapping[str, object]) -> Iterator[str]:
    for page in pages:
        entry = {name: getattr(page, name) for name in _FIELDS}
        if page.url in calls:
            entry["call"] = calls[page.url]
        yield _UNSAFE_IN_JSON.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", _encode(entry)) + "\n"


def netscape_html(pages: Iterable[Bookmark]) -> Iterator[str]:
    """A page in several folders is listed in each."""
    entries: dict[Folder, list[str]] = {(): []}
    for page in pages:
        entry = _html_entry(page)
        for folder in page.folders or [()]:
            entries.setdefault(folder, []).append(entry)
    yield _HTML_HEAD
    current: Folder = ()
    for folder in [*sorted(entries.keys() - {()}), ()]:
        shared = sum(
            current[:depth] == folder[:depth] for depth in range(1, min(len(current), len(folder)) + 1)
        )
        for depth in range(len(current), shared, -1):
            yield f"{'    ' * depth}</DL><p>\n"
        for depth, name in enumerate(folder[shared:], shared + 1):
            yield f"{'    ' * depth}<DT><H3>{_escape(name)}</H3>\n{'    ' * depth}<DL><p>\n"
        current = folder
        yield from ("    " * (len(folder) + 1) + entry for entry in entries[folder])
    yield "</DL><p>\n"


def spreadsheet(pages: Iterable[Bookmark]) -> Iterator[str]:
    """No cell can run as a formula. The byte order mark tells Excel that the file is UTF-8."""
    yield "\ufeff"
    for row in chain([CSV_COLUMNS], map(_csv_row, pages)):
        line = io.StringIO()
        csv.writer(line).writerow(_NEEDS_GUARD.sub("'", cell) for cell in row)
        yield line.getvalue()


def without_formula_guards(cell: str) -> str:
    return _GUARD.sub("", cell)


def _html_entry(page: Bookmark) -> str:
    attributes = {"HREF": _escape(page.url)}
    if page.added:
        seconds = int(datetime.fromisoformat(page.added).timestamp())
        # A count of seconds outside these years could be taken for another unit.
        attributes["ADD_DATE"] = (
            str(seconds) if _BROWSER_DATES[0] < page.added < _BROWSER_DATES[1] else page.added
        )
    if page.tags:
        attributes["TAGS"] = ",".join(_escape(tag).replace(",", "&#44;") for tag in page.tags)
    if page.unread:
        attributes["TOREAD"] = "1"
    if page.archived:
        attributes["ARCHIVED"] = "1"
    # The format has one place for free text. An empty attribute says that the description is in it.
    if page.description:
        attributes["DESCRIPTION"] = _escape(page.description) if page.notes else ""
    listed = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    note = html.escape(page.notes or page.description, quote=False).replace("[linkding", "&#91;linkding")
    return f"<DT><A {listed}>{_escape(page.title)}</A>\n" + (note and f"<DD>{note}\n")


def _escape(text: str) -> str:
    """Browsers' importers know few entities: `&#x27;` for an apostrophe is not among them."""
    return html.escape(text, quote=False).replace('"', "&quot;").replace("\n", "&#10;").replace("\r", "&#13;")


def _csv_row(page: Bookmark) -> tuple[str, ...]:
    """A list is written as JSON only where its plain form would read back as another."""
    tags = ", ".join(page.tags)
    folders = "\n".join(map("/".join, page.folders))
    if tags.startswith("[") or any("," in tag for tag in page.tags):
        tags = _encode(page.tags)
    if folders.startswith("[") or any("/" in name for folder in page.folders for name in folder):
        folders = _encode(page.folders)
    states = ("yes" if state else "" for state in (page.unread, page.archived))
    return (page.url, page.title, page.description, page.notes, tags, folders, page.added or "", *states)
