"""The default measure of related pages: text, tags, LSI and embeddings, weighed by a small network.

The network only orders the candidates. Whether a page is related at all is decided by plain thresholds.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from companion.methods.retrieval.arrays import Mask, Scores
from companion.methods.retrieval.bags import text_counts, word_counts
from companion.methods.retrieval.likeness import Comparison

WEIGHTS_FILE = "relatedness.json"
LEAST_CLOSENESS = 0.45
"""The embeddings' cosine, the text's, and a share for the tags, added up."""
TAGS_SHARE = 0.2
TELLING_RARITY = 10
SCORE_SPREAD = 6


class Cosines(NamedTuple):
    """With each candidate, in spaces other than that of terms. NaN where either page has no vector."""

    meaning: Scores
    latent: Scores
    topics: Scores


class Network(NamedTuple):
    """One hidden layer, beside a linear part that carries on where the hidden units level off."""

    hidden: Scores
    bias: Scores
    output: Scores
    linear: Scores

    def units(self, features: Scores) -> Scores:
        return np.tanh(features @ self.hidden + self.bias)

    def __call__(self, features: Scores) -> Scores:
        return self.units(features) @ self.output + features @ self.linear


@dataclass(frozen=True)
class Evidence:
    features: Scores
    """A row for each candidate."""
    closeness: Scores
    related: Mask

    def scores(self, network: Network | None = None) -> Scores:
        """Up to 1, in the network's order, and the higher the closer the best is. Zero if unrelated."""
        if not self.related.any():
            return np.zeros(len(self.related))
        ranks = np.where(self.related, (network or shipped_network())(self.features), -np.inf)
        return np.asarray(np.tanh(self.closeness.max()) * np.exp((ranks - ranks.max()) / SCORE_SPREAD))


@cache
def shipped_network() -> Network:
    weights = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_text(encoding="utf8"))
    return Network(*(np.array(weights[name]) for name in Network._fields))


def weigh(pair: Comparison, cosines: Cosines) -> Evidence:
    """There is at least one candidate."""
    mine, theirs = pair.mine, pair.theirs.entries
    my_words, their_words = word_counts(mine), word_counts(theirs)
    my_title, their_title = mine["title"] > 0, theirs["title"] > 0
    my_strength, their_strength = pair.saturated(my_words, their_words)
    text, tags = pair.text_cosine(), pair.cosine(mine["tag"], theirs["tag"])
    words = pair.cosine(np.log1p(my_words + mine["tag"]), np.log1p(their_words + theirs["tag"]))
    # What is unknown, as for a page saved a moment ago, is guessed from the words.
    meaning = _known(cosines.meaning, np.sqrt(words))
    latent = _known(cosines.latent, np.sqrt(words))
    topics = _known(cosines.topics, latent * ~np.isnan(cosines.topics).all())
    forward = pair.mine_in_theirs(np.log1p(my_words), their_strength, idf_power=2)
    their_title_in_mine = pair.theirs_in_mine(my_words > 0, their_title)
    absolute = [
        *(text, words, tags, meaning, latent, topics, forward),
        pair.theirs_in_mine(my_strength, np.log1p(their_words)),
        pair.theirs_in_mine(my_strength, their_title),
        pair.mine_in_theirs(my_title, their_strength),
        pair.mine_in_theirs(my_title, their_words > 0),
        pair.mine_in_theirs(my_title, theirs["tag_words"]),
        pair.theirs_in_mine(mine["tag_words"], their_title),
        pair.cosine(my_title + mine["tag_words"], their_title + theirs["tag_words"]),
        pair.mine_in_theirs(mine["tag"], theirs["tag"], idf_power=2),
    ]
    relative = [words, meaning, forward, their_title_in_mine]
    sizes = [
        np.log1p(pair.theirs.sums(part)) for part in (text_counts(theirs), theirs["title"], theirs["tag"])
    ]
    features = [
        *map(np.sqrt, absolute),
        *(values / max(values.max(), 1e-9) for values in relative),
        *(values - values.mean() for values in sizes),
        # How far tags and text can be trusted depends on how much there is of each.
        *(
            np.full(len(text), np.tanh(part.sum() / half))
            for part, half in ((mine["tag"], 10), (mine["body"], 100))
        ),
    ]
    closeness = _closeness(pair, cosines, text=text, tags=tags, words=words)
    return Evidence(np.column_stack(features), closeness, closeness >= LEAST_CLOSENESS)


def _closeness(pair: Comparison, cosines: Cosines, *, text: Scores, tags: Scores, words: Scores) -> Scores:
    """One common tag may be only `to read`, but a rare one, or several, say something by themselves."""
    mine, theirs = pair.mine, pair.theirs.entries
    textless = (pair.theirs.sums(text_counts(theirs)) == 0) | (not text_counts(mine).any())
    tags_speak = textless | (pair.products(mine["tag"], theirs["tag"]) > 1)
    meaning = _known(cosines.meaning, np.sqrt(np.where(tags_speak, words, text)))
    rarity = np.minimum(pair.shared_rarity(mine["tag"], theirs["tag"]) / TELLING_RARITY, 1)
    return np.asarray(meaning + text + TAGS_SHARE * (tags + 2 * rarity))


def _known(values: Scores, otherwise: Scores) -> Scores:
    return np.clip(np.where(np.isnan(values), otherwise, values), 0, 1)
