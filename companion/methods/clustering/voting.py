"""Which folder a page belongs in, by a vote of the filed pages that are closest to it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeVar

Place = TypeVar("Place")
VOTERS = 15
SHARPNESS = 3
# A voter this close is imagined for "no folder fits", so that distant pages convince nobody.
NO_FOLDER, NO_FOLDER_BY_WORDS_ALONE = 0.45, 0.28


def vote(voters: Iterable[tuple[float, Collection[Place]]], *, by_meaning: bool) -> list[tuple[Place, float]]:
    """From each voter's closeness and folders: the folders, best first, with a confidence from 0 to 1."""
    votes: defaultdict[Place, float] = defaultdict(float)
    total = (NO_FOLDER if by_meaning else NO_FOLDER_BY_WORDS_ALONE) ** SHARPNESS
    for closeness, folders in voters:
        total += closeness**SHARPNESS
        for folder in folders:
            votes[folder] += closeness**SHARPNESS
    return sorted(((folder, won / total) for folder, won in votes.items()), key=lambda pair: -pair[1])
