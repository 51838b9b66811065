"""Pages as sparse rows of term weights."""

from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array, diags_array

from companion.methods.clustering.groups import Floats


class Columns(dict[str, int]):
    """A term that is looked up for the first time gets the next column."""

    def __missing__(self, term: str) -> int:
        self[term] = column = len(self)
        return column


def count_terms(pages: Iterable[Iterable[str]], columns: Columns, *, grow: bool = True) -> csr_array:
    """How often each page has each term. Without `grow`, a term that has no column is left out."""
    found: list[int] = []
    starts = [0]
    for terms in pages:
        found += map(columns.__getitem__, terms if grow else filter(columns.__contains__, terms))
        starts.append(len(found))
    entries = np.ones(len(found), np.float32), np.array(found, np.int32), np.array(starts, np.int32)
    counts = csr_array(entries, shape=(len(starts) - 1, max(len(columns), 1)))
    counts.sum_duplicates()
    return counts


def page_counts(counts: csr_array) -> Floats:
    """In how many pages each term occurs."""
    return np.bincount(counts.indices, minlength=counts.shape[1]).astype(np.float32)


def idf(counts: csr_array) -> Floats:
    return np.asarray(np.log((counts.shape[0] + 1) / (page_counts(counts) + 0.5)))


def weigh(counts: csr_array, term_weights: Floats) -> csr_array:
    """Rows of unit length, from the logarithm of each count times its term's weight."""
    rows = counts.copy()
    rows.data = (1 + np.log(rows.data)) * term_weights[rows.indices]
    rows.eliminate_zeros()
    lengths = np.sqrt((rows * rows).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-12)) @ rows)
