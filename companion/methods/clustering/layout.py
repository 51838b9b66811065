"""A map of a split: each group is an island near those it resembles, its typical pages in the middle."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from companion.methods.clustering.groups import Floats, Labels
from companion.methods.vectors import Vectors, unit_rows

Places = NDArray[np.complex128]
"""Points of the plane as x + iy."""
WATER = 0.07
SMALLEST_RADIUS = 0.08
# Islands that huddle can be drawn larger.
PULL_TO_THE_MIDDLE = 1.5
AROUND = np.exp(2j * np.pi * np.arange(24) / 24)


@dataclass(frozen=True)
class Island:
    centre: complex
    radius: float
    rows: list[int]
    """Its pages, the most typical first."""
    places: list[complex]


def lay_out(profiles: Vectors, labels: Labels) -> list[Island]:
    """`profiles` has a row for each page, alike where the pages are. The islands never overlap."""
    profiles = unit_rows(profiles)
    members = [np.flatnonzero(labels == group) for group in range(labels.max() + 1)]
    means = unit_rows(np.array([profiles[rows].mean(axis=0) for rows in members]))
    radii = np.maximum(np.sqrt(np.bincount(labels) / len(labels)), SMALLEST_RADIUS)
    islands = []
    for rows, mean, centre, radius in zip(members, means, _pack(_flatten(means), radii), radii, strict=True):
        rows = rows[np.argsort(-profiles[rows] @ mean, kind="stable")]
        # Ranks in place of distances and angles spread the pages evenly over the island.
        distances = np.sqrt((np.arange(len(rows)) + 0.5 * (len(rows) > 1)) / (len(rows) + 1))
        turns = np.angle(_flatten(profiles[rows])).argsort(kind="stable").argsort() / len(rows)
        places = centre + radius * distances * np.exp(2j * np.pi * turns)
        islands.append(Island(complex(centre), float(radius), rows.tolist(), places.tolist()))
    return islands


def _flatten(rows: Floats) -> Places:
    """Onto the first two principal components."""
    centred = np.pad(rows - rows.mean(axis=0), ((0, 0), (0, 1)))
    axes = np.linalg.eigh(centred.T @ centred).eigenvectors
    return np.asarray(centred @ (axes[:, -1] + 1j * axes[:, -2]), dtype=np.complex128)


def _pack(wishes: Places, radii: Floats) -> Places:
    """Each island in turn touches one that is placed, as near as it can be to where it wishes."""
    wishes = (wishes - wishes[0]) / max(np.abs(wishes - wishes[0]).max(), 1e-9)
    centres = np.zeros(1, np.complex128)
    for wish, radius in zip(wishes[1:], radii[1:], strict=True):
        clearance = radii[: len(centres)] + radius + WATER
        spots = (centres[:, None] + clearance[:, None] * AROUND).ravel()
        spots = spots[(np.abs(spots[:, None] - centres) >= clearance - 1e-9).all(axis=1)]
        costs = np.abs(spots - wish) ** 2 + PULL_TO_THE_MIDDLE * np.abs(spots - centres.mean()) ** 2
        centres = np.append(centres, spots[costs.argmin()])
    return centres
