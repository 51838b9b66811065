"""Turns the evidence for a tag into the chance that the user wants it: a network with one hidden layer.

The shipped weights come from several people's bookmarks (`scripts/train_tag_ranker.py`). Each library then
carries on the same training with its own.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

import numpy as np

from companion.methods.tags.evidence import Columns
from companion.methods.tags.incidence import Floats

PARAMETERS = "ranker.json"
HIDDEN_UNITS = 48
BATCH = 256
EPOCHS = 8
LEARNING_RATE = 0.003
# How strongly training is held to where it began: to zero, or to the shipped weights.
FIRST_RESTRAINT = 5e-4
PERSONAL_RESTRAINT = 6e-3


class Lesson(NamedTuple):
    """The evidence for some tags on one page, and which of them the user gave it."""

    features: Columns
    given: list[bool]


class Weights(NamedTuple):
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    linear: Floats
    bias: Floats

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The hidden units, and the chances."""
        units = np.maximum(inputs @ self.hidden + self.hidden_bias, 0)
        return units, (1 + np.tanh((units @ self.output + inputs @ self.linear + self.bias) / 2)) / 2

    def gradient(self, inputs: Floats, given: Floats) -> "Weights":
        """Of the mean cross-entropy."""
        units, chances = self.forward(inputs)
        error = (chances - given) / len(given)
        back = np.outer(error, self.output) * (units > 0)
        return Weights(
            inputs.T @ back, back.sum(axis=0), units.T @ error, inputs.T @ error, error.sum()[None]
        )


@dataclass(frozen=True)
class Ranker:
    features: list[str]
    mean: Floats
    spread: Floats
    weights: Weights

    def __call__(self, features: Columns) -> Floats:
        return self.weights.forward(self._inputs([features]))[1]

    @classmethod
    def trained(cls, lessons: Sequence[Lesson]) -> Self:
        names = list(lessons[0].features)
        values = _stacked([lesson.features for lesson in lessons], names)
        hidden = np.random.default_rng(0).normal(0, len(names) ** -0.5, (len(names), HIDDEN_UNITS))
        zeros = [np.zeros(size, np.float32) for size in (HIDDEN_UNITS, HIDDEN_UNITS, len(names))]
        rarely = np.full(1, -3, np.float32)
        start = Weights(hidden.astype(np.float32), zeros[0], zeros[1], zeros[2], rarely)
        anchor = start._replace(hidden=np.zeros_like(start.hidden))
        blank = cls(names, values.mean(axis=0), values.std(axis=0) + 1e-3, start)
        return blank._descend(lessons, anchor, FIRST_RESTRAINT)

    def adapted(self, lessons: Sequence[Lesson]) -> Self:
        return self._descend(lessons, self.weights, PERSONAL_RESTRAINT)

    def to_json(self) -> str:
        arrays = {"mean": self.mean, "spread": self.spread, **self.weights._asdict()}
        rounded = {name: values.astype(float).round(4).tolist() for name, values in arrays.items()}
        return json.dumps({"features": self.features, **rounded}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        data = json.loads(text)
        mean, spread, *weights = (np.array(data[n], np.float32) for n in ("mean", "spread", *Weights._fields))
        return cls(data["features"], mean, spread, Weights(*weights))

    def _inputs(self, pages: Sequence[Columns]) -> Floats:
        # A page unlike any that was trained on must not push the network far past what it knows.
        return np.asarray(np.clip((_stacked(pages, self.features) - self.mean) / self.spread, -8, 8))

    def _descend(self, lessons: Sequence[Lesson], anchor: Weights, restraint: float) -> Self:
        """Adam, with a rate that falls to zero."""
        inputs = self._inputs([lesson.features for lesson in lessons])
        given = np.concatenate([lesson.given for lesson in lessons]).astype(np.float32)
        weights = Weights(*(values.copy() for values in self.weights))
        moments = [(np.zeros_like(values), np.zeros_like(values)) for values in weights]
        random, steps = np.random.default_rng(0), EPOCHS * len(given) // BATCH
        for step in range(steps):
            batch = random.integers(len(given), size=BATCH)
            slopes = weights.gradient(inputs[batch], given[batch])
            for values, slope, held_to, (mean, square) in zip(weights, slopes, anchor, moments, strict=True):
                slope += restraint * (values - held_to)
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                values -= LEARNING_RATE * (1 - step / steps) * mean / (np.sqrt(square) + 1e-7)
                # Weights that decay into subnormal numbers would slow every later step.
                values[np.abs(values) < 1e-8] = 0
        return replace(self, weights=weights)


@cache
def shipped_ranker() -> Ranker:
    return Ranker.from_json(files(__package__).joinpath(PARAMETERS).read_bytes())


def _stacked(pages: Sequence[Columns], names: Sequence[str]) -> Floats:
    return np.vstack([np.array([page[name] for name in names], np.float32).T for page in pages])
