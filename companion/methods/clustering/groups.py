"""A split, as the number of each page's group."""

import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.intp]
Floats = NDArray[np.floating]


def membership(labels: Labels, count: int) -> Floats:
    """A row for each page, with a one in its group's column."""
    return np.eye(count, dtype=np.float32)[labels]


def best_groups(scores: Floats) -> Labels:
    """Each page goes where it scores highest. A group left empty takes the page that fits its own worst."""
    labels: Labels = scores.argmax(axis=1)
    sizes = np.bincount(labels, minlength=scores.shape[1])
    if not sizes.all():
        misfits = iter(np.argsort(scores.max(axis=1), kind="stable"))
        for empty in np.flatnonzero(sizes == 0):
            page = next(page for page in misfits if sizes[labels[page]] > 1)
            sizes[labels[page]] -= 1
            labels[page] = empty
    return labels


def largest_first(labels: Labels) -> Labels:
    """The same split, numbered from its largest group to its smallest."""
    _, first_rows, groups, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first_rows, -sizes)))[groups]
