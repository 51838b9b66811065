"""WSET: how alike two pages are, from the chance that all their tags come from one class.

From Kang, Lee, Kim and Kim, "Measuring Web Page Similarity using Tags" (2010), section 3.4.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from companion.methods.tags import mixture
from companion.methods.tags.incidence import Floats, TagSet, incidence, vocabulary

RUNS_KEPT = 8
MAX_RESTARTS = 40
# A fit takes bounded time and memory. Tags that these limits leave out are treated as unseen.
MAX_PAIRS = 200_000
MAX_TAGS = 10_000
MAX_TAGS_OF_A_PAGE = 100


@dataclass(frozen=True)
class TagModel:
    """The mixture model from each of several starts. The first run is the best."""

    columns: dict[str, int]
    class_weights: Floats
    """p(c), runs × classes."""
    tag_given_class: Floats
    """p(tag | c), tags × runs × classes."""
    pairs: csr_array
    """The pages and tags that it was fitted to."""
    ambiguous: dict[str, bool] = field(default_factory=dict)
    """Filled in as tags are asked about."""

    @classmethod
    def fit(cls, pages: Sequence[TagSet], classes: int | None = None) -> Self:
        """Some page must have a tag. With no `classes`, their number is chosen from the data."""
        pages = _sample([list(tags)[:MAX_TAGS_OF_A_PAGE] for tags in pages if tags])
        columns = vocabulary(pages, MAX_TAGS)
        pairs = incidence(pages, columns)
        # Few pages have many poor optima, and cost little to fit again.
        restarts = min(MAX_RESTARTS, RUNS_KEPT + 20_000 // pairs.nnz)
        runs = mixture.fit(pairs, classes or mixture.choose_classes(pairs), restarts=restarts)[:RUNS_KEPT]
        weights = np.stack([run.class_weights for run in runs])
        return cls(columns, weights, np.stack([run.tag_given_class for run in runs], axis=1), pairs)

    @cached_property
    def class_given_tag(self) -> Floats:
        """p(c | tag), tags × runs × classes."""
        joint = self.tag_given_class * self.class_weights
        return np.asarray(joint / joint.sum(axis=2, keepdims=True))

    @cached_property
    def rarity(self) -> Floats:
        """Each tag's inverse document frequency."""
        return np.asarray(np.log1p(self.pairs.shape[0] / self.pairs.sum(axis=0)), dtype=np.float32)

    @cached_property
    def pages_by_tag(self) -> csr_array:
        return csr_array(self.pairs.T)

    @cached_property
    def used_together(self) -> csr_array:
        """How many pages have both of two tags."""
        return self.pages_by_tag @ self.pairs


def wset(model: TagModel, tags: TagSet, pages: csr_array, columns: dict[str, int]) -> Floats:
    """Equation 6 between a page with these tags and each of `pages`, whose tags are the `columns`.

    The product runs over the union of the two pages' tags, as it must to give the paper's table 4.
    A tag that the model has not seen favours no class, and is as likely as one that was used once.
    """
    known = np.log(model.tag_given_class[:, 0])
    logs = np.vstack([known, np.full_like(known[:1], -np.log(model.pairs.nnz + 1))])
    own = np.log(model.class_weights[0]) + logs[[model.columns.get(tag, -1) for tag in tags]].sum(axis=0)
    is_other = np.array([tag not in tags for tag in columns], dtype=np.float32)
    by_class = own + pages @ (logs[[model.columns.get(tag, -1) for tag in columns]] * is_other[:, None])
    largest = by_class.max(axis=1)
    total = largest + np.log(np.exp(np.maximum(by_class - largest[:, None], -30)).sum(axis=1))
    return np.asarray(np.exp(total / (len(tags) + pages @ is_other)))


def _sample(pages: list[TagSet]) -> list[TagSet]:
    pairs = sum(map(len, pages))
    if pairs <= MAX_PAIRS:
        return pages
    rows = np.random.default_rng(0).permutation(len(pages))[: max(1, len(pages) * MAX_PAIRS // pairs)]
    return [pages[row] for row in rows]
