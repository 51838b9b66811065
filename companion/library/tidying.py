"""Gives a page the form that the library keeps, wherever it came from."""

import re
import unicodedata
from collections.abc import Iterable

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from companion.methods.addresses import complete
from store.records import Bookmark, Folder, tag_key

# Control characters mean nothing in a page's text, and half a surrogate pair cannot be stored.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


def tidy(page: Bookmark) -> Bookmark:
    """Tidy the page in place and return it. Raises `KinmarkError` where it cannot be kept."""
    page.url = complete(page.url if page.url.isprintable() else _UNWRITABLE.sub("", page.url))
    if not page.url:
        raise KinmarkError("A bookmark needs an address.")
    limits.check_page_size(page.text)
    page.title = one_line(page.title)
    page.description = _lines(page.description)
    page.notes = _lines(page.notes)
    page.text = _lines(page.text)
    page.tags = tidy_tags(page.tags)
    if page.folders:
        page.folders = list(dict.fromkeys(filter(None, map(tidy_folder, page.folders))))
    return page


def tidy_tags(tags: Iterable[str]) -> list[str]:
    """Each tag once, in its first spelling."""
    spellings: dict[str, str] = {}
    for tag in tags:
        if name := _name(tag):
            spellings.setdefault(tag_key(name), name)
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


def _name(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text))


def _lines(text: str) -> str:
    if not text.isprintable():
        text = _UNWRITABLE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    return text.strip()
