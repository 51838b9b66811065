"""Measures of how alike one page is to each of some others."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from companion.methods.retrieval.arrays import Scores, best
from companion.methods.retrieval.bags import Bag, Bags, text_counts, word_counts
from companion.methods.retrieval.postings import Postings
from companion.methods.retrieval.ranking import SATURATION, bm25
from companion.methods.vectors import Vectors

TELLING_TERMS = 60

Values = NDArray[Any]
"""One for each entry of a bag, or of several."""


def rough_likeness(bag: Bag, postings: Postings, size: int) -> Scores:
    """For every page, something like its cosine with the bag's most telling terms."""
    idf = postings.idf(bag["term"])
    weights = np.log1p(word_counts(bag) + bag["tag"]) * idf * (postings.holding(bag["term"]) > 0)
    telling = best(weights, TELLING_TERMS)
    found = postings.occurrences(bag["term"][telling])
    products = np.log1p(found.counts, dtype=np.float32) * (weights * idf)[telling][found.places]
    return np.bincount(found.pages, products, size) / np.maximum(postings.norms[:size], 1e-9)


def dense_cosines(mine: Vectors | None, theirs: Vectors) -> Scores:
    """NaN where either page has no vector."""
    if mine is None or not mine.any():
        return np.full(len(theirs), np.nan)
    return np.where(theirs.any(axis=1), theirs @ mine, np.nan)


class Comparison:
    """Each measure gives a value from 0 to 1 for each of the other pages."""

    def __init__(self, mine: Bag, theirs: Bags, postings: Postings) -> None:
        self.mine, self.theirs = mine, theirs
        self._my_idf, self._their_idf = postings.idf(mine["term"]), postings.idf(theirs.terms)
        self._mean_length = postings.mean_length()
        self._shared = np.flatnonzero(np.isin(theirs.terms, mine["term"]))
        self._owners = theirs.owners[self._shared]
        self._my_places = np.searchsorted(mine["term"], theirs.terms[self._shared])

    def products(self, mine: Values, theirs: Values) -> Scores:
        products = mine[self._my_places] * theirs[self._shared].astype(np.float32)
        return np.bincount(self._owners, products, self.theirs.count).astype(np.float64)

    def cosine(self, mine: Values, theirs: Values) -> Scores:
        """Of these weights times idf."""
        mine, theirs = mine * self._my_idf, theirs * self._their_idf
        lengths = np.linalg.norm(mine) * np.sqrt(self.theirs.sums(theirs**2))
        return np.asarray(self.products(mine, theirs) / np.maximum(lengths, 1e-9))

    def text_cosine(self) -> Scores:
        return self.cosine(np.log1p(text_counts(self.mine)), np.log1p(text_counts(self.theirs.entries)))

    def mine_in_theirs(self, mine: Values, theirs: Values, *, idf_power: float = 1) -> Scores:
        """The share of my weight, times idf, that each of them answers."""
        weights = mine * self._my_idf**idf_power
        return self.products(weights, theirs) / max(float(weights.sum()), 1e-9)

    def shared_rarity(self, mine: Values, theirs: Values) -> Scores:
        """The sum of the idf of what both hold, which has no upper bound."""
        return self.products(mine * self._my_idf, theirs)

    def theirs_in_mine(self, mine: Values, theirs: Values) -> Scores:
        weights = theirs * self._their_idf
        return self.products(mine, weights) / np.maximum(self.theirs.sums(weights), 1e-9)

    def saturated(self, mine: Values, theirs: Values) -> tuple[Scores, Scores]:
        """Counts as BM25 damps them, on a scale from 0 to 1."""
        my_length = mine.sum(keepdims=True) / self._mean_length
        their_lengths = (self.theirs.sums(theirs) / self._mean_length).astype(np.float32)[self.theirs.owners]
        return bm25(mine, my_length) / (SATURATION + 1), bm25(theirs, their_lengths) / (SATURATION + 1)

    def shared_terms(self, other: int) -> list[int]:
        """The terms that the texts of both hold, most telling first."""
        both = self._owners == other
        mine, theirs = self._my_places[both], self.theirs.entries[self._shared[both]]
        weights = _prominence(self.mine[mine]) * _prominence(theirs) * self._my_idf[mine]
        return [int(term) for term in theirs["term"][best(weights, TELLING_TERMS)]]


def _prominence(entries: Bag) -> Scores:
    return np.log1p(text_counts(entries)) * np.where(entries["title"], 2, 1)
