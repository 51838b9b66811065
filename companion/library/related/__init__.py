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
from companion.library.index.nearby import Packer, meanings_of, nearby
from companion.library.related.fusion import evidence_for
from companion.library.related.reasons import Reasons
from companion.methods.retrieval.arrays import best
from companion.methods.retrieval.bags import word_counts
from companion.methods.vectors import Vectors
from store import bookmarks
from store.records import Bookmark

RelatedMethod = Literal["wset", "social-simrank", "lsi", "shared-keywords", "similar"]
LEAST_LATENT_COSINE = 0.2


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
            return related_to_each(library, [page], limit=limit)[0]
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


def related_to_each(library: Library, pages: Sequence[Bookmark], *, limit: int) -> list[list[Relative]]:
    """By the default method, with the pages embedded in one batch."""
    meanings = meanings_of(library, pages)
    return [_by_fusion(library, page, meaning, limit) for page, meaning in zip(pages, meanings, strict=True)]


def _by_fusion(library: Library, page: Bookmark, meaning: Vectors | None, limit: int) -> list[Relative]:
    near = nearby(library, page, meaning, at_least=limit)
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
