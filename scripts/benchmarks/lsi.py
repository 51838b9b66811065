"""Adding one page to LSI: QR updating against gensim's `add_documents` and against recomputing."""

import time
from collections.abc import Callable
from statistics import median

import numpy as np
from scipy import sparse

from companion.library.index.latent import MOST_PUT_OFF
from companion.methods.lsi.factors import recompute
from companion.methods.lsi.updating import add_documents
from evaluation.common import print_table

PAGES, RANK = 5000, 200
VOCABULARY, TOPICS, WORDS_IN_A_PAGE = 30_000, 100, 400


def make_pages(count: int) -> sparse.csc_array:
    """Each page takes half of its words from its own topic, and all of them by Zipf's law."""
    draw = np.random.default_rng(0)
    shares = 1 / np.arange(1, VOCABULARY + 1)
    words = draw.choice(VOCABULARY, (count, WORDS_IN_A_PAGE), p=shares / shares.sum())
    words[:, ::2] = (
        words[:, ::2] + draw.integers(TOPICS, size=(count, 1)) * (VOCABULARY // TOPICS)
    ) % VOCABULARY
    places = words.ravel(), np.repeat(np.arange(count), WORDS_IN_A_PAGE)
    matrix = sparse.csc_array((np.ones(words.size), places), shape=(VOCABULARY, count))
    matrix.data = np.log1p(matrix.data) * np.log(count / np.bincount(matrix.indices)[matrix.indices])
    return sparse.csc_array(matrix / np.sqrt((matrix**2).sum(axis=0)))


def report() -> None:
    from gensim.models import LsiModel
    from threadpoolctl import threadpool_limits

    matrix = make_pages(PAGES + MOST_PUT_OFF)
    with threadpool_limits(1):
        start = recompute(matrix[:, :PAGES], RANK)

        def update_one_by_one() -> None:
            """A whole cycle, so that the rotations that were put off are paid for."""
            factors = start
            for page in range(PAGES, PAGES + MOST_PUT_OFF):
                factors = add_documents(factors, matrix[:, [page]], np.array([page]), RANK)
            factors.multiplied_out()

        ours = _seconds(update_one_by_one, 1) / MOST_PUT_OFF
        columns = sparse.csc_matrix(matrix)
        rival = LsiModel(columns[:, :PAGES], num_topics=RANK, id2word={i: str(i) for i in range(VOCABULARY)})
        page = list(zip(columns[:, PAGES].indices, columns[:, PAGES].data, strict=True))
        taken = {
            "QR updating": ours,
            "gensim's `add_documents`": _seconds(lambda: rival.add_documents([page]), 3),
            "recomputing": _seconds(lambda: recompute(matrix[:, : PAGES + 1], RANK), 3),
        }
    rows = [[name, f"{1000 * seconds:.1f}", f"{seconds / ours:.0f}"] for name, seconds in taken.items()]
    print_table(
        f"LSI: one page added to {PAGES:,}, k = {RANK}", ["method", "CPU ms", "times QR updating"], rows
    )


def _seconds(work: Callable[[], object], runs: int) -> float:
    taken = []
    for _ in range(runs):
        began = time.process_time()
        work()
        taken.append(time.process_time() - began)
    return median(taken)
