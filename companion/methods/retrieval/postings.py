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
MOST_SEGMENTS = 24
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
        places = ids.astype(np.int32)[bags.owners], bags.terms
        shape = len(self._segment_of), int(bags.terms.max(initial=0)) + 1
        self._segment_of[ids] = self._add(sparse.csc_array((counts, places), shape=shape))
        if len(self._segments) > MOST_SEGMENTS:
            self.tidy()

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

    def _add(self, segment: sparse.csc_array) -> int:
        number = next(self._numbers)
        self._segments[number] = segment
        self._holding = with_room(self._holding, segment.shape[1])
        self._holding[: segment.shape[1]] += np.diff(segment.indptr)
        return number

    def _merge(self, numbers: list[int]) -> None:
        parts = [self._segments.pop(number) for number in numbers]
        for number, part in zip(numbers, parts, strict=True):
            self._holding[: part.shape[1]] -= np.diff(part.indptr)
            if self._outdated:
                part.data *= self._segment_of[part.indices] == number
                part.eliminate_zeros()
        self._segment_of[np.isin(self._segment_of, numbers)] = self._add(_joined(parts))


def _joined(parts: list[sparse.csc_array]) -> sparse.csc_array:
    """Their entries in one matrix. scipy's own ways take several times its memory."""
    height, width = np.max([part.shape for part in parts] or [(0, 0)], axis=0)
    starts = np.zeros(width + 1, np.int32)
    for part in parts:
        starts[1 : part.shape[1] + 1] += np.diff(part.indptr)
    starts = np.cumsum(starts, dtype=np.int32)
    pages, counts, free = np.empty(starts[-1], np.int32), np.empty(starts[-1], np.uint8), starts.copy()
    for part in parts:
        sizes = np.diff(part.indptr)
        places = np.repeat(free[: len(sizes)] - part.indptr[:-1], sizes)
        places += np.arange(part.nnz, dtype=np.int32)
        pages[places], counts[places] = part.indices, part.data
        free[: len(sizes)] += sizes
    return sparse.csc_array((counts, pages, starts), shape=(height, width))
