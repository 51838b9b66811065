"""What the names of tags mean, so that `religion` can be offered for a page that never says the word."""

from collections.abc import Sequence

import numpy as np

from companion.methods.retrieval.arrays import best, with_room
from companion.methods.retrieval.meanings import DIMENSIONS, is_legible
from companion.methods.vectors import Embed, Vectors

MAX_TOKENS = 16


class NameMeanings:
    """Keeps the vectors of the names that it was told to `learn`, and of no others."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._names: list[str] = []
        self._rows: dict[str, int] = {}
        self._vectors = np.zeros((0, DIMENSIONS), np.float32)

    def learn(self, names: Sequence[str]) -> None:
        if new := [name for name in dict.fromkeys(names) if name not in self._rows]:
            first = len(self._names)
            self._vectors = with_room(self._vectors, first + len(new))
            self._vectors[first : first + len(new)] = self._embedded(new)
            self._rows |= {name: row for row, name in enumerate(new, first)}
            self._names += new

    def nearest(self, vector: Vectors, limit: int) -> list[str]:
        return [self._names[row] for row in best(self._vectors[: len(self._names)] @ vector, limit)]

    def cosines(self, vector: Vectors, tags: Sequence[str], others: Sequence[str]) -> Vectors:
        """For tags of the vocabulary, and then for other names."""
        self.learn(tags)
        known = self._vectors[[self._rows[tag] for tag in tags]]
        return np.asarray(np.vstack([known, self._embedded(others)]) @ vector)

    def _embedded(self, names: Sequence[str]) -> Vectors:
        legible = np.array([is_legible(name) for name in names], np.float32)
        return self._embed(names, max_tokens=MAX_TOKENS) * legible[:, None]
