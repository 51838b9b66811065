"""Joins a page as a client shows it with what the library knows of it."""

from dataclasses import replace

from companion.library import lookup
from companion.library.core import Library
from companion.library.saving import filled_in
from store.records import Bookmark


def as_known(library: Library, shown: Bookmark) -> Bookmark:
    """A saved page has more to go by than its address, but what it shows now comes first."""
    if not (found := lookup.find(library, shown.url)):
        return shown
    return filled_in(replace(shown, url=found.page.url), lookup.page_with_id(library, found.page.id))
