"""The S-HMM's states, and how it merges them.

From Eom and Zhang, "Information extraction with S-HMM from textual data". A model of F fields starts with
2F + 1 states: f is field f, F + f is the text that follows field f, and the last is the text before any.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from companion.methods.cfp.hmm import Floats, Hmm, Symbols

SMOOTHING = 0.05


def initial_counts(paths: Sequence[tuple[Symbols, Symbols]], fields: int, classes: int) -> Hmm:
    """Step 1: λ₀, counted from pairs of word classes and labels. A label is a field's number, or -1."""
    size = 2 * fields + 1
    counts = Hmm(np.zeros(size), np.zeros((size, size)), np.zeros((size, classes)))
    for symbols, labels in paths:
        last_field = np.maximum.accumulate(np.where(labels >= 0, np.arange(len(labels)), -1))
        states = np.where(
            labels >= 0, labels, np.where(last_field >= 0, fields + labels[last_field], size - 1)
        )
        counts.initial[states[0]] += 1
        np.add.at(counts.transitions, (states[:-1], states[1:]), 1)
        np.add.at(counts.emissions, (states, symbols), 1)
    return counts


def self_organise(counts: Hmm, fields: int, *, most_states: int, threshold: float) -> Hmm:
    """Steps 2 to 4: merge the nearest two states until few enough are left, or no pair is within θ.

    A field's state is never merged, or it would lose its meaning, so at least F + 1 states remain.
    """
    while len(counts.initial) > max(most_states, fields + 1):
        model = counts.normalised(SMOOTHING)
        pairs = combinations(range(fields, len(counts.initial)), 2)
        nearest, pair = min((distance(model, *pair), pair) for pair in pairs)
        if nearest >= threshold:
            break
        counts = merge(counts, *pair)
    return counts


def fixed_structure(counts: Hmm, fields: int, states: int) -> Hmm:
    """The baseline, shaped beforehand: with fewer states, neighbouring fields share what follows them."""
    while (size := len(counts.initial)) > states:
        first = fields + (2 * fields + 1 - size) % max(1, size - fields - 1)
        counts = merge(counts, first, first + 1)
    return counts


def distance(model: Hmm, first: int, second: int) -> float:
    """The Jensen–Shannon divergence of two states' emissions, plus that of where they lead."""
    # Staying put is the same behaviour in both, though it names a different state in each.
    moves = model.transitions[[first, second]]
    moves[:, first] += moves[:, second]
    moves = np.delete(moves, second, axis=1)
    return _divergence(*model.emissions[[first, second]]) + _divergence(*moves)


def merge(counts: Hmm, kept: int, absorbed: int) -> Hmm:
    into = np.eye(len(counts.initial))
    into[absorbed, kept] = 1
    into = np.delete(into, absorbed, axis=1)
    return Hmm(counts.initial @ into, into.T @ counts.transitions @ into, into.T @ counts.emissions)


def _divergence(p: Floats, q: Floats) -> float:
    middle = (p + q) / 2
    return float(p @ np.log2(p / middle) + q @ np.log2(q / middle)) / 2
