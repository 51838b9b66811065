"""An inverted index in memory that takes changes cheaply.

Each batch of pages becomes a segment, and segments of like size are merged, as in a log-structured tree.
A page's old entries stay where they are, unread, until their segment is next merged.
"""

from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from companion.methods.retrieval.arrays import Ids, Scores, with_room
from companion.methods.retrieval.bags import Bags, findable_counts, inverse_frequency

SIZE_RATIO = 4
MOST_OUTDATED = 0.05


class Occurrences(NamedTuple):
    """For each page that holds one of some terms: the page, which of the terms, and how often."""

    pages: Ids
    places: Ids
    counts: NDArray[np.uint8]


class Postings:
    def __init__(self) -> None:
        self.lengths = np.zeros(1, np.float32)
        """By page."""
        self.norms = np.zeros(1, np.float32)
        """By page, the length of its vector of damped counts."""
        self.pages = 0
        self._holding = np.zeros(1, np.int32)
        self._segments: dict[int, sparse.csc_array] = {}
        self._segment_of = np.zeros(1, np.int32)
        self._numbers = count(1)
        self._outdated = 0

    def make_room(self, size: int) -> None:
        self.lengths, self.norms = with_room(self.lengths, size), with_room(self.norms, size)
        self._segment_of = with_room(self._segment_of, size)

    def put(self, ids: Ids, bags: Bags) -> None:
        """Index these pages in place of their old selves. Call `tidy` after a run of changes."""
        self.make_room(int(ids.max(initial=0)) + 1)
        self.remove(ids)
        counts = findable_counts(bags.entries)
        self.lengths[ids] = bags.sums(counts)
        self.norms[ids] = np.sqrt(bags.sums(np.log1p(counts, dtype=np.float32) ** 2))
        self.pages += len(ids)
        self._segment_of[ids] = self._add_segment(ids.astype(np.int32)[bags.owners], bags.terms, counts)

    def remove(self, ids: Ids) -> None:
        present = np.count_nonzero(self._segment_of[ids])
        self.pages -= int(present)
        self._outdated += int(present)
        self._segment_of[ids] = self.lengths[ids] = 0

    def tidy(self) -> None:
        numbers = list(self._segments)
        if self._outdated > MOST_OUTDATED * self.pages:
            self._merge(numbers)
            self._outdated = 0
            return
        start, size = len(numbers), 0
        while start and (
            start == len(numbers) or self._segments[numbers[start - 1]].nnz <= SIZE_RATIO * size
        ):
            start -= 1
            size += self._segments[numbers[start]].nnz
        if len(numbers) - start > 1:
            self._merge(numbers[start:])

    def holding(self, terms: Ids) -> Ids:
        """How many pages hold each term. A few outdated ones may still count."""
        known = terms < len(self._holding)
        return self._holding[terms * known] * known

    def idf(self, terms: Ids) -> Scores:
        return inverse_frequency(self.holding(terms).astype(np.float32), self.pages)

    def mean_length(self) -> float:
        return max(float(self.lengths.sum()) / max(self.pages, 1), 1)

    def occurrences(self, terms: Ids) -> Occurrences:
        found = [(np.zeros(0, np.int32), np.zeros(0, np.intp), np.zeros(0, np.uint8))]
        for number, segment in self._segments.items():
            places = np.flatnonzero(terms < segment.shape[1])
            columns = segment[:, terms[places]]
            part = columns.indices, np.repeat(places, np.diff(columns.indptr)), columns.data
            if self._outdated:
                current = self._segment_of[columns.indices] == number
                part = part[0][current], part[1][current], part[2][current]
            found.append(part)
        return Occurrences(*map(np.concatenate, zip(*found, strict=True)))

    def _add_segment(self, pages: Ids, terms: Ids, counts: NDArray[np.uint8]) -> int:
        shape = len(self._segment_of), int(terms.max(initial=0)) + 1
        number, segment = next(self._numbers), sparse.csc_array((counts, (pages, terms)), shape=shape)
        self._segments[number] = segment
        self._holding = with_room(self._holding, shape[1])
        self._holding[: shape[1]] += np.diff(segment.indptr)
        return number

    def _merge(self, numbers: list[int]) -> None:
        parts = []
        for number in numbers:
            segment = self._segments.pop(number)
            self._holding[: segment.shape[1]] -= np.diff(segment.indptr)
            entries = segment.tocoo(copy=False)
            current = self._segment_of[entries.row] == number
            parts.append((entries.row[current], entries.col[current], entries.data[current]))
        merged = self._add_segment(*map(np.concatenate, zip(*parts, strict=True)))
        self._segment_of[np.isin(self._segment_of, numbers)] = merged
