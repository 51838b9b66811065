"""The truncated SVD itself: recomputing it, searching it, and measuring how far it has drifted."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from companion.methods.lsi.basis import Basis, Dense, Rows, without_empty_rows

OVERSAMPLING = 40
POWER_STEPS = 5


@dataclass(frozen=True)
class Factors:
    """A ≈ P Σ Qᵀ. A term or document is the row of P or Q that has its id."""

    terms: Basis
    values: Dense
    """Largest first, and none of them zero."""
    documents: Basis

    @classmethod
    def empty(cls, precision: type[np.floating] = np.float64) -> Self:
        nothing = Basis.of(np.zeros((0, 0), precision))
        return cls(nothing, np.zeros(0), nothing)

    @property
    def rounding(self) -> float:
        """A squared length this small, as a share of the whole, is only rounding error."""
        return 100 * float(np.finfo(self.terms.base.dtype).eps)

    def transposed(self) -> Self:
        return type(self)(self.documents, self.values, self.terms)

    def multiplied_out(self) -> Self:
        return type(self)(self.terms.multiplied_out(), self.values, self.documents.multiplied_out())

    def document_vectors(self, ids: Rows) -> Dense:
        """Rows of QΣ. A query q compares with them as Pᵀq."""
        return self.documents.rows(ids) * self.values


def recompute(matrix: sparse.sparray, rank: int, *, power_steps: int = POWER_STEPS) -> Factors:
    """The baseline that starts afresh, by seeded subspace iteration. It is exact on a small matrix."""
    term_rows, packed = without_empty_rows(matrix)
    document_rows, by_document = without_empty_rows(packed.T)
    factors = Factors.empty(matrix.dtype.type)
    if not by_document.nnz:
        return factors
    from scipy import linalg

    width = min(rank + OVERSAMPLING, *by_document.shape)
    span = np.random.default_rng(0).standard_normal((len(term_rows), width), dtype=matrix.dtype)
    for _ in range(power_steps):
        span = by_document.T @ linalg.lu(by_document @ span, permute_l=True, overwrite_a=True)[0]
    span = linalg.qr(by_document @ span, mode="economic", overwrite_a=True)[0]
    terms, values, rotation = linalg.svd(by_document.T @ span, full_matrices=False, overwrite_a=True)
    kept = significant(values, rank, factors.rounding)
    return Factors(
        Basis.of(np.ascontiguousarray(terms[:, :kept]), term_rows),
        values[:kept].astype(np.float64),
        Basis.of(span @ rotation[:kept].T, document_rows),
    )


def significant(values: Dense, rank: int, rounding: float, *, scale: float = 0) -> int:
    """How many of some singular values to keep."""
    return int(np.count_nonzero(values[:rank] ** 2 > rounding * values.max(initial=scale) ** 2))


def drift(factors: Factors, documents: sparse.sparray, ids: Rows, rank: int) -> float:
    """How far the first `rank` factors are from an SVD, judged on some documents' true columns.

    An SVD has PᵀA = ΣQᵀ, and leaves out no direction stronger than the weakest that it keeps. This is the
    larger of the two relative failures: near 0 after recomputing, and 1 if the factors know nothing.
    """
    if not documents.nnz:
        return 0.0
    inside = factors.terms.project(documents)
    true, held = inside[:rank].T, factors.document_vectors(ids)[:, :rank]
    off, *sizes = (float(np.linalg.norm(part)) for part in (true - held, true, held))
    misplaced = off / max(*sizes, 1e-9)
    gram = (documents.T @ documents).toarray()
    left_out = np.sqrt(max(np.linalg.eigvalsh(gram - inside.T @ inside)[-1], 0))
    weakest = factors.values[rank - 1] if len(factors.values) >= rank else 0
    return float(max(misplaced, (left_out - weakest) / np.sqrt(np.linalg.eigvalsh(gram)[-1])))
