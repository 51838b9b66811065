"""Finds the saved pages that are related to a page, saved or not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, assert_never

import numpy as np

from companion.library import keywords, tagging
from companion.library.cards import Card, card_fields
from companion.library.core import Library
from companion.library.index.latent import latent_model
from companion.library.index.memory import current
from companion.library.index.nearby import CANDIDATES, Packer, meanings_of, nearby
from companion.library.related.fusion import evidence_for
from companion.library.related.reasons import Reasons
from companion.methods.retrieval.arrays import best
from companion.methods.retrieval.bags import word_counts
from companion.methods.vectors import Vectors
from store import bookmarks
from store.records import Bookmark

RelatedMethod = Literal["wset", "social-simrank", "lsi", "shared-keywords", "similar"]
LEAST_LATENT_COSINE = 0.2
CANDIDATES_FOR_EACH_SHOWN = 4
LEAST_SCORE_UNASKED = 0.55


@dataclass(kw_only=True)
class Relative(Card):
    score: float
    """From 0 to 1 by default; under a paper's method, the paper's own."""
    why: str


def related(
    library: Library,
    page: Bookmark,
    *,
    limit: int,
    method: RelatedMethod | None = None,
    classes: int | None = None,
    depth: int | None = None,
    threshold: float | None = None,
) -> list[Relative]:
    """The page comes with its text. `classes` is for `wset`; `depth` and `threshold` are for keywords."""
    match method:
        case None:
            meaning = meanings_of(library, [page])[0]
            return _by_fusion(library, page, meaning, limit, max(CANDIDATES, limit))
        case "wset":
            scored = tagging.wset_related(library, page, limit=limit, classes=classes)
        case "social-simrank":
            scored = tagging.social_simrank_related(library, page, limit=limit)
        case "lsi":
            scored = _by_lsi(library, page, limit)
        case "shared-keywords":
            scored = keywords.shared_keyword_related(library, page, limit=limit, threshold=threshold or 0)
        case "similar":
            depth = depth or keywords.SIMILAR_DEPTH
            scored = keywords.similar_pages(library, page, depth=depth, threshold=threshold or 0)[:limit]
        case _:
            assert_never(method)
    scores = dict(scored)
    others = [other for other in bookmarks.by_ids(library.db, scores) if not other.trashed]
    reasons = Reasons(library, page, others)
    by_tags = method in ("wset", "social-simrank")
    explain, otherwise = (reasons.by_tags, "Tagged alike") if by_tags else (reasons.by_words, "Worded alike")
    return [Relative(**card_fields(o), score=scores[o.id], why=explain(o) or otherwise) for o in others]


def close_to_each(library: Library, pages: Sequence[Bookmark], *, limit: int) -> list[list[Relative]]:
    """For pages that the user did not ask about: quicker, and empty unless one is really close."""
    found = (
        _by_fusion(library, page, meaning, limit, CANDIDATES_FOR_EACH_SHOWN * limit)
        for page, meaning in zip(pages, meanings_of(library, pages), strict=True)
    )
    return [each if each and each[0].score >= LEAST_SCORE_UNASKED else [] for each in found]


def _by_fusion(
    library: Library, page: Bookmark, meaning: Vectors | None, limit: int, candidates: int
) -> list[Relative]:
    near = nearby(library, page, meaning, candidates=candidates)
    if not len(near.ids):
        return []
    scores = evidence_for(library, page, near).scores()
    places = {int(near.ids[place]): int(place) for place in best(scores, limit)}
    others = bookmarks.by_ids(library.db, places)
    reasons, relatives = Reasons(library, page, others), []
    for other in others:
        shared = [near.terms[term] for term in near.comparison.shared_terms(places[other.id])]
        why = reasons.by_tags(other) or reasons.by_words(other, shared) or "Close in meaning"
        relatives.append(Relative(**card_fields(other), score=float(scores[places[other.id]]), why=why))
    return relatives


def _by_lsi(library: Library, page: Bookmark, limit: int) -> list[tuple[int, float]]:
    if not (model := latent_model(library)):
        return []
    with current(library) as index:
        ids = np.flatnonzero(index.present & ~index.mask([page.id]))
    bag = Packer(library).pack(page)
    cosines = model.cosines(model.vector_of(bag["term"], word_counts(bag)), ids)
    return [(int(ids[place]), float(cosines[place])) for place in best(cosines - LEAST_LATENT_COSINE, limit)]
