"""A tall matrix of singular vectors whose rotations are put off, after Brand (2006).

An update makes P F + X G of P, with X sparse and F and G small. Keeping those parts, and multiplying out only
the rows that are asked for, makes an update's cost all but independent of the size of the library.
"""

from dataclasses import dataclass, replace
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
    extra_rows: Rows
    extra: sparse.csr_array
    mix: Dense

    @classmethod
    def of(cls, vectors: Dense, rows: Rows | None = None) -> Self:
        held = np.arange(len(vectors)) if rows is None else rows
        return cls(held, vectors, np.zeros(0, np.intp), sparse.csr_array((0, 0)), np.eye(vectors.shape[1]))

    @property
    def rank(self) -> int:
        return int(self.mix.shape[1])

    @property
    def put_off(self) -> int:
        """How many sparse columns await `multiplied_out`."""
        return int(self.extra.shape[1])

    def held_rows(self) -> Rows:
        return np.union1d(self.base_rows, self.extra_rows)

    def rows(self, wanted: Rows) -> Dense:
        found, width = np.zeros((len(wanted), self.rank)), self.base.shape[1]
        held, places = _find(self.base_rows, wanted)
        found[held] = self.base[places] @ self.mix[:width]
        held, places = _find(self.extra_rows, wanted)
        if len(places):
            found[held] += self.extra[places] @ self.mix[width:]
        return found

    def project(self, columns: sparse.sparray) -> Dense:
        """PᵀX, reading only the rows in which X has entries."""
        used, packed = without_empty_rows(columns)
        held, places = _find(self.base_rows, used)
        on_base = packed[held].T @ self.base[places].astype(np.float64)
        held, places = _find(self.extra_rows, used)
        on_extra = (packed[held].T @ self.extra[places]).toarray()
        return np.asarray(np.hstack([on_base, on_extra]) @ self.mix).T

    def combined(self, rotation: Dense, columns: sparse.sparray, weights: Dense) -> Self:
        """P @ rotation + columns @ weights."""
        if not weights.any():
            return replace(self, mix=self.mix @ rotation)
        old, new = self.extra.tocoo(), columns.tocoo()
        places = np.r_[self.extra_rows[old.row], new.row], np.r_[old.col, self.put_off + new.col]
        shape = int(places[0].max(initial=0)) + 1, self.put_off + new.shape[1]
        rows, extra = without_empty_rows(sparse.coo_array((np.r_[old.data, new.data], places), shape=shape))
        return replace(self, extra_rows=rows, extra=extra, mix=np.vstack([self.mix @ rotation, weights]))

    def multiplied_out(self) -> Self:
        held = self.held_rows()
        vectors = np.empty((len(held), self.rank), self.base.dtype)
        for start in range(0, len(held), ROWS_AT_ONCE):
            vectors[start : start + ROWS_AT_ONCE] = self.rows(held[start : start + ROWS_AT_ONCE])
        return self.of(vectors, held)


def without_empty_rows(matrix: sparse.sparray) -> tuple[Rows, sparse.csr_array]:
    """The rows that have entries, and a matrix of only those."""
    entries = matrix.tocoo()
    used, places = np.unique(entries.row, return_inverse=True)
    return used, sparse.csr_array((entries.data, (places, entries.col)), shape=(len(used), matrix.shape[1]))


def _find(rows: Rows, wanted: Rows) -> tuple[Rows, Rows]:
    """For those that `rows` holds, their places in `wanted` and their places in `rows`."""
    wanted = wanted.astype(rows.dtype)
    places = np.searchsorted(rows, wanted)
    held = np.flatnonzero(np.searchsorted(rows, wanted, side="right") > places)
    return held, places[held]
