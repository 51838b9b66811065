"""The default keywords: noun phrases in the order that a small fitted network gives them.

A first network scores every phrase from what the parse shows. Where the page is long enough to repay it, a
second one adds its opinion of the best of them, knowing their meaning. `scripts/train_keywords.py` fits both.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from companion.methods.keywords.features import describe, describe_meaning, salience
from companion.methods.keywords.phrases import Phrase, distinct, noun_phrases
from companion.methods.keywords.plain import plain_keywords
from companion.methods.keywords.reading import Reading
from companion.methods.keywords.tokens import Tokens, spell
from companion.methods.vectors import Embed, Vectors

PARAMETERS = "ranker.json"
SHORTLIST = 30
TOKENS_WORTH_EMBEDDING = 70
OPENING_TOKENS = 130
SALIENCE_IN_A_SNIPPET = 0.5


@dataclass(frozen=True)
class Network:
    """One hidden layer, beside a linear term."""

    hidden: Vectors
    bias: Vectors
    output: Vectors
    linear: Vectors

    def __call__(self, features: Vectors) -> Vectors:
        scores: Vectors = np.tanh(features @ self.hidden + self.bias) @ self.output + features @ self.linear
        return scores


@dataclass(frozen=True)
class Ranker:
    first: Network
    second: Network


@cache
def shipped_ranker() -> Ranker:
    stages = json.loads(files(__package__).joinpath(PARAMETERS).read_text(encoding="utf8"))
    return Ranker(
        **{
            stage: Network(**{name: np.array(values, np.float32) for name, values in arrays.items()})
            for stage, arrays in stages.items()
        }
    )


def ranked_keywords(
    reading: Reading, embedder: Callable[[], Embed | None], *, limit: int, ranker: Ranker | None = None
) -> list[str]:
    """Best first, with no near-duplicates. The embedder is asked for only if the page is long enough."""
    tokens = reading.tokens
    phrases = noun_phrases(tokens) if reading.parsed else []
    if not phrases:
        return plain_keywords(reading, limit)
    ranker = ranker or shipped_ranker()
    features = describe(tokens, phrases)
    scores = ranker.first(features)
    order = np.argsort(-scores, kind="stable")
    if len(tokens) < TOKENS_WORTH_EMBEDDING:
        order = _snippet_order(phrases, scores)
    elif embed := embedder():
        best = order[:SHORTLIST]
        fuller = with_meaning(tokens, [phrases[place] for place in best], features[best], scores[best], embed)
        order[:SHORTLIST] = best[np.argsort(-scores[best] - ranker.second(fuller), kind="stable")]
    chosen = distinct((phrases[place].key for place in order), limit)
    return [phrases[order[rank]].spelling(tokens) for rank in chosen]


def _snippet_order(phrases: Sequence[Phrase], scores: Vectors) -> NDArray[np.intp]:
    """The network learnt from whole pages; on a few lines, plain salience steadies it."""
    steadied = scores + SALIENCE_IN_A_SNIPPET * np.log(salience(phrases)[:, 0] + 1e-3)
    return np.lexsort((-steadied, list(map(_is_fragment, phrases))))


def _is_fragment(phrase: Phrase) -> bool:
    """A few lines give no ground for taking a short phrase apart: `Toto Health` is not about `Health`."""
    (start, end, run), *again = phrase.occurrences
    return not again and end - start == 1 and 1 < len(run) <= 3


def with_meaning(
    tokens: Tokens, phrases: Sequence[Phrase], features: Vectors, scores: Vectors, embed: Embed
) -> Vectors:
    """What the second network reads."""
    spellings = [phrase.spelling(tokens) for phrase in phrases]
    return np.hstack([features, describe_meaning(spell(tokens[:OPENING_TOKENS]), spellings, scores, embed)])
