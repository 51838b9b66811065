"""Tag suggestions against a stock baseline, and WSET and SocialSimRank against the cosine of tags."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from companion.library import index, lookup, tagging
from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.saving import merge_all
from companion.library.tagging import learning
from companion.library.tagging.memory import current, habit_pages, meaning_of
from companion.library.tagging.model import refit_if_stale
from companion.library.tagging.suggesting import FITTING, suggest_tags
from companion.library.tidying import tidy
from companion.methods.addresses import identify
from companion.methods.tags.incidence import incidence, vocabulary
from companion.methods.tags.ranker import Lesson, Ranker
from companion.methods.text.terms import terms
from evaluation.common import Record, bookmark_from, library_of, print_table, read_records, sets_in
from store.records import Bookmark

KNOWN_SHARE = 0.8
YOUNG_LIBRARIES = 8
YOUNG_PAGES = 30
RELATED_QUERIES = 300


def report(data: Path) -> None:
    report_suggestions(data)
    report_related(data)


def report_suggestions(data: Path) -> None:
    people = sets_in(data / "tags")
    rows, general, personal, questions = {}, {}, {}, {}
    for name, records in people.items():
        tested = records[_cut(records) :]
        pages = [bookmark_from(record, "title", "description") for record in tested]
        with older_library(records) as library:
            learning.learn_if_stale(library)
            answers = [suggest_tags(library, page) for page in pages]
            general[name] = general_lessons(library)
            personal[name] = learning.personal_lessons(library, habit_pages(library))
            with current(library) as memory:
                questions[name] = [memory.evidence(p, meaning_of(library, p), math.inf) for p in pages]
        sure = [
            each.tag.lower() in record["tags"]
            for answer, record in zip(answers, tested, strict=True)
            for each in answer
            if each.confidence >= FITTING
        ]
        default = _f1([[each.tag for each in answer] for answer in answers], tested)
        rows[name] = (_f1(_neighbours_vote(records), tested), default, mean(sure), len(sure) / len(tested))
    table = []
    for name, (stock, default, right, given) in rows.items():
        others = Ranker.trained([lesson for other in people if other != name for lesson in general[other]])
        unseen = [
            _f1(
                [
                    [e.tags[i] for i in np.argsort(-ranker(e.features))] if e.tags else []
                    for e in questions[name]
                ],
                people[name][_cut(people[name]) :],
            )
            for ranker in (others, others.adapted(personal[name]))
        ]
        table.append([name, stock, default, *unseen, right, f"{given:.1f}"])
    header = ["Person", "TF-IDF neighbours", "Kinmark", "Others' weights", "Others' weights, adapted"]
    print_table("Tag suggestions, F1@3", [*header, "Right in bulk", "Tags a page in bulk"], table)


def report_related(data: Path) -> None:
    records = read_records(data / "related" / "citeulike.jsonl.gz")
    asked = random.Random(0).sample([record for record in records if record["related"]], RELATED_QUERIES)
    with _unanalysed_library([bookmark_from(record, "tags") for record in records]) as library:
        refit_if_stale(library)
        pages = {record["url"]: lookup.page_at(library, record["url"]) for record in records}
        cosine = _tag_cosine(list(pages.values()))

        def with_classes(page: Bookmark) -> list[tuple[int, float]]:
            ids, scores = zip(*cosine(page), strict=True)
            topics = np.nan_to_num(tagging.tag_agreement(library, page, ids).topics)
            return sorted(zip(ids, scores + topics, strict=True), key=lambda pair: -pair[1])

        methods: dict[str, Callable[[Bookmark], list[tuple[int, float]]]] = {
            "WSET": lambda page: tagging.wset_related(library, page, limit=10),
            "SocialSimRank": lambda page: tagging.social_simrank_related(library, page, limit=10),
            "TF-IDF cosine of tags": cosine,
            "Cosine + agreement of classes": with_classes,
        }
        rows = [
            [
                name,
                mean(_ndcg(method(pages[r["url"]]), {pages[url].id for url in r["related"]}) for r in asked),
            ]
            for name, method in methods.items()
        ]
    print_table("Related pages from tags alone, CiteULike", ["Method", "nDCG@10"], rows)


@contextmanager
def older_library(records: Sequence[Record]) -> Iterator[Library]:
    """A person's bookmarks but the newest fifth, with no more analysis than suggestions need."""
    pages = [bookmark_from(r, "title", "description", "tags", "added") for r in records[: _cut(records)]]
    with _unanalysed_library(pages) as library:
        queue.drain(library, analysers=[index.ANALYSER])
        yield library


def general_lessons(library: Library) -> list[Lesson]:
    """From all stages of a library's life, its first saves among them, with and without the meaning model."""
    pages = habit_pages(library)
    lessons = list(learning.replay(library, pages, learning.plan(len(pages), start=0.1, stops=14)))
    lessons += learning.replay(library, pages, learning.plan(len(pages), start=0.2, stops=3), meaning=False)
    for number, start in enumerate(range(0, len(pages) - YOUNG_PAGES, len(pages) // YOUNG_LIBRARIES)):
        each_in_turn = {place: [place] for place in range(YOUNG_PAGES)}
        lessons += learning.replay(library, pages[start:], each_in_turn, meaning=number % 4 > 0)
    return lessons


@contextmanager
def _unanalysed_library(pages: Sequence[Bookmark]) -> Iterator[Library]:
    with library_of([]) as library:
        merge_all(library.db, [(identify(page.url).key, page) for page in map(tidy, pages)], action=None)
        yield library


def _cut(records: Sequence[Record]) -> int:
    return int(KNOWN_SHARE * len(records))


def _f1(answers: Sequence[Sequence[str]], records: Sequence[Record]) -> float:
    return mean(
        2 * sum(tag.lower() in record["tags"] for tag in tags[:3]) / (3 + len(record["tags"]))
        for tags, record in zip(answers, records, strict=True)
    )


def _ndcg(found: Sequence[tuple[int, float]], relevant: set[int]) -> float:
    gains = 1 / np.log2(np.arange(2, 12))
    gained = sum(gain for gain, (id_, _) in zip(gains, found, strict=False) if id_ in relevant)
    return float(gained / gains[: len(relevant)].sum())


def _neighbours_vote(records: Sequence[Record]) -> list[list[str]]:
    """The tags of the twenty nearest pages by TF-IDF, each weighted by its cosine."""
    cut = _cut(records)
    texts = [f"{record['title']} {record['description']}" for record in records]
    vectoriser = TfidfVectorizer(analyzer=terms, sublinear_tf=True).fit(texts[:cut])
    cosines = (vectoriser.transform(texts[cut:]) @ vectoriser.transform(texts[:cut]).T).toarray()
    cosines *= cosines >= np.sort(cosines)[:, -20:-19]
    tags = [record["tags"] for record in records[:cut]]
    names = list(columns := vocabulary(tags))
    return [[names[i] for i in np.argsort(-votes)[:3]] for votes in cosines @ incidence(tags, columns)]


def _tag_cosine(pages: Sequence[Bookmark]) -> Callable[[Bookmark], list[tuple[int, float]]]:
    vectoriser = TfidfVectorizer(analyzer=lambda page: page.tags)
    vectors = vectoriser.fit_transform(pages)

    def nearest(page: Bookmark) -> list[tuple[int, float]]:
        cosines = vectors @ vectoriser.transform([page]).toarray()[0]
        return [(pages[i].id, cosines[i]) for i in np.argsort(-cosines)[:200] if pages[i].id != page.id]

    return nearest
