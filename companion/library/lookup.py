"""Answers "is this page saved?"."""

from typing import Literal, NamedTuple

from companion.errors import KinmarkError, NotFoundError
from companion.library.core import Library
from companion.methods import addresses
from store import bookmarks
from store.records import Bookmark

Match = Literal["exact", "anchor", "paper"]


class Found(NamedTuple):
    page: Bookmark
    """Without its text."""
    match: Match


def find(library: Library, url: str) -> Found | None:
    """The page at this address; failing that, the same page at another anchor, or the same paper."""
    if not (key := _key(url)):
        return None
    db, whole = library.db, addresses.without_anchor(key)
    stored = {key: page for key, page in bookmarks.by_keys(db, {key, whole}).items() if not page.trashed}
    if key in stored:
        return Found(stored[key], "exact")
    if page := stored.get(whole) or bookmarks.by_alias(db, whole):
        return Found(page, "anchor")
    paper = addresses.paper_at(key)
    page = bookmarks.by_alias(db, paper) if paper else None
    return Found(page, "paper") if page else None


def page_at(library: Library, url: str) -> Bookmark:
    """The saved page that `find` finds, with its text."""
    if found := find(library, url):
        return page_with_id(library, found.page.id)
    if bookmarks.by_keys(library.db, [_key(url)]):
        raise NotFoundError(f"{url[:200]} is in the trash; saving it again brings it back.")
    raise NotFoundError(f"{url[:200]} is not in the library.")


def page_exactly_at(library: Library, url: str) -> Bookmark:
    """For changing a page: one that is only nearly the same must not be changed in its place."""
    found = find(library, url)
    if found and found.match != "exact":
        raise NotFoundError(f"{url[:200]} is not in the library, though {found.page.url[:200]} is.")
    return page_at(library, url)


def page_with_id(library: Library, page_id: int) -> Bookmark:
    """The page, in the trash or not, with its text."""
    if pages := bookmarks.by_ids(library.db, [page_id], with_text=True):
        return pages[0]
    raise NotFoundError("That page is not in the library.")


def _key(url: str) -> str:
    """Empty for what is no address."""
    try:
        return addresses.identify(addresses.complete(url)).key
    except KinmarkError:
        return ""
