"""The HMM's observations: word classes, from weighted rules over each phrase's cues.

A rule says "this cue counts so much for that field". A page's phrases compete for each field, with "the page
does not state it" as a rival. A phrase's class is the field that it is likeliest to be and how likely; the
text between two phrases is classed by its layout.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from companion.methods.cfp.hmm import Floats, Symbols
from companion.methods.cfp.phrases.phrase import Phrase, Sort, band
from companion.methods.cfp.reading import Reading

# The HMM's fields, in the order that calls usually give them, and the sort of phrase that fills each.
SORTS: dict[str, Sort] = {
    "name": "name",
    "acronym": "acronym",
    "dates": "date",
    "location": "place",
    "abstract": "date",
    "paper": "date",
    "notification": "date",
    "camera_ready": "date",
}
_STRENGTHS = (0.03, 0.15, 0.3, 0.5, 0.7, 0.9)
_LAYOUTS = ("punctuation", "words", "prose", "line", "block", "heading")
_CLASSES = (
    *_LAYOUTS,
    *(f"other {sort}" for sort in dict.fromkeys(SORTS.values())),
    *(f"{field} {strength}" for field in SORTS for strength in range(1, len(_STRENGTHS) + 1)),
)
CLASSES = {name: number for number, name in enumerate(_CLASSES)}

Rules = dict[str, dict[str, float]]
"""For each field, each cue's weight."""


@dataclass(frozen=True)
class Observed:
    symbols: Symbols
    steps: Symbols
    """For each phrase, its place among the symbols."""
    strengths: Floats
    """For each phrase and field, the chance that the rules give it."""


def observe(reading: Reading, rules: Rules) -> Observed:
    strengths = np.zeros((len(reading.phrases), len(SORTS)))
    for column, (field, sort) in enumerate(SORTS.items()):
        rows = [row for row, phrase in enumerate(reading.phrases) if phrase.sort == sort]
        if rows:
            strengths[rows, column] = _chances([reading.phrases[row] for row in rows], rules[field])
    names = list(SORTS)
    symbols, steps, reached = [], [], 0
    for phrase, best, strength in zip(
        reading.phrases, strengths.argmax(1), strengths.max(1).tolist(), strict=True
    ):
        if phrase.start > reached:
            symbols.append(CLASSES[_layout(reading, reached, phrase.start)])
        steps.append(len(symbols))
        level = band(strength, *_STRENGTHS)
        symbols.append(CLASSES[f"{names[best]} {level}" if level else f"other {phrase.sort}"])
        reached = max(reached, phrase.end)
    return Observed(np.array(symbols, dtype=np.intp), np.array(steps, dtype=np.intp), strengths)


def _chances(phrases: Sequence[Phrase], weights: dict[str, float]) -> Floats:
    """Mentions of one value pool their chances, and the best of them carries the whole."""
    scores = np.array([_score(phrase.cues, weights) for phrase in phrases])
    top = max(scores.max(), 0)
    odds = np.exp(np.maximum(scores - top, -50))
    chances: Floats = odds / (odds.sum() + np.exp(-top))
    same: dict[str, list[int]] = defaultdict(list)
    for row, phrase in enumerate(phrases):
        same[phrase.key].append(row)
    for rows in same.values():
        if len(rows) > 1:
            chances[rows] *= chances[rows].sum() / chances[rows].max()
    return chances


def _score(cues: Iterable[str], weights: dict[str, float]) -> float:
    return sum(filter(None, map(weights.get, cues))) + weights.get("always", 0.0)


def _layout(reading: Reading, start: int, end: int) -> str:
    between = reading.page.text[start:end]
    if "\n" in between:
        line = reading.page.line_at(end)
        return "heading" if line.heading else "block" if line.opens_block else "line"
    return _LAYOUTS[band(len(between), 4, 40)]
