"""Looks through the library: a list of pages, or one page in full."""

from dataclasses import dataclass

from companion.library.cards import Card, card, card_fields
from companion.library.core import Library
from companion.library.keywords import keywords_of
from store import bookmarks, listing
from store.database import reading
from store.listing import Filter, Order
from store.records import Bookmark


@dataclass(frozen=True)
class Listing:
    total: int
    results: list[Card]


@dataclass(kw_only=True)
class Details(Card):
    text: str
    keywords: list[str]
    """Best first."""


def list_pages(library: Library, chosen: Filter, *, order: Order, offset: int, limit: int) -> Listing:
    db = library.db
    with reading(db):
        ids = listing.ids(db, chosen, order=order, offset=offset, limit=limit)
        return Listing(listing.count(db, chosen), [card(page) for page in bookmarks.by_ids(db, ids)])


def details(library: Library, page: Bookmark) -> Details:
    return Details(**card_fields(page), text=page.text, keywords=keywords_of(library, page))
