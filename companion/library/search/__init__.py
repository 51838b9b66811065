"""Searches the library."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from companion.library.cards import Card, card_fields
from companion.library.core import Library
from companion.library.index.memory import current
from companion.library.search import conditions, methods
from companion.library.search.trash import search_trash
from companion.library.search.wording import WordMatcher, respelt
from companion.methods.retrieval.arrays import Scores, best
from companion.methods.retrieval.passages import Highlighter, Segment
from companion.methods.retrieval.query import MOST_CHARACTERS, parse
from store import bookmarks
from store.listing import Filter
from store.records import Bookmark

SearchMethod = Literal["bm25", "lsi"]
_METHODS = {None: methods.by_fusion, "bm25": methods.by_bm25, "lsi": methods.by_lsi}
_EVERYWHERE = Filter()


@dataclass(kw_only=True)
class Hit(Card):
    score: float
    title_segments: list[Segment]
    passage: list[Segment]
    """Plain text in stretches, of which the query's words are marked. Empty if the page says nothing."""


@dataclass(frozen=True)
class SearchResults:
    total: int
    results: list[Hit]
    corrected: str | None
    """The query as it was read, if a typo was mended."""


class _Matches(NamedTuple):
    scores: Scores
    """By page id, and above zero for a match."""
    highlighter: Highlighter
    corrected: str | None = None


def search(
    library: Library,
    query: str,
    *,
    limit: int,
    offset: int = 0,
    method: SearchMethod | None = None,
    within: Filter = _EVERYWHERE,
    unasked: bool = False,
) -> SearchResults:
    scores, highlighter, corrected = _match(library, query, method, within, unasked)
    pages = bookmarks.by_ids(library.db, best(scores, offset + limit)[offset:].tolist(), with_text=True)
    hits = [hit_for(page, float(scores[page.id]), highlighter) for page in pages]
    return SearchResults(int(np.count_nonzero(scores > 0)), hits, corrected)


def hit_for(page: Bookmark, score: float, highlighter: Highlighter) -> Hit:
    return Hit(
        **card_fields(page),
        score=score,
        title_segments=highlighter.mark(page.title),
        passage=highlighter.passage(page.description, page.notes, page.text),
    )


def matching_ids(
    library: Library, query: str, *, method: SearchMethod | None = None, within: Filter = _EVERYWHERE
) -> list[int]:
    """All that `search` would list, in its order."""
    scores = _match(library, query, method, within).scores
    return [int(id_) for id_ in best(scores, len(scores))]


def _match(
    library: Library, typed: str, method: SearchMethod | None, within: Filter, unasked: bool = False
) -> _Matches:
    query = parse(typed)
    if not query.words() and not query.conditions:
        return _Matches(np.zeros(0), Highlighter([]))
    with current(library) as index:
        if within.state == "trash":
            return _Matches(
                _in_order(search_trash(library, index, query, within)), Highlighter([], query.words())
            )
        allowed = conditions.allowed(library, index, query.conditions, within)
        if not query.words():
            return _Matches(_in_order(conditions.newest_first(library, allowed)), Highlighter([]))
        wording = WordMatcher(library, index).match(query)
        scores = _METHODS[method](methods.Request(library, index, query, wording, allowed, unasked))
    corrected = respelt(typed[:MOST_CHARACTERS], wording.mended) if wording.mended else None
    return _Matches(scores, wording.highlighter(), corrected)


def _in_order(ids: list[int]) -> Scores:
    scores = np.zeros(max(ids, default=0) + 1)
    scores[ids] = np.linspace(1, 0, len(ids), endpoint=False)
    return scores
