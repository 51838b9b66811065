"""Joins a page as a client shows it with what the library knows of it."""

from dataclasses import replace

from companion.library import lookup
from companion.library.core import Library
from store.records import Bookmark


def as_known(library: Library, shown: Bookmark) -> Bookmark:
    """A saved page has more to go by than its address, but what it shows now comes first."""
    if not (found := lookup.find(library, shown.url)):
        return shown
    saved = lookup.page_with_id(library, found.page.id)
    return replace(
        saved,
        title=shown.title or saved.title,
        description=shown.description or saved.description,
        text=shown.text or saved.text,
        tags=shown.tags or saved.tags,
    )
