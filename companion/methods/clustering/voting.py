"""Which folder a page belongs in, by a vote of the filed pages that are closest to it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeVar

Place = TypeVar("Place")
VOTERS = 15
SHARPNESS = 3
NO_FOLDER = 0.2
"""A voter this close is imagined for "none of these", so that distant pages convince nobody."""


def vote(voters: Iterable[tuple[float, Collection[Place]]]) -> list[tuple[Place, float]]:
    """From each voter's closeness and folders: the folders, best first, with a confidence from 0 to 1."""
    votes: defaultdict[Place, float] = defaultdict(float)
    total = _weight(NO_FOLDER)
    for closeness, folders in voters:
        total += _weight(closeness)
        for folder in folders:
            votes[folder] += _weight(closeness)
    return sorted(((folder, won / total) for folder, won in votes.items()), key=lambda pair: -pair[1])


def _weight(closeness: float) -> float:
    return math.pow(closeness, SHARPNESS)
