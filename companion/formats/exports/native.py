"""Kinmark's own records, as JSON Lines or in a JSON list. Only `url` is required."""

import json
from collections.abc import Iterator
from dataclasses import fields
from itertools import islice
from typing import Any, get_args

from companion.errors import KinmarkError
from companion.formats.exports import values
from companion.formats.exports.source import Export, Reading, Source
from companion.formats.exports.values import flag, text
from store.records import Bookmark, LinkState

_KEYS = frozenset(field.name for field in fields(Bookmark)) | {"call"}


def read_lines(source: Source) -> Export | None:
    """A single line is left to `read_list`, since it may as well be another program's whole document."""
    lines = [line for _, line in islice(source.entries(), 3)]
    records = [line for line in lines if line.startswith("{") and '"url"' in line]
    if len(lines) < 2 or not records or not lines[0].startswith("{") or lines[0].endswith(("[", "{")):
        return None
    return Export("JSON Lines", source.data.count(b"\n"), _pages(source))


def read_list(document: Any, source: Source) -> Export | None:
    entries = document.get("bookmarks", [document]) if isinstance(document, dict) else document
    if not isinstance(entries, list):
        return None
    entries = [{"url": e} if isinstance(e, str) and values.looks_like_address(e) else e for e in entries]
    if entries and not any(isinstance(entry, dict) and "url" in entry for entry in entries):
        return None
    pages = source.reading.each(entries, lambda entry: _bookmark(entry, source.reading))
    return Export("JSON Lines" if entries == [document] else "JSON list", len(entries), pages)


def _pages(source: Source) -> Iterator[Bookmark]:
    for number, line in source.entries():
        try:
            page = _bookmark(json.loads(line.rstrip(",")), source.reading)
        except (ValueError, RecursionError):
            source.reading.skipped.add("Its line is not valid JSON.", f"line {number}: {line[:100]}")
        except KinmarkError as error:
            source.reading.skipped.add(str(error), f"line {number}: {line[:100]}")
        else:
            yield page


def _bookmark(value: object, reading: Reading) -> Bookmark:
    entry = values.record(value)
    get = entry.get
    counts = values.record(get("tag_counts"))
    if not all(isinstance(count, int) and 0 <= count < 2**53 for count in counts.values()):
        raise KinmarkError("Its `tag_counts` are not counts.")
    page = Bookmark(
        url=text(get("url")),
        title=text(get("title")),
        description=text(get("description")),
        notes=text(get("notes")),
        tags=values.tags(get("tags")),
        folders=values.folders(get("folders") or []),
        added=reading.date(get("added")),
        text=text(get("text")),
        text_fetched=flag(get("text_fetched")),
        unread=flag(get("unread")),
        archived=flag(get("archived")),
        trashed=reading.date(get("trashed") or None),
        papers=list(map(text, values.items(get("papers")))),
        tag_counts=dict(counts),
        link_state=get("link_state") if get("link_state") in get_args(LinkState) else None,
        link_checked=reading.date(get("link_checked")),
    )
    for key in entry.keys() - _KEYS:
        reading.warnings.add("A field that Kinmark does not have was left out.", key)
    if get("call") is not None:
        reading.calls[page.url] = entry["call"]
    return page
