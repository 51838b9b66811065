"""How a split's time and memory grow, beside scikit-learn's TF-IDF and k-means on the same pages."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from evaluation.common import print_table
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer

from companion.library.core import Library
from companion.library.organise.preview import MOST_PAGES_FOR_THE_PAPER, Method, preview_split
from companion.library.organise.sources import Source
from companion.library.saving import merge_all
from companion.methods.addresses import identify
from companion.methods.retrieval.meanings import DIMENSIONS, quantise
from store.database import writing
from store.derived import index
from store.records import Bookmark

TOPICS, VOCABULARY, WORDS_IN_A_PAGE = 12, 30_000, 70
FOLDER = ("Everything",)
RUNS: tuple[tuple[int, Sequence[Method]], ...] = (
    (1_000, ("default", "matching-factor", "single-link")),
    (MOST_PAGES_FOR_THE_PAPER, ("default", "matching-factor", "single-link")),
    (20_000, ("default",)),
)


def report() -> None:
    rows = []
    for size, methods in RUNS:
        with _library(size) as (library, texts):
            library.models.embedder()
            stock = _seconds(partial(_k_means, texts))
            for method in methods:
                run = partial(preview_split, library, Source(folder=FOLDER), method=method)
                seconds = _seconds(run)
                rows.append(
                    [f"{size:,}", method, f"{seconds:.2f}", f"{seconds / stock:.1f}", _megabytes(run)]
                )
    header = ["pages", "method", "CPU seconds", "× k-means with the count given", "peak MB"]
    print_table("A split with its count, names and map", header, rows)


@contextmanager
def _library(size: int) -> Iterator[tuple[Library, list[str]]]:
    """Made-up words and embeddings in overlapping topics, so that no time goes on analysis."""
    random = np.random.default_rng(size)
    letters = np.array(list("etaoinshrdlcumwfgypb"))
    words = np.array(["".join(random.choice(letters, random.integers(3, 11))) for _ in range(VOCABULARY)])
    topics = random.integers(TOPICS, size=size)
    ranks = random.zipf(1.2, (size, WORDS_IN_A_PAGE))
    on_topic = random.random(ranks.shape) < 0.3
    drawn = words[(ranks + on_topic * (topics[:, None] + 1) * 1000) % VOCABULARY].tolist()
    pages = [
        Bookmark(
            url=f"https://example.org/{n}", title=" ".join(row[:8]), text=" ".join(row[8:]), folders=[FOLDER]
        )
        for n, row in enumerate(drawn)
    ]
    meanings = random.normal(size=(TOPICS, DIMENSIONS))[topics] + 3 * random.normal(size=(size, DIMENSIONS))
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        merge_all(library.db, [(identify(page.url).key, page) for page in pages], action=None)
        vectors = quantise(meanings.astype(np.float32))
        with writing(library.derived):
            index.put(
                library.derived, (index.Indexed(n, b"", row.tobytes()) for n, row in enumerate(vectors, 1))
            )
        yield library, [" ".join(row) for row in drawn]


def _k_means(texts: Sequence[str]) -> None:
    KMeans(TOPICS, n_init=10, random_state=0).fit(TfidfVectorizer().fit_transform(texts))


def _seconds(run: Callable[[], object]) -> float:
    started = time.process_time()
    run()
    return time.process_time() - started


def _megabytes(run: Callable[[], object]) -> int:
    """In a run of its own, since tracing slows it."""
    tracemalloc.start()
    try:
        run()
        return tracemalloc.get_traced_memory()[1] // 2**20
    finally:
        tracemalloc.stop()
