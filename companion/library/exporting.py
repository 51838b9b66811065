"""Writes the whole library out, from one snapshot."""

from collections.abc import Iterator
from typing import Literal

from companion.formats import writers
from companion.library import deadlines
from companion.library.core import Library
from store import bookmarks
from store.database import reading

Format = Literal["jsonl", "html", "csv"]
MEDIA_TYPES: dict[Format, str] = {"jsonl": "application/jsonl", "html": "text/html", "csv": "text/csv"}


def export(library: Library, kind: Format) -> Iterator[bytes]:
    """Only JSON Lines holds everything: the pages' text, the trash and tracked calls too."""
    db = library.db
    with reading(db):
        if kind == "jsonl":
            calls = deadlines.exported_calls(library)
            pieces = writers.json_lines(bookmarks.every(db, with_text=True, with_trash=True), calls)
        else:
            pieces = (writers.netscape_html if kind == "html" else writers.spreadsheet)(bookmarks.every(db))
        yield from map(str.encode, pieces)
