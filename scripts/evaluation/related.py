"""Related pages, against See-also lists and citations: nDCG@10."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np

from companion.library.core import Library
from companion.library.lookup import page_at
from companion.library.related import RelatedMethod, related
from evaluation.common import Record, bookmark_from, library_of, print_table, sets_in
from evaluation.search import DEPTH, ndcg

ASKED = 1000
# The papers' methods are slow, so the table that holds them all is of the first few pages.
ASKED_OF_EVERY_METHOD = 200
FIELDS = ("title", "text", "tags")
METHODS: tuple[RelatedMethod, ...] = ("wset", "social-simrank", "lsi", "shared-keywords", "similar")


def held_out(pages: Sequence[Record]) -> list[Record]:
    """The pages that are asked about. Training leaves them out."""
    linking = [page for page in pages if page["related"]]
    return random.Random(0).sample(linking, min(ASKED, len(linking)))


def report(data: Path) -> None:
    rows = []
    for name, pages in sets_in(data / "related").items():
        asked = held_out(pages)
        with library_of(bookmark_from(page, *FIELDS) for page in pages) as library:
            both = [_scores(find, asked) for find in (_stock(pages), partial(_ours, library, None))]
            few = asked[:ASKED_OF_EVERY_METHOD]
            papers = [mean(_scores(partial(_ours, library, method), few)) for method in METHODS]
        rows.append([name, len(asked), *map(mean, both), *[""] * len(METHODS)])
        rows.append([name, len(few), *(mean(scores[: len(few)]) for scores in both), *papers])
    header = ["set", "pages asked", "stock TF-IDF", "default", *(f"`{method}`" for method in METHODS)]
    print_table("Related pages, nDCG@10", header, rows)


def _scores(find: Callable[[str], list[str]], asked: Sequence[Record]) -> list[float]:
    return [ndcg(find(page["url"]), page["related"]) for page in asked]


def _ours(library: Library, method: RelatedMethod | None, url: str) -> list[str]:
    return [other.url for other in related(library, page_at(library, url), limit=DEPTH, method=method)]


def _stock(pages: Sequence[Record]) -> Callable[[str], list[str]]:
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = (" ".join([page["title"], page["text"], *page["tags"]]) for page in pages)
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(texts)
    rows = {page["url"]: row for row, page in enumerate(pages)}

    def find(url: str) -> list[str]:
        cosines = vectors @ vectors[rows[url]].toarray()[0]
        cosines[rows[url]] = -1
        return [pages[row]["url"] for row in np.argsort(-cosines)[:DEPTH]]

    return find
