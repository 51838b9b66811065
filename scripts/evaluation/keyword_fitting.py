"""Fits the keyword ranker's networks. Training ships the result; the evaluation fits on folds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np
from nltk.stem import PorterStemmer
from numpy.typing import NDArray
from scipy.optimize import minimize

from companion.library.keywords.extraction import words_of
from companion.library.models import Models
from companion.methods.keywords.features import describe
from companion.methods.keywords.phrases import Phrase, noun_phrases
from companion.methods.keywords.ranker import SHORTLIST, TOKENS_WORTH_EMBEDDING, Network, Ranker, with_meaning
from companion.methods.keywords.reading import Reading, read
from companion.methods.vectors import Embed, Vectors
from evaluation.common import Record, bookmark_from, sets_in

HIDDEN = 12
PENALTY = 0.015
ITERATIONS = 80
_stem = cache(PorterStemmer().stem)


@dataclass(frozen=True)
class Example:
    set_name: str
    record: Record
    reading: Reading
    phrases: list[Phrase]
    features: Vectors
    right: Vectors
    """One for each phrase that people gave as a keyword."""


def stemmed(phrase: str) -> str:
    """The form in which keywords are compared, as is usual for these sets."""
    return " ".join(map(_stem, re.findall(r"[^\W_]+", phrase.lower())))


def examples_in(data: Path, models: Models) -> list[Example]:
    examples = []
    for name, records in sets_in(data / "keywords").items():
        pages = [words_of(bookmark_from(record, "title", "text")) for record in records]
        for record, reading in zip(records, read(pages, models.parser), strict=True):
            examples.append(_example(name, record, reading))
    return examples


def _example(set_name: str, record: Record, reading: Reading) -> Example:
    phrases = noun_phrases(reading.tokens) if reading.parsed else []
    gold = set(map(stemmed, record["gold"]))
    right = np.array([stemmed(phrase.spelling(reading.tokens)) in gold for phrase in phrases], np.float32)
    features = describe(reading.tokens, phrases) if phrases else right
    return Example(set_name, record, reading, phrases, features, right)


def fit_ranker(examples: Sequence[Example], embed: Embed) -> Ranker:
    usable = [example for example in examples if example.right.any()]
    first = _fit([(example.set_name, example.features, example.right) for example in usable])
    shortlists = []
    for example in usable:
        tokens, scores = example.reading.tokens, first(example.features)
        best = np.argsort(-scores, kind="stable")[:SHORTLIST]
        if len(tokens) >= TOKENS_WORTH_EMBEDDING and example.right[best].any():
            phrases = [example.phrases[place] for place in best]
            features = with_meaning(tokens, phrases, example.features[best], scores[best], embed)
            shortlists.append((example.set_name, features, example.right[best]))
    return Ranker(first, _fit(shortlists))


def _fit(pages: Sequence[tuple[str, Vectors, Vectors]]) -> Network:
    """Minimises the cross-entropy of a softmax over each page's phrases, with each set counting alike."""
    sets = Counter(name for name, _, _ in pages)
    weights = np.array([1 / sets[name] / len(sets) for name, _, _ in pages], np.float32)
    sizes = [len(right) for _, _, right in pages]
    starts = np.cumsum([0, *sizes[:-1]])
    wanted = np.concatenate([right / right.sum() for _, _, right in pages]) * np.repeat(weights, sizes)
    raw = np.vstack([features for _, features, _ in pages])
    mean, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-3
    rows = (raw - mean) / spread
    width = rows.shape[1]

    def network(flat: NDArray[np.float64]) -> Network:
        hidden, bias, output, linear = np.split(
            flat.astype(np.float32), np.cumsum([width * HIDDEN, HIDDEN, HIDDEN])
        )
        return Network(hidden.reshape(width, HIDDEN), bias, output, linear)

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        net = network(flat)
        active = np.tanh(rows @ net.hidden + net.bias)
        scores = active @ net.output + rows @ net.linear
        totals = np.add.reduceat(np.exp(scores), starts)
        error = np.exp(scores) * np.repeat(weights / totals, sizes) - wanted
        inner = (1 - active**2) * error[:, None] * net.output
        gradient = np.concatenate([(rows.T @ inner).ravel(), inner.sum(axis=0), error @ active, error @ rows])
        value = weights @ np.log(totals) - wanted @ scores + PENALTY * flat @ flat / 2
        return float(value), gradient + PENALTY * flat

    start = np.random.default_rng(0).normal(0, 0.05, (width + 2) * HIDDEN + width)
    net = network(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": ITERATIONS}).x)
    # The scaling goes into the weights, so that the product needs none.
    hidden = net.hidden / spread[:, None]
    return Network(hidden, net.bias - mean @ hidden, net.output, net.linear / spread)


def remembering(models: Models) -> Embed:
    """The embedder, which reads each text only once however many folds there are."""
    embed = models.embedder()
    assert embed is not None
    known: dict[str, Vectors] = {}

    def recall(texts: Sequence[str], *, max_tokens: int = 256) -> Vectors:
        new = [text for text in texts if text not in known]
        known.update(zip(new, embed(new, max_tokens=max_tokens), strict=True))
        return np.array([known[text] for text in texts])

    return cast(Embed, recall)
