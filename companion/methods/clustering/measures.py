"""The paper's three measures of a split against the folders that were merged to make it (section 4.3)."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from companion.methods.clustering.groups import Labels


class Measures(NamedTuple):
    precision: list[float]
    """For each folder, the share of its group that came from it."""
    recall: list[float]
    """For each folder, the share of it that is in its group."""
    union_precision: float
    """The share of all pages that are in the right group."""
    groups: list[int]
    """Each folder's group: they are paired so as to put the most pages right."""


def measure(folders: Labels, groups: Labels) -> Measures:
    folder_count = folders.max() + 1
    table = np.zeros((folder_count, max(groups.max() + 1, folder_count)))
    np.add.at(table, (folders, groups), 1)
    rows, columns = linear_sum_assignment(table, maximize=True)
    right = table[rows, columns]
    return Measures(
        precision=(right / np.maximum(table.sum(axis=0)[columns], 1)).tolist(),
        recall=(right / np.maximum(table.sum(axis=1), 1)).tolist(),
        union_precision=float(right.sum() / len(folders)),
        groups=columns.tolist(),
    )
