"""Made-up bookmarks in real English words, the same on every run."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import numpy as np

from companion import settings
from companion.library.models import Models, embedder

Page = dict[str, Any]
TOPICS, WORDS_IN_A_TOPIC, SITES = 300, 60, 2000
SENTENCE_WORDS = 14


class Corpus:
    """Two words in three follow Zipf's law over the embedding model's word list; the third is on a topic."""

    def __init__(self) -> None:
        models = Models(settings.models_folder())
        for name in models.missing():
            models.fetch(name)
        listed = json.loads((models.folder / embedder.NAME / embedder.TOKENIZER).read_bytes())["model"][
            "vocab"
        ]
        # The list runs from the commonest word to the rarest.
        self._words = np.array(
            [word for word in listed if word.isascii() and word.isalpha() and len(word) > 1]
        )
        self._shares = np.cumsum(1 / np.arange(2, len(self._words) + 2))
        self._shares /= self._shares[-1]
        self._random = np.random.default_rng(0)
        self._topics = self._random.choice(self._words[500:], (TOPICS, WORDS_IN_A_TOPIC))
        self._made = 0

    def pages(self, count: int, *, text_words: int = 0) -> Iterator[Page]:
        """Each call gives pages that no earlier one has."""
        for _ in range(count):
            self._made += 1
            topic = self._topics[int(TOPICS * self._random.random() ** 2)]
            yield {
                "url": f"https://site{self._made % SITES}.example/page/{self._made}",
                "title": " ".join(self._draw(topic, 7)).capitalize(),
                "description": self._prose(topic, 20),
                "text": self._prose(topic, text_words),
                "tags": self._random.choice(topic[:8], 3, replace=False).tolist(),
                "folders": [[str(topic[0])]],
            }

    def queries(self, count: int) -> list[str]:
        """One to four words, common ones among them."""
        return [" ".join(self._draw(self._random.choice(self._topics), 1 + n % 4)) for n in range(count)]

    def _draw(self, topic: Any, count: int) -> list[str]:
        general = self._words[np.searchsorted(self._shares, self._random.random(count))]
        drawn = np.where(np.arange(count) % 3 == 0, self._random.choice(topic, count), general)
        return list(drawn.tolist())

    def _prose(self, topic: Any, count: int) -> str:
        words = self._draw(topic, count) if count else []
        starts = range(0, count, SENTENCE_WORDS)
        return " ".join(
            " ".join(words[start : start + SENTENCE_WORDS]).capitalize() + "." for start in starts
        )


def bare_fts5(pages: Sequence[Page], queries: Sequence[str]) -> tuple[float, list[float]]:
    """The yardstick: milliseconds for SQLite alone to index the pages in memory, and to rank each query."""
    rows = [
        (page["url"], page["title"], " ".join(page["tags"]), page["description"], page["text"])
        for page in pages
    ]
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(
            "create virtual table words using fts5 (url, title, tags, description, text, tokenize = porter)"
        )
        marks = [time.perf_counter()]
        with db:
            db.executemany("insert into words values (?, ?, ?, ?, ?)", rows)
        for query in queries:
            marks.append(time.perf_counter())
            any_word = " OR ".join(f'"{word}"' for word in query.split())
            db.execute("select * from words(?) order by rank limit 20", [any_word]).fetchall()
        marks.append(time.perf_counter())
    build, *searches = (1000 * np.diff(marks)).tolist()
    return build, searches
