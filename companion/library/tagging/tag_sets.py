"""Pages' tags as the tag methods take them: by identity, and without a crowd's stray ones."""

from collections.abc import Iterable

from companion.library.core import Library
from companion.methods.tags.incidence import most_used
from store import taggings
from store.records import Bookmark, tag_key

TagCounts = dict[str, int]
"""A page's tags, each with the number of people who gave it."""


def tag_set(page: Bookmark | taggings.Tagged) -> TagCounts:
    keys = [tag_key(tag) for tag in page.tags]
    if not page.tag_counts:
        return dict.fromkeys(keys, 1)
    counts = {tag_key(tag): count for tag, count in page.tag_counts.items()}
    return {key: max(1, counts.get(key, 1)) for key in most_used(keys, counts)}


def tag_sets(library: Library, ids: Iterable[int] | None = None) -> dict[int, TagCounts]:
    """By id, for those of these pages, or of all, that have tags."""
    return {page.id: tag_set(page) for page in taggings.of_pages(library.db, ids)}
