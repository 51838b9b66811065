"""The separable mixture model, p(page, tag) = Σc p(c) p(page|c) p(tag|c), fitted by sparse EM.

From Kang, Lee, Kim and Kim, "Measuring Web Page Similarity using Tags" (2010), section 3.3.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.sparse import csr_array

from companion.methods.tags.incidence import Floats, Integers, row_of_each_entry

# As good as zero, while the product of two stays clear of subnormal numbers, which are very slow.
FLOOR = 1e-15
TRIAL_STEPS = 25
MAX_STEPS = 200
TOLERANCE = 1e-4
CLASS_COUNTS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)
MAX_SHUFFLES = 12
SHUFFLED_PAIRS = 20_000
LEAST_GAP = 0.05
_CACHED_NUMBERS = 2**15


@dataclass(frozen=True)
class Mixture:
    page_and_class: Floats
    """p(page, c), pages × classes."""
    tag_given_class: Floats
    """p(tag | c), tags × classes."""
    log_likelihood: float
    """The mean of log p(page, tag) over the observed pairs."""

    @property
    def class_weights(self) -> Floats:
        return np.asarray(self.page_and_class.sum(axis=0))


def fit(pairs: csr_array, classes: int, *, restarts: int, seed: int = 0) -> list[Mixture]:
    """A short run from each random start, best first. The best goes on until it has converged."""
    random = np.random.default_rng(seed)
    runs = [_trial(pairs, classes, random) for _ in range(restarts)]
    best, *others = sorted(runs, key=lambda run: -run.log_likelihood)
    for step in islice(em_steps(pairs, best), MAX_STEPS):
        gain, best = step.log_likelihood - best.log_likelihood, step
        if gain < TOLERANCE:
            break
    return [best, *others]


def random_start(pairs: csr_array, classes: int, random: np.random.Generator) -> Mixture:
    pages, tags = (random.random((size, classes), dtype=np.float32) + 0.01 for size in pairs.shape)
    return Mixture(pages / pages.sum(), tags / tags.sum(axis=0), -math.inf)


def em_steps(pairs: csr_array, start: Mixture) -> Iterator[Mixture]:
    """The model after each step, endlessly. Only observed pairs are visited, and no posterior is stored."""
    pages, tags = start.page_and_class, start.tag_given_class
    rows, surprise = row_of_each_entry(pairs), pairs.copy()
    joint = _joint(pages, tags, rows, pairs.indices)
    while True:
        surprise.data = 1 / (joint * np.float32(pairs.nnz))
        pages, tags = pages * (surprise @ tags), tags * (surprise.T @ pages)
        tags /= tags.sum(axis=0)
        np.maximum(pages, FLOOR, out=pages)
        np.maximum(tags, FLOOR, out=tags)
        joint = _joint(pages, tags, rows, pairs.indices)
        yield Mixture(pages, tags, float(np.log(joint).mean(dtype=np.float64)))


def choose_classes(pairs: csr_array, *, seed: int = 0) -> int:
    """The number of classes by the gap statistic (Tibshirani, Walther and Hastie, 2001).

    More classes always fit better, so what counts is how much better than on the same tags dealt out at
    random. Held-out likelihood would choose one class wherever pages have only a few tags each.
    """
    random = np.random.default_rng(seed)
    shuffles = [_shuffled(pairs, random) for _ in range(min(MAX_SHUFFLES, SHUFFLED_PAIRS // pairs.nnz + 1))]
    gaps = [0.0]
    for classes in CLASS_COUNTS[1:]:
        if 2 * classes > min(pairs.shape) + 1 or max(gaps) not in gaps[-4:]:
            break
        # Real structure has deep poor optima, which would hide it in a mean.
        real = np.quantile([_trial(pairs, classes, random).log_likelihood for _ in shuffles], 0.8)
        chance = np.mean([_trial(shuffle, classes, random).log_likelihood for shuffle in shuffles])
        gaps.append(float(real - chance))
    return CLASS_COUNTS[int(np.argmax(gaps))] if max(gaps) >= LEAST_GAP else 1


def _trial(pairs: csr_array, classes: int, random: np.random.Generator) -> Mixture:
    return next(islice(em_steps(pairs, random_start(pairs, classes, random)), TRIAL_STEPS - 1, None))


def _joint(pages: Floats, tags: Floats, rows: Integers, columns: Integers) -> Floats:
    """p(page, tag) of each pair, in blocks that stay in the processor's cache."""
    joint = np.empty(len(rows), np.float32)
    size = max(1, _CACHED_NUMBERS // tags.shape[1])
    for start in range(0, len(rows), size):
        block = slice(start, start + size)
        np.einsum("pc,pc->p", pages.take(rows[block], 0), tags.take(columns[block], 0), out=joint[block])
    return joint


def _shuffled(pairs: csr_array, random: np.random.Generator) -> csr_array:
    """As many tags on each page, and each tag as often, but with no relation between them."""
    rows, columns = row_of_each_entry(pairs), random.permutation(pairs.indices)
    # A tag dealt twice to one page is dealt again, along with some others to swap with.
    for _ in range(30):
        again = np.ones(pairs.nnz, bool)
        again[np.unique(rows * pairs.shape[1] + columns, return_index=True)[1]] = False
        if not again.any():
            break
        again[random.integers(pairs.nnz, size=again.sum())] = True
        columns[again] = random.permutation(columns[again])
    return csr_array((pairs.data, columns, pairs.indptr), shape=pairs.shape)
