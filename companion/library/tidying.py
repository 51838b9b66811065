"""Gives a page the form that the library keeps, wherever it came from."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.methods.addresses import complete
from store.records import Bookmark, Folder, tag_key

# Control characters mean nothing in a page's text, and half a surrogate pair cannot be stored.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
# Browsers drop tabs and line ends from an address too.
_NOT_IN_ADDRESS = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
LONGEST_ADDRESS = 2 * limits.MEGABYTE
MOST_LABELS = 1000


def tidy(page: Bookmark) -> Bookmark:
    """Tidy the page in place and return it. Raises `KinmarkError` where it cannot be kept."""
    _check_size(page)
    page.url = complete(page.url if page.url.isprintable() else _NOT_IN_ADDRESS.sub("", page.url))
    if not page.url:
        raise KinmarkError("A bookmark needs an address.")
    page.title = one_line(page.title)
    page.description = page.description and _lines(page.description)
    page.notes = page.notes and _lines(page.notes)
    page.text = page.text and _lines(page.text)
    page.tags = tidy_tags(page.tags)
    if page.folders:
        page.folders = list(dict.fromkeys(filter(None, map(tidy_folder, page.folders))))
    if page.papers:
        page.papers = list(dict.fromkeys(filter(None, map(one_line, page.papers))))
    if page.tag_counts:
        page.tag_counts = {name: count for tag, count in page.tag_counts.items() if (name := _name(tag))}
    return page


def _check_size(page: Bookmark) -> None:
    limits.check_page_size(f"{page.title}{page.description}{page.notes}{''.join(page.tags)}{page.text}")
    if len(page.url) > LONGEST_ADDRESS:
        raise TooLargeError(
            f"The address is longer than the limit of {LONGEST_ADDRESS // limits.MEGABYTE} MB."
        )
    if len(page.tags) > MOST_LABELS or len(page.folders) > MOST_LABELS:
        raise TooLargeError(f"A page may have at most {MOST_LABELS:,} tags, and as many folders.")


def tidy_tags(tags: Iterable[str]) -> list[str]:
    """Each tag once, in its first spelling."""
    spellings: dict[str, str] = {}
    for key, name in map(_tag, tags):
        if name and key not in spellings:
            spellings[key] = name
    return list(spellings.values())


def tidy_folder(path: Iterable[str]) -> Folder:
    folder = tuple(filter(None, map(_name, path)))
    if len(folder) > limits.FOLDER_DEPTH:
        raise TooLargeError(f"A folder lies deeper than the limit of {limits.FOLDER_DEPTH} levels.")
    return folder


def one_line(text: str) -> str:
    if text.isprintable() and "  " not in text:
        return text.strip()
    return " ".join(_UNWRITABLE.sub(" ", text).split())


@lru_cache(maxsize=20_000)
def _tag(text: str) -> tuple[str, str]:
    """Its key and its name. An import meets the same few tags over and over."""
    name = _name(text)
    return tag_key(name), name


def _name(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text))


def _lines(text: str) -> str:
    if not text.isprintable():
        text = _UNWRITABLE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    return text.strip()
