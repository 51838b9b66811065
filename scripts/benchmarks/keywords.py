"""What keywords cost, beside YAKE and beside the parse that they cannot do without."""

import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.corpus import Corpus
from companion.library.core import Library
from companion.library.keywords import ANALYSER, quick_keywords, warm_up
from companion.library.keywords.extraction import read_pages, words_of
from evaluation.common import print_table
from store.records import Bookmark

# Pages, and the words of text in each.
RUNS = ((400, 0), (20, 1_000), (3, 100_000))


def report() -> None:
    corpus = Corpus()
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        warm_up(library)
        library.models.embedder()
        rows = []
        for count, words in RUNS:
            pages = [
                Bookmark(id=id_, **page) for id_, page in enumerate(corpus.pages(count, text_words=words), 1)
            ]
            rows.append([f"{words:,}", *_costs(library, pages)])
    header = ["Words of text", "Analysis", "Of which reading", "Quick keywords", "YAKE on the same words"]
    print_table("Keywords, CPU milliseconds a page", header, rows)


def _costs(library: Library, pages: Sequence[Bookmark]) -> list[str]:
    import yake

    stock = yake.KeywordExtractor(top=10)
    works: list[Callable[[], object]] = [
        lambda: ANALYSER.analyse(library, pages),
        lambda: read_pages(library, pages),
        lambda: [quick_keywords(page) for page in pages],
        lambda: [stock.extract_keywords(". ".join(words_of(page))) for page in pages],
    ]
    costs = []
    for work in works:
        began = time.process_time()
        work()
        costs.append(f"{1000 * (time.process_time() - began) / len(pages):.1f}")
    return costs
