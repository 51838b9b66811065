"""Suggests tags for one page, and tags many."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.library.cards import Card, card_fields
from companion.library.core import Library
from companion.library.editing import batches, change_pages
from companion.library.index.reading import body_of
from companion.library.jobs import Progress, quietly
from companion.library.known import as_known
from companion.library.tagging.learning import ranker_of
from companion.library.tagging.memory import current, meaning_of
from companion.library.tidying import tidy_tags
from companion.methods.tags.cues import CHARACTERS, name_of
from companion.methods.tags.familiarity import familiarity
from companion.methods.text.languages import ENGLISH, language_of
from store import bookmarks, labels, listing
from store.actions import Action
from store.listing import Filter
from store.records import Bookmark

SUGGESTIONS = 8
ALWAYS_OFFERED = 3
WORTH_OFFERING = 0.03
FITTING = 0.3
"""From this confidence on, a tag is given in bulk."""
TAGS_IN_BULK = 5


@dataclass(frozen=True)
class Suggestion:
    tag: str
    confidence: float
    """The chance that the user would give it."""
    new: bool
    """No page has it yet."""


@dataclass(kw_only=True)
class Proposal(Card):
    suggestions: list[Suggestion]


@dataclass(frozen=True)
class TagPreview:
    total: int
    results: list[Proposal]


def suggest_tags(
    library: Library, page: Bookmark, *, chosen: Sequence[str] | None = None, limit: int = SUGGESTIONS
) -> list[Suggestion]:
    """Best first, for a page saved or not. Tags that are `chosen`, by default its own, are a hint."""
    page = as_known(library, page)
    ranked = _ranked(library, page if chosen is None else replace(page, tags=tidy_tags(chosen)))
    offered = [
        s for rank, s in enumerate(ranked[:limit]) if rank < ALWAYS_OFFERED or s.confidence >= WORTH_OFFERING
    ]
    if not any(each.new or each.confidence >= FITTING for each in offered):
        for coined in [each for each in ranked if each.new][:1]:
            offered = [*offered[: limit - 1], coined]
    return offered


def preview_tags(
    library: Library,
    ids: Sequence[int] | None = None,
    *,
    offset: int = 0,
    limit: int | None = None,
    confidence: float = FITTING,
    new_tags: bool = True,
    progress: Progress = quietly,
) -> TagPreview:
    """What each of these pages, by default the untagged ones, would be given. Nothing changes."""
    ids = listing.ids(library.db, Filter(state="untagged")) if ids is None else list(dict.fromkeys(ids))
    shown, proposals = ids[offset:][:limit], list[Proposal]()
    for batch in batches(shown):
        for page in bookmarks.by_ids(library.db, batch, with_text=True):
            progress(len(proposals), len(shown))
            sure = [
                s for s in _ranked(library, page) if s.confidence >= confidence and (new_tags or not s.new)
            ]
            proposals.append(Proposal(**card_fields(page), suggestions=sure[:TAGS_IN_BULK]))
    return TagPreview(len(ids), proposals)


def apply_tags(library: Library, tags: Mapping[int, Sequence[str]]) -> Action:
    """Add tags to pages, by id, as one action that can be undone."""
    return change_pages(
        library,
        list(tags),
        lambda page: replace(page, tags=[*page.tags, *tags[page.id]]),
        label="Add suggested tags",
    )


def _ranked(library: Library, page: Bookmark) -> list[Suggestion]:
    meaning = meaning_of(library, page)
    with current(library) as memory:
        evidence = memory.evidence(page, meaning, time.time())
    if not evidence.tags:
        return []
    english = language_of(f"{page.title}\n{body_of(page)[:CHARACTERS]}") == ENGLISH
    confidences = ranker_of(library)(evidence.features) * familiarity(evidence.features, english=english)
    spellings = labels.tag_names(library.db, evidence.tags[: evidence.known])
    # A new tag must not be a part of one already taken, nor hold one.
    taken = [set(words) for tag in page.tags if (words := name_of(tag).parts)]
    ranked = []
    for place in np.argsort(-confidences, kind="stable"):
        tag, confidence = evidence.tags[place], round(float(confidences[place]), 3)
        if place < evidence.known:
            if tag in spellings:
                ranked.append(Suggestion(spellings[tag], confidence, new=False))
            continue
        parts = set(name_of(tag).parts)
        if not any(parts <= other or other <= parts for other in taken):
            taken.append(parts)
            ranked.append(Suggestion(tag, confidence, new=True))
    return ranked
