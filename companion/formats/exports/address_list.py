"""A list of addresses, one to a line: bare, with a title (as OneTab writes them), or as Markdown links."""

import re
from collections.abc import Iterator
from itertools import islice

from companion.formats.exports.source import Export, Source
from companion.formats.exports.values import looks_like_address
from store.records import Bookmark

_BULLET = re.compile(r"(?:[-*+•]|\d{1,6}[.)])\s+(?:\[[ xX]]\s+)?")
_MARKDOWN_LINK = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*+])*+)]\(((?:[^\s()]|\([^\s()]*+\))++)[^)]*+\)(.*)")
_WEB_ADDRESS = re.compile(r"(?:https?|ftp|file)://[^\s<>\"“”]+", re.IGNORECASE)
_AROUND = " \t|:-–—<>\"'“”"
SAMPLE_LINES = 200


def read(source: Source) -> Export | None:
    """Prose that mentions an address or two is no list."""
    lines = [line for _, line in islice(source.entries(), SAMPLE_LINES)]
    if source.head.startswith("<") and not _WEB_ADDRESS.match(source.head, 1):
        return None
    if not lines or 2 * sum(_bookmark(line) is not None for line in lines) < len(lines):
        return None
    return Export("List of addresses", source.data.count(b"\n") + 1, _pages(source))


def _pages(source: Source) -> Iterator[Bookmark]:
    for number, line in source.entries():
        if page := _bookmark(line):
            yield page
        else:
            source.reading.skipped.add("Its line holds no address.", f"line {number}: {line[:100]}")


def _bookmark(line: str) -> Bookmark | None:
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if (link := _MARKDOWN_LINK.match(line)) and looks_like_address(link[2]):
        return Bookmark(url=link[2], title=link[1], notes=link[3].strip(_AROUND))
    if looks_like_address(line) and (" " not in line or line.startswith(("javascript:", "file:"))):
        first, *title = line.split("\t")
        return Bookmark(url=first, title=" ".join(title))
    if address := _WEB_ADDRESS.search(line):
        around = (line[: address.start()].strip(_AROUND), line[address.end() :].strip(_AROUND))
        return Bookmark(url=address[0].rstrip(",;"), title=" ".join(around))
    return None
