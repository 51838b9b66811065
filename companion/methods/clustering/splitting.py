"""Splits pages by any of the methods, and judges whether they are worth splitting."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from companion.methods.clustering.groups import Labels, largest_first, membership
from companion.methods.clustering.likeness import Likeness
from companion.methods.clustering.matching import Matching
from companion.methods.clustering.reallocation import reallocate
from companion.methods.clustering.single_link import single_link
from companion.methods.clustering.spectral import Graph
from companion.methods.clustering.weights import Columns, count_terms, idf, weigh
from companion.methods.text.terms import terms
from companion.methods.vectors import Vectors

FEWEST_PAGES = 8
PAPERS_COUNT = 2
PAPERS_METHODS = {"matching-factor": reallocate, "single-link": single_link}

Objection = Literal["few", "blank", "uniform"]


@dataclass(frozen=True)
class Split:
    labels: Labels
    """The largest group is number zero."""
    profiles: Vectors
    """For the map: a short row for each page, alike where the pages are."""
    objection: Objection | None = None
    """Why the pages were left as one group."""


def split(
    texts: Sequence[str],
    meanings: Vectors,
    *,
    count: int | None = None,
    method: str = "default",
    rejected_terms: Collection[str] = (),
) -> Split:
    """A given count, which is at most the number of pages, is honoured. The paper's methods choose two."""
    whole = np.zeros(len(texts), dtype=np.intp)
    if len(texts) < (2 if count else FEWEST_PAGES):
        return Split(whole, np.zeros((len(texts), 1), np.float32), None if count else "few")
    likeness = Likeness(texts, meanings)
    graph = Graph(likeness.among_sample(), most_groups=count or 0)
    sampled = graph.split(count) if count else graph.best_split()
    groups = membership(sampled, sampled.max() + 1)
    blended = likeness.to_blends(np.hstack([groups / groups.sum(axis=0), graph.coordinates]))
    pull, profiles = np.hsplit(blended.astype(np.float32), [groups.shape[1]])
    if not count and likeness.is_blank():
        return Split(whole, profiles, "blank")
    if not count and likeness.is_uniform(sampled):
        return Split(whole, profiles, "uniform")
    if method in PAPERS_METHODS:
        labels = PAPERS_METHODS[method](as_the_paper_reads(texts, rejected_terms), count or PAPERS_COUNT)
    else:
        labels = pull.argmax(axis=1)
        labels[likeness.sample] = sampled
    return Split(largest_first(labels), profiles)


def as_the_paper_reads(
    texts: Sequence[str], rejected_terms: Collection[str], *, factor: bool = True
) -> Matching:
    """The paper does not say how it weighs a term, so this is the usual tf·idf."""
    counts = count_terms(
        ([term for term in terms(text) if term not in rejected_terms] for text in texts), Columns()
    )
    return Matching(weigh(counts, idf(counts)), factor=factor)
