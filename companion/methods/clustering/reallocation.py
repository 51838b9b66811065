"""The paper's method (sections 3.2 and 4.1): reallocation, starting from the least similar pair."""

import numpy as np

from companion.methods.clustering.groups import Labels, best_groups
from companion.methods.clustering.matching import Matching

# The matching factor gives no guarantee that reallocation comes to rest.
MOST_ROUNDS = 50


def reallocate(pages: Matching, count: int) -> Labels:
    seeds = farthest_first(pages, count)
    labels = best_groups(np.column_stack([pages.to_page(seed) for seed in seeds]))
    for _ in range(MOST_ROUNDS):
        before, labels = labels, best_groups(pages.to_centroids(labels, count))
        if (labels == before).all():
            break
    return labels


def least_similar_pair(pages: Matching) -> tuple[int, int]:
    """Pages with no terms are like nothing, so they would make a useless start and are passed over."""
    lowest, pair = np.inf, (0, 1)
    worded = np.flatnonzero(pages.term_counts)
    for place, page in enumerate(worded[:-1]):
        later = worded[place + 1 :]
        similarities = pages.to_page(page)[later]
        if similarities.min() < lowest:
            lowest, pair = similarities.min(), (int(page), int(later[similarities.argmin()]))
        if lowest == -np.inf:
            break
    return pair


def farthest_first(pages: Matching, count: int) -> list[int]:
    """The least similar pair, and then each time the page least like its nearest seed."""
    seeds = list(least_similar_pair(pages))
    nearest = np.where(pages.term_counts, pages.to_page(seeds[0]), np.finfo(float).max)
    while len(seeds) < count:
        nearest = np.maximum(nearest, pages.to_page(seeds[-1]))
        nearest[seeds] = np.inf
        seeds.append(int(nearest.argmin()))
    return seeds[:count]
