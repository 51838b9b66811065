"""Induces one field's weighted rules from labelled pages, by maximum likelihood."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from companion.methods.cfp.hmm import Floats

_STIFFNESS = 1.5
# A few corrections may teach new words freely, but should hardly move what all calls have in common.
_ADAPTING_STIFFNESS = (20, 0.1)
_FEWEST_PAGES = 4
_SMALLEST_WEIGHT = 0.02
_WORDLESS_WEIGHT = 0.5
_ABSENT_WEIGHT = 0.15


class Choice(NamedTuple):
    """One page's candidates for a field. Labels give values, so several may be right, or none."""

    cues: list[list[str]]
    right: list[bool]


def induce(choices: Sequence[Choice], prior: dict[str, float]) -> dict[str, float]:
    """Each weight is drawn towards its value in `prior`, or towards zero."""
    choices = [choice for choice in choices if choice.cues]
    if not choices:
        return prior
    pages = Counter(cue for choice in choices for cue in {cue for cues in choice.cues for cue in cues})
    fewest = 1 if prior else _FEWEST_PAGES
    names = sorted({"always", *prior, *(cue for cue, count in pages.items() if count >= fewest)})
    matrix = _matrix([cues for choice in choices for cues in choice.cues], names)
    sizes = np.array([len(choice.right) for choice in choices])
    right = np.concatenate([choice.right for choice in choices])
    page = np.repeat(np.arange(len(choices)), sizes)
    centre = np.array([prior.get(name, 0.0) for name in names])
    wordless = np.array([not name.startswith("w:") for name in names])
    stiffness = np.where(wordless, *_ADAPTING_STIFFNESS) if prior else _STIFFNESS
    unstated = np.bincount(page, right) == 0

    def loss_at(scores: Floats) -> tuple[float, Floats]:
        """Each page counts as it is, and a little without its right answers, to learn absence too."""
        odds = np.exp(np.clip(scores, -60, 60))
        good = np.bincount(page, odds * right) + unstated
        wrong = np.bincount(page, odds * ~right) + 1
        every = good + wrong - unstated
        loss = np.log(every / good).sum() + _ABSENT_WEIGHT * np.log(wrong).sum()
        return loss, odds * (1 / every[page] - right / good[page] + _ABSENT_WEIGHT * ~right / wrong[page])

    def objective(weights: Floats) -> tuple[float, Floats]:
        # The rules must also work with no word known, as on a page in another language.
        (full, slope), (bare, bare_slope) = loss_at(matrix @ weights), loss_at(matrix @ (weights * wordless))
        moved = weights - centre
        gradient = (
            matrix.T @ slope + _WORDLESS_WEIGHT * wordless * (matrix.T @ bare_slope) + stiffness * moved
        )
        return full + _WORDLESS_WEIGHT * bare + (stiffness * moved) @ moved / 2, gradient

    fitted = optimize.minimize(objective, centre, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    weights = zip(names, fitted.round(2).tolist(), strict=True)
    return {name: weight for name, weight in weights if abs(weight) >= _SMALLEST_WEIGHT}


def _matrix(rows: Sequence[Sequence[str]], names: Sequence[str]) -> sparse.csr_array:
    column = {name: number for number, name in enumerate(names)}
    listed = [[column["always"], *(column[cue] for cue in cues if cue in column)] for cues in rows]
    columns = np.concatenate(listed)
    starts = np.cumsum([0, *map(len, listed)])
    return sparse.csr_array((np.ones(len(columns)), columns, starts), shape=(len(rows), len(names)))
