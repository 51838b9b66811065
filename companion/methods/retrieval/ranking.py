"""Ranks pages for a query: BM25, and its fusion with LSI and embeddings."""

from typing import NamedTuple

import numpy as np

from companion.methods.retrieval.arrays import Mask, Scores, best
from companion.methods.vectors import Vectors

SATURATION, LENGTH_WEIGHT = 2.0, 0.75
"""BM25's k1 and b."""
WORDS_WEIGHT = 0.3
HEADING_WEIGHT, WHOLE_TITLE_WEIGHT = 0.3, 1.0
FEEDBACK_PAGES = 10
FEEDBACK_TEMPERATURE = 0.12
TYPICAL_BEST_COSINE = 0.6


class Space(NamedTuple):
    """The candidates and the query as unit vectors. A page with no vector has a row of zeros."""

    pages: Vectors
    query: Vectors
    weight: float
    feedback_weight: float


def meaning_space(pages: Vectors, query: Vectors) -> Space:
    return Space(pages, query, 1.0, 1.0)


def latent_space(pages: Vectors, query: Vectors) -> Space:
    return Space(pages, query, 0.5, 0.3)


def bm25(counts: Scores, relative_lengths: Scores) -> Scores:
    """What one term gives each page, as a multiple of its idf."""
    damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative_lengths)
    return counts * (SATURATION + 1) / (counts + damping)


def fuse(by_words: Scores, by_heading: Scores, spaces: list[Space]) -> Scores:
    """Scores from 0 to 1. After a first ranking, pages that are like the best ones move up."""
    by_words = by_words / max(float(by_words.max(initial=0)), 1e-9)
    scores = WORDS_WEIGHT * by_words + HEADING_WEIGHT * by_heading
    for space in spaces:
        scores += space.weight * _cosines(space.pages, space.query, by_words)
    leaders = best(scores, FEEDBACK_PAGES)
    if not len(leaders):
        return np.zeros_like(scores)
    shares = np.exp((scores[leaders] - scores[leaders[0]]) / FEEDBACK_TEMPERATURE)
    standing = scores / scores[leaders[0]]
    for space in spaces:
        centre = (shares @ space.pages[leaders] / shares.sum()).astype(np.float32)
        scores += space.feedback_weight * _cosines(space.pages, centre, standing)
    # Feedback favours a crowd of like pages, which must not bury the one whose title was typed.
    scores += WHOLE_TITLE_WEIGHT * by_heading**2
    return np.maximum(scores, 0) / float(scores.max())


def _cosines(pages: Vectors, query: Vectors, standing: Scores) -> Scores:
    """A page with no vector, such as one saved a moment ago, is taken to stand here as it does elsewhere."""
    cosines = pages @ query
    known: Mask = np.asarray(pages.any(axis=1))
    return np.where(known, cosines, standing * max(float(cosines.max()), TYPICAL_BEST_COSINE))
