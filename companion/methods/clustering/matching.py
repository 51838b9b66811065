"""The paper's similarity (section 3.3): the cosine times a factor that grows with the terms in common.

    sim(Di, Dj) = (1.2 + mf/T(Di) + mf/T(Dj)) ^ (mf - 1) × cosine

It overflows on long texts, so all is in logarithms, and pages with nothing in common score minus infinity.
"""

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array

from companion.methods.clustering.groups import Floats, Labels, membership

BASE = 1.2


def log_matching_factor(shared: ArrayLike, terms_in_one: ArrayLike, terms_in_other: ArrayLike) -> Floats:
    mf = np.asarray(shared, dtype=float)
    return np.asarray(
        (mf - 1) * np.log(BASE + mf / np.maximum(terms_in_one, 1) + mf / np.maximum(terms_in_other, 1))
    )


class Matching:
    """Compares pages, given as rows of unit length, one at a time: no square matrix is ever held."""

    def __init__(self, rows: csr_array, *, factor: bool = True) -> None:
        """Without the `factor` it is the plain cosine, which the paper reports in brackets."""
        self.rows = rows.astype(float)
        self.term_counts = np.diff(rows.indptr)
        self._factor = factor
        self._by_term = self.rows.T.tocsr()

    def __len__(self) -> int:
        return len(self.term_counts)

    def to_page(self, page: int) -> Floats:
        """Every page's log similarity to one."""
        own = slice(*self.rows.indptr[page : page + 2])
        postings = self._by_term[self.rows.indices[own]]
        shared = np.bincount(postings.indices, minlength=len(self))
        return self._log(self.rows.data[own] @ postings, shared, self.term_counts, self.term_counts[page])

    def to_centroids(self, labels: Labels, count: int) -> Floats:
        """Every page's log similarity to the centroid of each group."""
        sums = self._by_term @ csr_array(membership(labels, count))
        lengths = np.maximum(np.sqrt((sums * sums).sum(axis=0)), 1e-12)
        has = sums.sign()
        cosines, shared = (self.rows @ sums).toarray() / lengths, (self.rows.sign() @ has).toarray()
        return self._log(cosines, shared, self.term_counts[:, None], has.sum(axis=0))

    def _log(self, cosines: Floats, shared: ArrayLike, terms: ArrayLike, other_terms: ArrayLike) -> Floats:
        with np.errstate(divide="ignore"):
            logs = np.log(cosines)
        if self._factor:
            logs += log_matching_factor(shared, terms, other_terms)
        # Rounding error must not decide a tie.
        return np.asarray(logs.round(9))
