"""Tags that are probably one, and so worth merging."""

from dataclasses import dataclass

from companion.library.core import Library
from companion.library.labels import TagCount, all_tags
from companion.methods.tags.spellings import near_duplicates
from store.records import tag_key


@dataclass(frozen=True)
class Spellings:
    tags: list[TagCount]
    """Most used first."""


def duplicate_tags(library: Library) -> list[Spellings]:
    """The groups of the most used tags first."""
    tags = {tag_key(tag.name): tag for tag in all_tags(library)}
    return [Spellings([tags[key] for key in group]) for group in near_duplicates(tags)]
