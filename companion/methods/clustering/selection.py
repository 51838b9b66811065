"""The paper's term selection (section 4): the best 60% by expected mutual information with the folders."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from companion.methods.clustering.groups import Floats
from companion.methods.clustering.weights import Columns, count_terms, page_counts

KEPT_SHARE = 0.6


def expected_mutual_information(counts: csr_array, folders: Sequence[int]) -> Floats:
    """For each term, in nats, between a page's having it and the page's folder."""
    pages = len(folders)
    sizes = np.bincount(folders)
    filing = csr_array((np.ones(pages), (folders, np.arange(pages))))
    joint = (filing @ counts.sign()).tocoo()
    having = page_counts(counts).astype(float)
    # I = H(term) - H(term | folder), and a folder that never has the term adds nothing to the latter.
    within = sizes[joint.row] / pages * _entropy(joint.data / sizes[joint.row])
    return np.asarray(_entropy(having / pages) - np.bincount(joint.col, within, len(having)))


def rejected_terms(filed_pages: Sequence[Sequence[str]], folders: Sequence[int]) -> set[str]:
    """The terms that say least of a page's folder. One folder alone tells nothing, so none is rejected."""
    if len(set(folders)) < 2:
        return set()
    columns = Columns()
    information = expected_mutual_information(count_terms(filed_pages, columns), folders).round(12).tolist()
    ranked = sorted(columns, key=lambda term: (-information[columns[term]], term))
    return set(ranked[math.ceil(KEPT_SHARE * len(ranked)) :])


def _entropy(chance: Floats) -> Floats:
    return np.asarray(sum(-p * np.log(np.maximum(p, 1e-300)) for p in (chance, 1 - chance)))
