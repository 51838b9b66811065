"""Sparse EM against scikit-learn's KL-NMF, which fits the same model, until both reach one likelihood."""

import time
import warnings

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import NMF
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_limits

from companion.methods.tags.incidence import incidence, vocabulary
from companion.methods.tags.mixture import em_steps, random_start
from evaluation.common import print_table

# The size of the paper's experiment.
PAGES, TAGS, CLASSES = 10_000, 6_000, 50
TAGS_A_PAGE = 14
SEEDS = 3


def report() -> None:
    pairs = _synthetic_pairs()
    with threadpool_limits(1):
        rows = [race(pairs, seed) for seed in range(SEEDS)]
    print_table(
        f"Fitting {CLASSES} classes to {pairs.nnz:,} taggings from the same start, in seconds of one core",
        ["Log-likelihood", "KL-NMF", "Its steps", "Sparse EM", "Its steps", "Times faster"],
        rows,
    )


def race(pairs: csr_array, seed: int) -> list[object]:
    """KL-NMF runs to its own default tolerance, and EM until it is as likely."""
    start = random_start(pairs, CLASSES, np.random.default_rng(seed))
    nmf = NMF(CLASSES, init="custom", solver="mu", beta_loss="kullback-leibler")
    began = time.process_time()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        pages = nmf.fit_transform(pairs, W=start.page_and_class * pairs.nnz, H=start.tag_given_class.T.copy())
    theirs = time.process_time() - began
    rows, columns = pairs.nonzero()
    joint = np.einsum("pc,cp->p", pages[rows], nmf.components_[:, columns])
    goal = float(np.log(joint / (pages.sum(axis=0) @ nmf.components_.sum(axis=1))).mean())
    began = time.process_time()
    for steps, model in enumerate(em_steps(pairs, start), 1):
        ours = time.process_time() - began
        if model.log_likelihood >= goal:
            return [goal, theirs, nmf.n_iter_, ours, steps, f"{theirs / ours:.1f}"]
        if ours > theirs:
            break
    return [goal, theirs, nmf.n_iter_, "not reached", "", "less than 1"]


def _synthetic_pairs() -> csr_array:
    """Each page draws on three subjects, and each subject on tags of very unequal popularity."""
    random = np.random.default_rng(0)
    subjects = np.array([random.permutation(TAGS) for _ in range(2 * CLASSES)])
    subject = np.take_along_axis(
        random.integers(len(subjects), size=(PAGES, 3)), random.integers(3, size=(PAGES, TAGS_A_PAGE)), axis=1
    )
    ranks = (TAGS ** random.random((PAGES, TAGS_A_PAGE)) ** 2).astype(int) - 1
    pages = [dict.fromkeys(map(str, tags)) for tags in subjects[subject, ranks]]
    return incidence(pages, vocabulary(pages))
