"""A tag's senses, and the pages that use it in one of them."""

from dataclasses import dataclass, replace

from companion.errors import NotFoundError
from companion.library.browsing import Listing
from companion.library.cards import card
from companion.library.core import Library
from companion.library.tagging.model import fresh_model, latest_model
from companion.library.tagging.tag_sets import tag_sets
from companion.library.tidying import one_line
from companion.methods.tags.senses import senses
from store import bookmarks, labels, listing
from store.listing import Filter, Order
from store.records import tag_key


@dataclass(frozen=True)
class TagSense:
    name: str
    """The first of its companions, by which it is asked for."""
    companions: list[str]
    """The tags that go with this sense and not with the others."""
    count: int


@dataclass(frozen=True)
class TagSenses:
    tag: str
    senses: list[TagSense]
    """Largest first. Empty where the tag has only one."""


def senses_of(library: Library, tag: str) -> TagSenses:
    key = _key(tag)
    found = _senses(library, key)
    names = labels.tag_names(library.db, [key, *(other for companions, _ in found for other in companions)])
    spelt = [([names.get(other, other) for other in companions], len(ids)) for companions, ids in found]
    return TagSenses(names.get(key, key), [TagSense(others[0], others, count) for others, count in spelt])


def ids_in_sense(library: Library, tag: str, sense: str, chosen: Filter, *, order: Order) -> list[int]:
    """Any companion names its sense, so a link to one outlasts a change in their order."""
    key = _key(tag)
    for companions, ids in _senses(library, key):
        if _key(sense) in companions:
            tagged = listing.ids(library.db, replace(chosen, tags=(*chosen.tags, key)), order=order)
            return [id_ for id_ in tagged if id_ in ids]
    raise NotFoundError(f"The tag “{key[:80]}” has no sense that goes with “{one_line(sense)[:80]}”.")


def pages_in_sense(
    library: Library, tag: str, sense: str, chosen: Filter, *, order: Order, offset: int, limit: int
) -> Listing:
    ids = ids_in_sense(library, tag, sense, chosen, order=order)
    return Listing(
        len(ids), [card(page) for page in bookmarks.by_ids(library.db, ids[offset : offset + limit])]
    )


def _senses(library: Library, key: str) -> list[tuple[list[str], set[int]]]:
    pages = tag_sets(library, listing.ids(library.db, Filter(tags=(key,))))
    if not pages:
        raise NotFoundError(f"No page has the tag “{key[:80]}”.")
    model = latest_model(library) or fresh_model(library)
    ids = list(pages)
    found = senses(model, key, list(pages.values())) if model else []
    return [(sense.companions, {ids[row] for row in sense.pages}) for sense in found]


def _key(typed: str) -> str:
    return tag_key(one_line(typed))
