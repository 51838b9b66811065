"""Tells a tag's senses apart by the classes that the tags beside it fall in.

One run of EM draws some of its borders by chance, so every comparison here is a mean over several runs.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from companion.methods.tags.incidence import Floats, Integers, TagSet, incidence
from companion.methods.tags.wset import TagModel

COMPANIONS_SHOWN = 3
LEAST_PAGES = 2
PAGES_TO_JUDGE_A_TAG = 300


class Strictness(NamedTuple):
    """What it takes for groups of a tag's pages to be senses."""

    agreement: float
    """Two groups agree less than this."""
    share: float
    """Each has this share of the pages."""
    cohesion: float
    """And some other tag is on this share of its own, or no name for it would mean anything."""

    def is_cohesive(self, with_companion: float, pages: int) -> bool:
        return with_companion >= max(LEAST_PAGES, self.cohesion * pages)


FOR_BROWSING = Strictness(agreement=0.4, share=0.04, cohesion=0.15)
# Keeping two pages apart takes more: unrelated meanings, and not merely two sides of one subject.
FOR_CLASHING = Strictness(agreement=0.1, share=0.2, cohesion=0.4)


class Agreement(NamedTuple):
    topics: Floats
    """Σc √(p(c|P) p(c|Q)), from 0 to 1. NaN where either page has no tag that the model knows."""
    clash: NDArray[np.bool_]
    """The pages share a tag, but use it in different senses."""


class Sense(NamedTuple):
    companions: list[str]
    """The tags that set it apart, commonest first. No two senses have one in common."""
    pages: list[int]
    """Places in the sequence that was given."""


def agreement(model: TagModel, tags: TagSet, pages: Sequence[TagSet]) -> Agreement:
    """How far each page's tags agree with these."""
    own, theirs = incidence([tags], model.columns), incidence(pages, model.columns)
    topics = _profiles(model, theirs) @ _profiles(model, own)[0]
    topics[(np.diff(theirs.indptr) == 0) | (own.nnz == 0)] = np.nan
    clash = _clashes(model, tags, pages)
    topics[clash] = 0
    return Agreement(topics, clash)


def senses(model: TagModel, tag: str, pages: Sequence[TagSet]) -> list[Sense]:
    """Groups the pages that have a tag, largest sense first. A tag with a single sense gives none.

    A page whose other tags say nothing of its sense, or that is nearly alone in it, is in no group.
    """
    others = [[other for other in tags if other != tag] for tags in pages]
    groups = _groups(model, incidence(others, model.columns), FOR_BROWSING)
    uses = [Counter(other for row in rows for other in others[row]) for rows in groups]
    named = [Sense(_own(used, uses), rows.tolist()) for rows, used in zip(groups, uses, strict=True)]
    found = [
        sense
        for sense, used in zip(named, uses, strict=True)
        if sense.companions and FOR_BROWSING.is_cohesive(used[sense.companions[0]], len(sense.pages))
    ]
    return found if len(found) > 1 else []


def _profiles(model: TagModel, pages: csr_array) -> Floats:
    """√p(c | page) of all runs in a row of unit length. Rare tags say most of what a page is about."""
    runs, classes = model.class_weights.shape
    weighted = csr_array((model.rarity[pages.indices], pages.indices, pages.indptr), shape=pages.shape)
    mass = weighted @ model.class_given_tag.reshape(-1, runs * classes)
    return np.asarray(np.sqrt(mass / np.maximum(mass.sum(axis=1, keepdims=True), 1e-12)))


def _clashes(model: TagModel, tags: TagSet, pages: Sequence[TagSet]) -> NDArray[np.bool_]:
    """All that two pages share is ambiguous, the rest falls in different classes, and no page links them."""
    shared = [[tag for tag in page if tag in tags] for page in pages]
    sharing = [row for row, both in enumerate(shared) if both]
    mine = incidence(([tag for tag in tags if tag not in pages[row]] for row in sharing), model.columns)
    theirs = incidence(([tag for tag in pages[row] if tag not in tags] for row in sharing), model.columns)
    agreed = np.einsum("pc,pc->p", _profiles(model, mine), _profiles(model, theirs))
    apart = np.flatnonzero((agreed > 0) & (agreed < FOR_CLASHING.agreement))
    clash = np.zeros(len(pages), bool)
    if len(apart):
        links = (mine[apart] @ model.used_together).multiply(theirs[apart]).sum(axis=1)
        for row in (sharing[place] for place in apart[links == 0]):
            clash[row] = all(_is_ambiguous(model, tag) for tag in shared[row])
    return clash


def _is_ambiguous(model: TagModel, tag: str) -> bool:
    if tag in model.columns and tag not in model.ambiguous:
        column = model.columns[tag]
        rows = model.pages_by_tag[[column]].indices
        others = model.pairs[rows[:: 1 + len(rows) // PAGES_TO_JUDGE_A_TAG]]
        others.data[others.indices == column] = 0
        others.eliminate_zeros()
        model.ambiguous[tag] = len(_groups(model, others, FOR_CLASHING)) > 1
    return model.ambiguous.get(tag, False)


def _groups(model: TagModel, pages: csr_array, strictness: Strictness) -> list[Integers]:
    """Rows by their class in the best run; then average linkage joins what the other runs do not part."""
    telling = np.flatnonzero(np.diff(pages.indptr))
    profiles = _profiles(model, pages[telling])
    best_class = profiles[:, : model.class_weights.shape[1]].argmax(axis=1)
    groups = [telling[best_class == each] for each in np.unique(best_class)]
    sums = [profiles[best_class == each].sum(axis=0) for each in np.unique(best_class)]
    while len(groups) > 1:
        centres = np.stack(sums) / np.array([[len(group)] for group in groups])
        agreed = np.triu(centres @ centres.T, 1)
        first, second = divmod(int(agreed.argmax()), len(groups))
        if agreed[first, second] < strictness.agreement:
            break
        groups[first] = np.union1d(groups[first], groups.pop(second))
        sums[first] += sums.pop(second)
    return [
        group
        for group in sorted(groups, key=len, reverse=True)
        if len(group) >= strictness.share * len(telling)
        and strictness.is_cohesive(pages[group].sum(axis=0).max(), len(group))
    ]


def _own(used: Counter[str], everywhere: Sequence[Counter[str]]) -> list[str]:
    """The commonest of the tags that go with one sense more than with all the others together."""
    own = [tag for tag, count in used.items() if 2 * count > sum(uses[tag] for uses in everywhere)]
    return sorted(own, key=lambda tag: (-used[tag], tag))[:COMPANIONS_SHOWN]
