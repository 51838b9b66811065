"""Arrays with a place for each page or term, found by its id."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.integer[Any]]
Scores = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Item = TypeVar("Item", bound=np.generic)


def with_room(array: NDArray[Item], size: int) -> NDArray[Item]:
    """The array, padded with zeros to at least `size` rows. It grows by steps, so that growing is cheap."""
    if size <= len(array):
        return array
    grown = np.zeros((max(size, len(array) * 5 // 4), *array.shape[1:]), array.dtype)
    grown[: len(array)] = array
    return grown


def best(scores: Scores, limit: int) -> Ids:
    """The places of the highest scores above zero, best first. Among equals the later place wins."""
    places = np.flatnonzero(scores > 0)[::-1]
    if len(places) > limit:
        values = scores[places]
        places = places[values >= np.partition(values, -limit)[-limit]]
    return places[np.argsort(-scores[places], kind="stable")[:limit]]
