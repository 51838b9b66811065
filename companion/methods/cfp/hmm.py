"""A discrete hidden Markov model: the forward and backward passes, Viterbi and Baum–Welch (Rabiner, 1989)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Symbols = NDArray[np.intp]


class Sample(NamedTuple):
    symbols: Symbols
    allowed: NDArray[np.bool_]
    """For each step, the states that its label permits."""


@dataclass(frozen=True)
class Hmm:
    """λ = (π, A, B). The same three tables also hold counts, which `normalised` turns into a model."""

    initial: Floats
    transitions: Floats
    emissions: Floats

    def __add__(self, other: "Hmm") -> "Hmm":
        return Hmm(
            self.initial + other.initial,
            self.transitions + other.transitions,
            self.emissions + other.emissions,
        )

    def times(self, factor: float) -> "Hmm":
        return Hmm(self.initial * factor, self.transitions * factor, self.emissions * factor)

    def normalised(self, smoothing: float = 0.0) -> "Hmm":
        tables = (table + smoothing for table in (self.initial, self.transitions, self.emissions))
        return Hmm(*(table / table.sum(axis=-1, keepdims=True) for table in tables))

    def log_likelihood(self, symbols: Symbols) -> float:
        """log P(O | λ)."""
        return float(np.log(self._forward(self.emissions.T[symbols])[1]).sum())

    def posteriors(self, symbols: Symbols) -> Floats:
        """P(state at each step | O, λ)."""
        evidence = self.emissions.T[symbols]
        alpha, scales = self._forward(evidence)
        return alpha * self._backward(evidence, scales)

    def viterbi(self, symbols: Symbols) -> list[int]:
        """The most likely sequence of states."""
        if not len(symbols):
            return []
        evidence, transitions = np.log(self.emissions.T)[symbols], np.log(self.transitions)
        best = np.log(self.initial) + evidence[0]
        came_from = np.zeros(evidence.shape, dtype=np.int16)
        for step in range(1, len(symbols)):
            ways = best[:, None] + transitions
            came_from[step] = ways.argmax(axis=0)
            best = ways.max(axis=0) + evidence[step]
        path = [int(best.argmax())]
        for step in range(len(symbols) - 1, 0, -1):
            path.append(int(came_from[step, path[-1]]))
        return path[::-1]

    def expected_counts(self, samples: Sequence[Sample]) -> tuple["Hmm", float]:
        """Baum–Welch's E step over the paths that the labels permit, and their log-likelihood."""
        counts, log_likelihood = self.times(0), 0.0
        for symbols, allowed in samples:
            evidence = self.emissions.T[symbols] * allowed
            alpha, scales = self._forward(evidence)
            beta = self._backward(evidence, scales)
            counts.initial[:] += alpha[0] * beta[0]
            counts.transitions[:] += self.transitions * (
                alpha[:-1].T @ (evidence * beta / scales[:, None])[1:]
            )
            np.add.at(counts.emissions.T, symbols, alpha * beta)
            log_likelihood += float(np.log(scales).sum())
        return counts, log_likelihood

    def baum_welch(self, samples: Sequence[Sample], *, rounds: int, prior: "Hmm") -> "Hmm":
        """`prior` holds counts that are added in every round."""
        model = self
        for _ in range(rounds):
            model = (model.expected_counts(samples)[0] + prior).normalised()
        return model

    def _forward(self, evidence: Floats) -> tuple[Floats, Floats]:
        """Each step is scaled to sum to one, so that no length underflows."""
        alpha, scales = np.empty_like(evidence), np.empty(len(evidence))
        reached = self.initial
        for step, row in enumerate(evidence):
            joint = reached * row
            scales[step] = total = joint.sum()
            alpha[step] = joint = joint / total
            reached = joint @ self.transitions
        return alpha, scales

    def _backward(self, evidence: Floats, scales: Floats) -> Floats:
        beta, scaled = np.ones_like(evidence), evidence / scales[:, None]
        for step in range(len(evidence) - 1, 0, -1):
            beta[step - 1] = self.transitions @ (scaled[step] * beta[step])
        return beta
