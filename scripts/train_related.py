#!/usr/bin/env python3
"""Fits the network that orders related pages, by LambdaRank (Burges, Ragno and Le, 2006).

Real libraries are unlike the data sets, so it learns from each three times: as it is, with half of its
pages cut down to their titles, and with a few broad tags such as one person gives. The pages that the
evaluation asks about are never learned from.
"""

import argparse
import json
import random
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np

from companion.library.core import Library
from companion.library.index.nearby import meanings_of, nearby
from companion.library.lookup import page_at
from companion.library.related.fusion import evidence_for
from companion.methods import retrieval
from companion.methods.retrieval.arrays import Mask, Scores, best
from companion.methods.retrieval.relatedness import WEIGHTS_FILE, Evidence, Network
from evaluation.common import Record, bookmark_from, library_of, print_table, sets_in
from evaluation.related import FIELDS, held_out
from evaluation.search import DEPTH, GAINS
from store.records import Bookmark

LEARNED_FROM, LEARNED_FROM_VARIANT = 8000, 700
BROAD_TAGS = 30
UNITS, EPOCHS, BATCH = 24, 10, 64
STEP, DECAY = 0.02, 5e-4


class Example(NamedTuple):
    evidence: Evidence
    relevant: Mask
    ideal: float
    """The gain of a perfect answer."""


def examples(library: Library, pages: Sequence[Record], asked: Iterable[Record]) -> list[Example]:
    ids = {record["url"]: page_at(library, record["url"]).id for record in pages}
    made = []
    for record in asked:
        page = page_at(library, record["url"])
        if len((near := nearby(library, page, meanings_of(library, [page])[0])).ids):
            relevant = np.isin(near.ids, [ids[url] for url in record["related"]])
            made.append(
                Example(evidence_for(library, page, near), relevant, sum(GAINS[: len(record["related"])]))
            )
    return made


def gather(pages: Sequence[Record]) -> tuple[list[Example], list[Example]]:
    """Examples to learn from, and examples to test on."""
    draw, tested = random.Random(1), held_out(pages)
    tested_urls = {page["url"] for page in tested}
    rest = [page for page in pages if page["related"] and page["url"] not in tested_urls]
    draw.shuffle(rest)
    with library_of(bookmark_from(page, *FIELDS) for page in pages) as library:
        learned, tests = examples(library, pages, rest[:LEARNED_FROM]), examples(library, pages, tested)
    cut_down = [bookmark_from(page, *draw.choice([FIELDS, ["title"]])) for page in pages]
    for variant in cut_down, _broadly_tagged(pages, draw):
        with library_of(variant) as library:
            learned += examples(library, pages, draw.sample(rest, min(LEARNED_FROM_VARIANT, len(rest))))
    return learned, tests


def _broadly_tagged(pages: Sequence[Record], draw: random.Random) -> list[Bookmark]:
    """Most pages get a tag for their subject, and some another that says nothing of it, like `to read`."""
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    words = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=5)
    vectors = words.fit_transform(f"{page['title']} {page['text']}" for page in pages)
    tagged = [bookmark_from(page, "title", "text") for page in pages]
    for page, subject in zip(tagged, KMeans(BROAD_TAGS, random_state=0).fit_predict(vectors), strict=True):
        page.tags = [f"subject{subject}", f"mark{draw.randrange(BROAD_TAGS)}"][: draw.randrange(3)]
    return tagged


def fit(learned: Sequence[Example]) -> Network:
    """Adam on standardised features, whose scaling is then folded into the weights."""
    learned = [example for example in learned if example.relevant.any()]
    every = np.vstack([example.evidence.features for example in learned])
    centre, spread, width = every.mean(axis=0), every.std(axis=0) + 1e-3, every.shape[1]
    draw = np.random.default_rng(0)
    network = Network(
        draw.normal(0, width**-0.5, (width, UNITS)), np.zeros(UNITS), np.zeros(UNITS), np.zeros(width)
    )
    firsts, seconds = ([np.zeros_like(part) for part in network] for _ in range(2))
    batches = [
        b
        for _ in range(EPOCHS)
        for b in np.array_split(draw.permutation(len(learned)), len(learned) // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        slopes = [
            _slopes(network, (learned[i].evidence.features - centre) / spread, learned[i]) for i in batch
        ]
        for part, first, second, *each in zip(network, firsts, seconds, *slopes, strict=True):
            slope = np.mean(each, axis=0) + DECAY * part
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            part -= STEP * (1 - step / len(batches)) * first / (np.sqrt(second / (1 - 0.99**step)) + 1e-8)
    hidden = network.hidden / spread[:, None]
    return Network(hidden, network.bias - centre @ hidden, network.output, network.linear / spread)


def _slopes(network: Network, features: Scores, example: Example) -> Network:
    """Each pair of a relevant page and another pulls by how much nDCG would change if they swapped places."""
    scores, relevant = network(features), example.relevant
    ranks = np.argsort(np.argsort(-scores))
    gains = (ranks < 1.5 * DEPTH) / np.log2(ranks + 2) / example.ideal
    swaps = np.abs(gains[relevant, None] - gains[~relevant])
    pulls = swaps / (1 + np.exp(scores[relevant, None] - scores[~relevant]))
    by_score = np.zeros(len(scores))
    by_score[relevant], by_score[~relevant] = -pulls.sum(axis=1), pulls.sum(axis=0)
    units = network.units(features)
    by_unit = np.outer(by_score, network.output) * (1 - units**2)
    return Network(features.T @ by_unit, by_unit.sum(axis=0), units.T @ by_score, features.T @ by_score)


def ndcg(network: Network, tests: Sequence[Example]) -> float:
    found = [test.relevant[best(test.evidence.scores(network), DEPTH)] for test in tests]
    return mean(
        float(hits @ GAINS[: len(hits)]) / test.ideal for hits, test in zip(found, tests, strict=True)
    )


def train(data: Path) -> None:
    sets = {name: gather(pages) for name, pages in sets_in(data / "related").items()}
    networks = {f"{name} only": fit(learned) for name, (learned, _) in sets.items()}
    shipped = networks["all"] = fit([example for learned, _ in sets.values() for example in learned])
    rows = [
        [name, *(ndcg(network, tests) for _, tests in sets.values())] for name, network in networks.items()
    ]
    print_table("nDCG@10 on held-out pages", ["learned from", *sets], rows)
    weights = {name: part.round(4).tolist() for name, part in shipped._asdict().items()}
    Path(str(files(retrieval) / WEIGHTS_FILE)).write_text(json.dumps(weights) + "\n", encoding="utf8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of data sets")
    train(parser.parse_args().data)
