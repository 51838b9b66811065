"""Embeddings in memory, a byte to a dimension.

The nearest are sought in two stages: the signs alone choose a shortlist, whose cosines are then exact.
"""

import re

import numpy as np
from numpy.typing import NDArray

from companion.methods.retrieval.arrays import Ids, Mask, Scores, best, with_room
from companion.methods.vectors import Vectors, unit_rows

DIMENSIONS = 384
SHORTLIST_FACTOR = 8
_LETTER = re.compile(r"[^\W\d_]")
_LATIN = re.compile(r"[a-zA-Z\u00c0-\u024f]")

Quantised = NDArray[np.int8]


def is_legible(text: str) -> bool:
    """The model reads English. To it, any two texts in another script look alike, whatever they say."""
    start = text[:1000]
    return len(_LATIN.findall(start)) > 0.6 * len(_LETTER.findall(start))


def quantise(vectors: Vectors) -> Quantised:
    largest = np.maximum(np.abs(vectors).max(axis=-1, keepdims=True), 1e-9)
    return np.asarray(np.rint(vectors * (127 / largest)), dtype=np.int8)


def restore(quantised: Quantised) -> Vectors:
    return unit_rows(quantised.astype(np.float32))


class Meanings:
    def __init__(self) -> None:
        self._vectors = np.zeros((1, DIMENSIONS), np.int8)
        self._scales = np.zeros(1, np.float32)
        # An array for each 64 dimensions, since numpy is quick along long rows only.
        self._signs = [np.zeros(1, np.uint64) for _ in range(DIMENSIONS // 64)]

    def make_room(self, size: int) -> None:
        self._vectors, self._scales = with_room(self._vectors, size), with_room(self._scales, size)
        self._signs = [with_room(signs, size) for signs in self._signs]

    def put(self, ids: Ids, vectors: Quantised) -> None:
        self.make_room(int(ids.max(initial=0)) + 1)
        self._vectors[ids] = vectors
        self._scales[ids] = 1 / np.maximum(np.linalg.norm(vectors.astype(np.float32), axis=1), 1)
        for signs, new in zip(self._signs, _signs_of(vectors).T, strict=True):
            signs[ids] = new

    def remove(self, ids: Ids) -> None:
        self._scales[ids] = 0

    def has(self, ids: Ids) -> Mask:
        return self._scales[ids] > 0

    def of(self, ids: Ids) -> Vectors:
        """Rows of unit length, or of zeros for a page that has none."""
        return self._vectors[ids] * self._scales[ids, None]

    def nearest(self, vector: Vectors, allowed: Mask, limit: int) -> tuple[Ids, Scores]:
        """Pages and their cosines, best first."""
        size = len(allowed)
        agreement = np.full(size, DIMENSIONS + 1, np.int16)
        for signs, wanted in zip(self._signs, _signs_of(vector), strict=True):
            agreement -= np.bitwise_count(signs[:size] ^ wanted)
        agreement *= allowed & (self._scales[:size] > 0)
        length = min(SHORTLIST_FACTOR * limit, size)
        shortlist = np.flatnonzero(agreement >= max(np.partition(agreement, -length)[-length], 1))
        cosines = (self._vectors[shortlist].astype(np.float32) @ vector) * self._scales[shortlist]
        order = best(cosines, limit)
        return shortlist[order], cosines[order]


def _signs_of(vectors: Vectors | Quantised) -> NDArray[np.uint64]:
    return np.packbits(vectors > 0, axis=-1).view(np.uint64)
