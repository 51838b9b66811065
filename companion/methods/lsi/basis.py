"""A tall matrix of singular vectors whose rotations are put off, after Brand (2006).

An update makes P F + X G of P, with X sparse and F and G small. Keeping those parts, and multiplying out only
the rows that are asked for, makes an update's cost all but independent of the size of the library.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Dense = NDArray[np.floating[Any]]
Rows = NDArray[np.integer[Any]]
ROWS_AT_ONCE = 20_000


@dataclass(frozen=True)
class Basis:
    """The matrix [base, extra] @ mix. A row that neither part holds is zero, so it can grow at will."""

    base_rows: Rows
    """Which rows `base` holds, in ascending order."""
    base: Dense
    extra: sparse.csr_array
    mix: Dense

    @classmethod
    def of(cls, vectors: Dense, rows: Rows | None = None) -> Self:
        held = np.arange(len(vectors)) if rows is None else rows
        return cls(held, vectors, sparse.csr_array((0, 0)), np.eye(vectors.shape[1]))

    @property
    def rank(self) -> int:
        return int(self.mix.shape[1])

    @property
    def put_off(self) -> int:
        """How many sparse columns await `multiplied_out`."""
        return int(self.extra.shape[1])

    def held_rows(self) -> Rows:
        return np.union1d(self.base_rows, np.flatnonzero(np.diff(self.extra.indptr)))

    def rows(self, wanted: Rows) -> Dense:
        base, extra = self._parts(wanted)
        width = self.base.shape[1]
        return np.asarray(base @ self.mix[:width] + extra @ self.mix[width:])

    def project(self, columns: sparse.sparray) -> Dense:
        """PᵀX, reading only the rows in which X has entries."""
        used, packed = without_empty_rows(columns)
        base, extra = self._parts(used)
        return np.asarray(np.hstack([packed.T @ base, (packed.T @ extra).toarray()]) @ self.mix).T

    def combined(self, rotation: Dense, columns: sparse.sparray, weights: Dense) -> Self:
        """P @ rotation + columns @ weights."""
        if not weights.any():
            return type(self)(self.base_rows, self.base, self.extra, self.mix @ rotation)
        height = max(self.extra.shape[0], columns.shape[0])
        extra = sparse.hstack([_padded(self.extra, height), _padded(columns, height)], format="csr")
        return type(self)(self.base_rows, self.base, extra, np.vstack([self.mix @ rotation, weights]))

    def multiplied_out(self) -> Self:
        held = self.held_rows()
        vectors = np.empty((len(held), self.rank), self.base.dtype)
        for start in range(0, len(held), ROWS_AT_ONCE):
            vectors[start : start + ROWS_AT_ONCE] = self.rows(held[start : start + ROWS_AT_ONCE])
        return self.of(vectors, held)

    def _parts(self, wanted: Rows) -> tuple[Dense, sparse.csr_array]:
        base = np.zeros((len(wanted), self.base.shape[1]))
        if len(self.base_rows):
            places = np.searchsorted(self.base_rows, wanted.astype(self.base_rows.dtype))
            places = np.minimum(places, len(self.base_rows) - 1)
            held = self.base_rows[places] == wanted
            base[held] = self.base[places[held]]
        return base, _padded(self.extra, int(wanted.max(initial=0)) + 1)[wanted]


def without_empty_rows(matrix: sparse.sparray) -> tuple[Rows, sparse.csr_array]:
    """The rows that have entries, and a matrix of only those."""
    entries = matrix.tocoo()
    used, places = np.unique(entries.row, return_inverse=True)
    return used, sparse.csr_array((entries.data, (places, entries.col)), shape=(len(used), matrix.shape[1]))


def _padded(matrix: sparse.sparray, height: int) -> sparse.csr_array:
    rows = sparse.csr_array(matrix)
    if height > rows.shape[0]:
        rows.resize(height, rows.shape[1])
    return rows
