"""Which pages have which tags, as a matrix of zeros and ones."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
TagSet = Collection[str]
KEPT_SHARE = 0.6


def most_used(tags: Sequence[str], counts: Mapping[str, int]) -> list[str]:
    """The paper's rule against stray tags: of those that a crowd gave, only the top 60% stay.

    A tag with no count is the user's own, and is always kept.
    """
    ranked = sorted((tag for tag in tags if tag in counts), key=lambda tag: (-counts[tag], tag))
    dropped = set(ranked[math.ceil(KEPT_SHARE * len(ranked)) :])
    return [tag for tag in tags if tag not in dropped]


def vocabulary(pages: Iterable[TagSet], limit: int | None = None) -> dict[str, int]:
    """A column for each tag, most used first."""
    ranked = Counter(chain.from_iterable(pages)).most_common(limit)
    return {tag: column for column, (tag, _) in enumerate(ranked)}


def incidence(pages: Iterable[TagSet], columns: Mapping[str, int]) -> csr_array:
    """A row for each page. Tags that have no column are left out."""
    rows = [[columns[tag] for tag in tags if tag in columns] for tags in pages]
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    found = np.fromiter(chain.from_iterable(rows), dtype=np.int32)
    return csr_array((np.ones(len(found), np.float32), found, starts), shape=(len(rows), len(columns)))


def row_of_each_entry(matrix: csr_array) -> Integers:
    return np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
