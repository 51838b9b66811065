"""SocialSimRank: tags are alike if they mark like pages, and pages if they bear like tags.

From Bao, Xue, Wu, Yu, Fei and Su, "Optimizing Web Search Using Social Annotations" (2007), as the WSET paper
uses it for its baseline.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from companion.methods.tags.incidence import Floats, Integers, row_of_each_entry

DAMPING = 0.7
MAX_ROUNDS = 12
TOLERANCE = 1e-3
# Each round visits every two taggings, so their number is what has to be bounded.
NEIGHBOURHOOD_PAIRS = 1000


class Similarities(NamedTuple):
    tags: Floats
    pages: Floats


def social_simrank(counts: csr_array) -> Similarities:
    """From how many people gave each tag (a column) to each page (a row). No row or column may be empty."""
    rows, columns = row_of_each_entry(counts), counts.indices
    given = counts.data.astype(np.float32)
    weights = np.minimum.outer(given, given) / np.maximum.outer(given, given)
    by_page, by_tag = _averaging(rows), _averaging(columns)
    pages = np.eye(counts.shape[0], dtype=np.float32)
    for _ in range(MAX_ROUNDS):
        tags = _spread(by_tag, weights * pages[rows][:, rows])
        pages, previous = _spread(by_page, weights * tags[columns][:, columns]), pages
        if np.abs(pages - previous).max() < TOLERANCE:
            break
    return Similarities(tags, pages)


def summed_tag_similarity(counts: csr_array) -> Floats:
    """The WSET paper's equation 1 for every two pages: the sum of their tags' similarities."""
    has = counts.sign()
    return np.asarray(has @ (has @ social_simrank(counts).tags).T)


def neighbourhood(pairs: csr_array, own_columns: Integers) -> Integers:
    """The rows of the pages nearest to some tags: those that share them, then those that share theirs."""
    sizes = np.diff(pairs.indptr)
    uses = np.maximum(pairs.sum(axis=0), 1)
    rarity = np.log1p(len(sizes) / uses)
    own = np.zeros(len(uses))
    own[own_columns] = rarity[own_columns] ** 2
    direct = pairs @ own / np.sqrt(pairs @ rarity**2)
    indirect = pairs @ (pairs.T @ direct / uses) / sizes
    reached = np.flatnonzero(indirect)
    ranked = reached[np.lexsort((-indirect[reached], -direct[reached]))]
    ranked = ranked[sizes[ranked] <= NEIGHBOURHOOD_PAIRS]
    return np.asarray(ranked[np.cumsum(sizes[ranked]) <= NEIGHBOURHOOD_PAIRS])


def _averaging(owners: Integers) -> csr_array:
    """The matrix that takes the mean over each owner's taggings."""
    shares = (1 / np.bincount(owners)).astype(np.float32)[owners]
    return csr_array((shares, (owners, np.arange(len(owners)))))


def _spread(averaging: csr_array, between_taggings: Floats) -> Floats:
    similarities: Floats = DAMPING * (averaging @ (averaging @ between_taggings).T)
    np.fill_diagonal(similarities, 1)
    return similarities
