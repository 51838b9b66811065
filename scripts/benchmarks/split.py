"""How a split's time and memory grow, beside scikit-learn's TF-IDF and k-means on the same pages."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.corpus import Corpus
from companion.library.core import Library
from companion.library.organise.preview import MOST_PAGES_FOR_THE_PAPER, Method, preview_split, warm_up
from companion.library.organise.sources import Source
from companion.library.saving import merge_all
from companion.library.tidying import tidy
from companion.methods.addresses import identify
from companion.methods.clustering.spectral import MOST_GROUPS_CHOSEN
from companion.methods.retrieval.meanings import DIMENSIONS, quantise
from evaluation.common import print_table
from store.database import writing
from store.derived import index
from store.records import Bookmark

TEXT_WORDS = 100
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
            warm_up(library)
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
    """The embeddings are made up too, around each page's topic, so that no time goes on analysis."""
    made = list(Corpus().pages(size, text_words=TEXT_WORDS))
    pages = [tidy(replace(Bookmark(**page), folders=[FOLDER])) for page in made]
    topics = np.unique([page["folders"][0][0] for page in made], return_inverse=True)[1]
    noise = np.random.default_rng(0).normal
    meanings = noise(size=(topics.max() + 1, DIMENSIONS))[topics] + noise(size=(size, DIMENSIONS))
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        merge_all(library.db, [(identify(page.url).key, page) for page in pages], action=None)
        vectors = quantise(meanings.astype(np.float32))
        with writing(library.derived):
            index.put(
                library.derived, (index.Indexed(n, b"", row.tobytes()) for n, row in enumerate(vectors, 1))
            )
        yield library, [f"{page.title} {page.description} {page.text}" for page in pages]


def _k_means(texts: Sequence[str]) -> None:
    KMeans(MOST_GROUPS_CHOSEN, n_init=10, random_state=0).fit(TfidfVectorizer().fit_transform(texts))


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
