"""LSI over pages: the weights of the matrix, and a model that follows a changing library.

A page's column is log(1 + count) × idf, scaled to length one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import sparse

from companion.methods.lsi import updating
from companion.methods.lsi.factors import Factors, drift, recompute
from companion.methods.lsi.updating import Update
from companion.methods.retrieval.arrays import Ids, Scores, with_room
from companion.methods.retrieval.bags import Bags, inverse_frequency, word_counts
from companion.methods.vectors import Vectors, unit_rows

RANK = 128
KEPT_RANK = 160
"""The spare factors let a new topic grow until it is strong enough to count."""
IDF_TOLERANCE = 0.2
TERMS_CORRECTED = 32
PAGES_AT_ONCE = 20_000


@dataclass(frozen=True)
class Model:
    factors: Factors
    idf: Scores
    """By term, as the factors have it; zero for a term that they have never met."""

    @classmethod
    def recomputed(cls, ids: Ids, pages: Bags) -> Self:
        holding = np.bincount(pages.terms)
        idf = (inverse_frequency(holding, pages.count) * (holding > 0)).astype(np.float32)
        columns = _columns(pages, idf).tocoo()
        shape = columns.shape[0], int(ids.max(initial=0)) + 1
        matrix = sparse.coo_array(
            (columns.data.astype(np.float32), (columns.row, ids[columns.col])), shape=shape
        )
        return cls(recompute(matrix, KEPT_RANK), idf)

    def without(self, ids: Ids, method: Update) -> Self:
        held = ids[np.isin(ids, self.factors.documents.held_rows())]
        if not len(held):
            return self
        return replace(
            self, factors=updating.scale_documents(self.factors, held, np.zeros(len(held)), method)
        )

    def with_pages(
        self, ids: Ids, pages: Bags, holding: Mapping[int, int], total: int, method: Update
    ) -> Self:
        """`holding` counts the pages, of `total`, that now hold each of these pages' terms."""
        terms, counts = np.array(list(holding), dtype=np.intp), np.array(list(holding.values()))
        idf = with_room(self.idf, int(terms.max(initial=0)) + 1).copy()
        right = inverse_frequency(counts, total)
        idf[terms] = np.where(idf[terms] > 0, idf[terms], right)
        errors = np.abs(np.log(right / idf[terms]))
        worst = np.argsort(-errors)[: min(TERMS_CORRECTED, np.count_nonzero(errors > IDF_TOLERANCE))]
        factors = self.factors
        if len(worst):
            factors = updating.scale_terms(factors, terms[worst], right[worst] / idf[terms[worst]], method)
            idf[terms[worst]] = right[worst]
        return type(self)(updating.add_documents(factors, _columns(pages, idf), ids, KEPT_RANK, method), idf)

    def drift(self, ids: Ids, pages: Bags, holding: Mapping[int, int], total: int) -> float:
        """Judged on these pages, with the weights that recomputing would give them."""
        idf = np.zeros(max(holding, default=0) + 1)
        idf[list(holding)] = inverse_frequency(np.array(list(holding.values())), total)
        return drift(self.factors, _columns(pages, idf), ids, RANK)

    def vector_of(self, terms: Ids, counts: Scores) -> Vectors:
        """A query or an unsaved page, as a unit vector; zero if none of its terms is known."""
        known = terms < len(self.idf)
        terms, weights = terms[known], np.log1p(counts[known]) * self.idf[terms[known]]
        vector = (weights @ self.factors.terms.rows(terms))[:RANK]
        return _unit_or_zero(vector / max(float(np.linalg.norm(weights)), 1e-9))

    def page_vectors(self, ids: Ids) -> Vectors:
        return _unit_or_zero(self.factors.document_vectors(ids)[:, :RANK])

    def cosines(self, vector: Vectors, ids: Ids) -> Scores:
        parts = np.array_split(ids, len(ids) // PAGES_AT_ONCE + 1)
        return np.concatenate([self.page_vectors(part) @ vector for part in parts])


def _columns(pages: Bags, idf: Scores) -> sparse.csc_array:
    return pages.matrix(pages.unit(np.log1p(word_counts(pages.entries)) * idf[pages.terms]), len(idf)).T


def _unit_or_zero(vectors: Scores) -> Vectors:
    """What lies outside the factors leaves only rounding error, which must not be scaled up."""
    inside = np.linalg.norm(vectors, axis=-1, keepdims=True) > 1e-3
    return unit_rows(np.where(inside, vectors, 0).astype(np.float32))
