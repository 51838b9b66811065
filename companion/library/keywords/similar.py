"""The keyword paper's two ways from a page to others: shared keywords, and similar modifier trees."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from companion.library.cards import Card, card_fields
from companion.library.core import Library
from companion.library.keywords.extraction import KEYWORDS
from companion.library.keywords.stored import reading_of, shared_stems, stored_readings
from companion.library.models.wordnet import WordNet
from companion.methods.keywords.plain import plain_keywords
from companion.methods.keywords.reading import Reading
from companion.methods.keywords.similar import (
    Thesaurus,
    entries_of,
    forest_of,
    greatest_similarity,
    page_similarity,
)
from store import bookmarks
from store.derived import keywords as kept
from store.records import Bookmark

SIMILAR_DEPTH = 2
DEEPEST = 6
SAME_STORY = 0.1
"""The share of a page's score against itself from which another page tells the same story."""
BY_CHANCE = 2.0
"""What two short pages can score with one common phrase."""
COMPARED = 50


@dataclass(kw_only=True)
class SimilarPage(Card):
    score: float


@dataclass(frozen=True)
class SimilarPages:
    results: list[SimilarPage]
    wordnet: bool
    """False if WordNet could not be had, so that only equal words matched."""


def shared_keyword_related(
    library: Library, page: Bookmark, *, limit: int, threshold: float = 0
) -> list[tuple[int, float]]:
    """Figure 2: the pages that share more keywords with this one than the threshold, and how many."""
    return _sharing(library, page, reading_of(library, page), limit, threshold)


def similar_pages(
    library: Library,
    page: Bookmark,
    candidates: Sequence[int] | None = None,
    *,
    depth: int = SIMILAR_DEPTH,
    threshold: float | None = None,
) -> list[tuple[int, float]]:
    """Figure 5: the candidates, by default those of figure 2, that score above the threshold, best first."""
    read = reading_of(library, page)
    if candidates is None:
        candidates = [id_ for id_, _ in _sharing(library, page, read, COMPARED, 0)]
    target = forest_of(read.tokens, depth=depth)
    readings = stored_readings(library, _present(library, page, candidates)) if target else {}
    if not readings:
        return []
    forests = {id_: forest_of(other.tokens, depth=depth) for id_, other in readings.items()}
    thesaurus = Thesaurus(_wordnet(library.models.folder).lineages(entries_of([target, *forests.values()])))
    scores = {id_: page_similarity(target, forest, thesaurus) for id_, forest in forests.items()}
    if threshold is None:
        threshold = max(SAME_STORY * greatest_similarity(target), BY_CHANCE)
    return sorted(
        ((id_, score) for id_, score in scores.items() if score > threshold), key=lambda hit: -hit[1]
    )


def same_story(
    library: Library, page: Bookmark, candidates: Sequence[int] | None, *, depth: int, threshold: float | None
) -> SimilarPages:
    scores = dict(similar_pages(library, page, candidates, depth=depth, threshold=threshold))
    found = bookmarks.by_ids(library.db, scores)
    results = [SimilarPage(**card_fields(other), score=scores[other.id]) for other in found]
    return SimilarPages(results, wordnet=not _wordnet(library.models.folder).failed)


def _sharing(
    library: Library, page: Bookmark, read: Reading, limit: int, threshold: float
) -> list[tuple[int, float]]:
    stems = shared_stems(read, [] if read.parsed else plain_keywords(read, KEYWORDS))
    counts = dict(kept.sharing(library.derived, stems, more_than=threshold, limit=2 * limit + 1))
    return [(id_, float(counts[id_])) for id_ in _present(library, page, list(counts))[:limit]]


def _present(library: Library, page: Bookmark, ids: Sequence[int]) -> list[int]:
    """Without the page itself, and without those trashed since they were analysed."""
    return [
        other.id for other in bookmarks.by_ids(library.db, ids) if not other.trashed and other.id != page.id
    ]


@cache
def _wordnet(models: Path) -> WordNet:
    return WordNet(models)
