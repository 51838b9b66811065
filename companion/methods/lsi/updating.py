"""Updates the factors without recomputing them.

Every update is A + XYᵀ. For new documents D, X is D and Y holds the unit vectors of their places, so that
the small matrix of `_rotate` is the paper's [[Σ, PᵀD], [0, R]]. New terms are the same, transposed.

- `qr` keeps the part of X that lies outside P, and so gives the exact SVD of the updated rank-k matrix.
- `svd-updating` drops that part.
- `folding-in` only projects: P and Σ stay as they are, and Q is orthonormal no more.
"""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np
from scipy import sparse

from companion.methods.lsi.basis import Basis, Dense, Rows
from companion.methods.lsi.factors import Factors, significant

Update = Literal["qr", "svd-updating", "folding-in"]


@dataclass(frozen=True)
class _Split:
    """X = P·inside + P̂·triangle. P̂ is dense, and so is never formed: it is (X − P·inside)·to_outside."""

    inside: Dense
    triangle: Dense
    to_outside: Dense
    columns: sparse.sparray

    @classmethod
    def within(cls, inside: Dense) -> Self:
        width = inside.shape[1]
        return cls(inside, np.zeros((0, width)), np.zeros((width, 0)), sparse.csc_array((0, width)))

    @classmethod
    def by_qr(cls, basis: Basis, columns: sparse.sparray, rounding: float) -> Self:
        """The pivoted QR of (I − PPᵀ)X, whose R is the Cholesky factor of XᵀX − XᵀPPᵀX."""
        from scipy.linalg import lapack, solve_triangular

        columns = sparse.csc_array(columns, dtype=np.float64)
        inside, gram = basis.project(columns), (columns.T @ columns).toarray()
        outside, negligible = gram - inside.T @ inside, rounding * gram.diagonal().max(initial=0)
        if outside.diagonal().max(initial=0) <= negligible:
            return cls.within(inside)
        factor, pivots, rank, _ = lapack.dpstrf(outside, tol=negligible)
        triangle, to_outside = np.zeros((rank, len(gram))), np.zeros((len(gram), rank))
        triangle[:, pivots - 1] = np.triu(factor[:rank])
        to_outside[pivots[:rank] - 1] = solve_triangular(factor[:rank, :rank], np.eye(rank))
        return cls(inside, triangle, to_outside, columns)

    def stacked(self) -> Dense:
        return np.vstack([self.inside, self.triangle])

    def rotated(self, basis: Basis, rotation: Dense) -> Basis:
        """[P P̂] @ rotation."""
        weights = self.to_outside @ rotation[basis.rank :]
        return basis.combined(rotation[: basis.rank] - self.inside @ weights, self.columns, weights)


def add_documents(
    factors: Factors, documents: sparse.sparray, ids: Rows, rank: int, method: Update = "qr"
) -> Factors:
    """Each column becomes the document with that id, which must be new or removed. It may hold new terms."""
    return correct_weights(factors, documents, _unit_columns(ids), rank, method)


def add_terms(
    factors: Factors, terms: sparse.sparray, ids: Rows, rank: int, method: Update = "qr"
) -> Factors:
    """Each row, with a weight for every document, becomes the term with that id."""
    return add_documents(factors.transposed(), terms.T, ids, rank, method).transposed()


def correct_weights(
    factors: Factors, x: sparse.sparray, y: sparse.sparray, rank: int, method: Update = "qr"
) -> Factors:
    """A + XYᵀ."""
    if method == "qr":
        return _update(factors, _Split.by_qr(factors.terms, x, factors.rounding), y, rank, method)
    return _update(factors, _Split.within(factors.terms.project(x)), y, rank, method)


def scale_documents(factors: Factors, ids: Rows, scales: Dense, method: Update = "qr") -> Factors:
    """A correction of weights whose X lies within P. A scale of zero removes the document."""
    change = _Split.within(factors.document_vectors(ids).T * (scales - 1))
    return _update(factors, change, _unit_columns(ids), len(factors.values), method)


def scale_terms(factors: Factors, ids: Rows, scales: Dense, method: Update = "qr") -> Factors:
    """Follows a change in the terms' idf."""
    return scale_documents(factors.transposed(), ids, scales, method).transposed()


def _update(factors: Factors, x: _Split, y: sparse.sparray, rank: int, method: Update) -> Factors:
    if method == "folding-in":
        folded = factors.documents.combined(np.eye(len(factors.values)), y, x.inside.T / factors.values)
        return Factors(factors.terms, factors.values, folded)
    return _rotate(factors, x, _Split.by_qr(factors.documents, y, factors.rounding), rank)


def _rotate(factors: Factors, x: _Split, y: _Split, rank: int) -> Factors:
    """The SVD of diag(Σ, 0) + [PᵀX; Rp][QᵀY; Rq]ᵀ, which then rotates [P P̂] and [Q Q̂]."""
    small = x.stacked() @ y.stacked().T
    diagonal = np.arange(len(factors.values))
    small[diagonal, diagonal] += factors.values
    left, values, right = np.linalg.svd(small, full_matrices=False)
    kept = significant(values, rank, factors.rounding, scale=factors.values.max(initial=0))
    return Factors(
        x.rotated(factors.terms, left[:, :kept]), values[:kept], y.rotated(factors.documents, right[:kept].T)
    )


def _unit_columns(ids: Rows) -> sparse.csc_array:
    shape = int(ids.max(initial=0)) + 1, len(ids)
    return sparse.csc_array((np.ones(len(ids)), (ids, np.arange(len(ids)))), shape=shape)
