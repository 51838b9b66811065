"""Related pages, against See-also lists, citations, and sets that nothing was fitted on: nDCG@10."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np

from companion.library.core import Library
from companion.library.lookup import page_at
from companion.library.related import RelatedMethod, related
from companion.methods.addresses import identify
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
    _report_on_links(data)
    _report_on_unlearned(data)


def _report_on_links(data: Path) -> None:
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


def _report_on_unlearned(data: Path) -> None:
    """Here pages are related if they answer one query, or stand in one section of a directory."""
    searches = sets_in(data / "search")
    sets = {
        name: _linked(pages, (query["relevant"] for query in searches[f"{name}-queries"]))
        for name, pages in searches.items()
        if f"{name}-queries" in searches
    }
    sets["directories"] = _directory_pages(sets_in(data / "folders")["en"])
    rows = []
    for name, pages in sets.items():
        asked = held_out(pages)
        with library_of(bookmark_from(page, *FIELDS) for page in pages) as library:
            both = [mean(_scores(find, asked)) for find in (_stock(pages), partial(_ours, library, None))]
        rows.append([name, len(pages), len(asked), *both])
    header = ["set", "pages", "pages asked", "stock TF-IDF", "default"]
    print_table("Related pages on sets that nothing was fitted on, nDCG@10", header, rows)


def _directory_pages(merges: Sequence[Record]) -> list[Record]:
    pages: dict[str, Record] = {}
    sections = defaultdict(list)
    for merge in merges:
        for page in merge["pages"]:
            first = pages.setdefault(identify(page["url"]).key, page | {"text": page["description"]})
            sections[merge["directory"], merge["sections"][page["section"]]].append(first["url"])
    return _linked(list(pages.values()), sections.values())


def _linked(pages: Sequence[Record], groups: Iterable[Sequence[str]]) -> list[Record]:
    mates: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        for url in group:
            mates[url].update(group)
    return [page | {"tags": [], "related": mates[page["url"]] - {page["url"]}} for page in pages]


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
