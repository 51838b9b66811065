"""Dense vectors, as the methods pass them to one another."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embed(Protocol):
    """Gives each text a row of unit length. Text past `max_tokens` is not read."""

    def __call__(self, texts: Sequence[str], *, max_tokens: int = ...) -> Vectors: ...

    def count_tokens(self, text: str) -> int:
        """The word pieces in a text. A real word has few, and keyboard mash many."""


def unit_rows(vectors: Vectors) -> Vectors:
    """Each row scaled to length one. A row of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), dtype=np.float32)
