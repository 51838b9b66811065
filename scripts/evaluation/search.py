"""Search, on judged queries: nDCG@10."""

import math
import re
import sqlite3
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from statistics import mean

from companion.library.core import Library
from companion.library.search import SearchMethod, search
from evaluation.common import Record, bookmark_from, library_of, print_table, sets_in

DEPTH = 10
GAINS = [1 / math.log2(rank + 2) for rank in range(DEPTH)]
METHODS: dict[str, SearchMethod | None] = {"`bm25`": "bm25", "`lsi`": "lsi", "default": None}


def ndcg(found: Sequence[str], relevant: Collection[str]) -> float:
    earned = sum(gain for gain, url in zip(GAINS, found, strict=False) if url in relevant)
    return earned / sum(GAINS[: len(relevant)])


def report(data: Path) -> None:
    sets, rows = sets_in(data / "search"), []
    for name in [name for name in sets if f"{name}-queries" in sets]:
        with library_of(bookmark_from(page, "title", "text") for page in sets[name]) as library:
            searches: list[Callable[[str], list[str]]] = [
                _stock(sets[name]),
                *(partial(_ours, library, method) for method in METHODS.values()),
            ]
            queries = sets[f"{name}-queries"]
            rows.append(
                [name, *(mean(ndcg(find(q["query"]), q["relevant"]) for q in queries) for find in searches)]
            )
    print_table("Search, nDCG@10", ["set", "stock FTS5", *METHODS], rows)


def _ours(library: Library, method: SearchMethod | None, query: str) -> list[str]:
    return [hit.url for hit in search(library, query, limit=DEPTH, method=method).results]


def _stock(pages: Sequence[Record]) -> Callable[[str], list[str]]:
    db = sqlite3.connect(":memory:")
    db.execute(
        "create virtual table pages using fts5 (url unindexed, title, text, tokenize = 'porter unicode61')"
    )
    db.executemany("insert into pages values (:url, :title, :text)", pages)

    def find(query: str) -> list[str]:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query))
        return [
            url for (url,) in db.execute("select url from pages(?) order by rank limit ?", [words, DEPTH])
        ]

    return find
