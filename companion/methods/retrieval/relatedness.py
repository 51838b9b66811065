"""Judges how related two pages are."""

from companion.methods.retrieval.arrays import Scores
from companion.methods.retrieval.likeness import Comparison


def judge(comparison: Comparison) -> Scores:
    closeness = comparison.closeness()
    return closeness * (closeness > 0.2)
