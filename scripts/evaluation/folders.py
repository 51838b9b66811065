"""Splits, names and folder suggestions, against the sections of curated directories."""

import random
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean

import numpy as np
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import adjusted_rand_score, silhouette_score

from companion.library.core import Library
from companion.library.models import Models
from companion.library.organise import filing
from companion.library.organise.preview import SplitPreview, preview_split, terms_unfit_for_folders
from companion.library.organise.reading import described, text_of
from companion.library.organise.sources import Source
from companion.methods.addresses import identify
from companion.methods.clustering.groups import Labels
from companion.methods.clustering.measures import measure
from companion.methods.clustering.splitting import PAPERS_METHODS, as_the_paper_reads
from companion.methods.text.terms import terms
from evaluation.common import Record, bookmark_from, library_of, print_table, sets_in
from store.records import Bookmark

Table = defaultdict[str, list[object]]
"""For each row's name, its cells."""
HELD_OUT_EVERY, LACKING_EVERY = 5, 4


@dataclass(frozen=True)
class Task:
    """Sections of one directory, merged into a folder."""

    source: Source
    related: bool
    titles: list[str]
    urls: list[str]
    texts: list[str]
    sections: Labels

    def labels(self, preview: SplitPreview) -> Labels:
        group_of = {
            identify(url).key: number for number, group in enumerate(preview.groups) for url in group.urls
        }
        return np.array([group_of[identify(url).key] for url in self.urls])


def report(data: Path) -> None:
    sets = sets_in(data / "folders")
    splits: Table = defaultdict(list)
    names: Table = defaultdict(list)
    suggestions: Table = defaultdict(list)
    pairs: list[Sequence[object]] = []
    for language, records in sets.items():
        with _merged(records) as (library, tasks):
            _add_splits(splits, library, tasks)
            _add_names(names, library, tasks)
            pairs += ([language, *row] for row in _two_folder_experiment(library, tasks))
        _add_suggestions(suggestions, records)
    _show("Splitting: adjusted Rand index", splits, sets, "count given", "count chosen")
    header = ["", "sections", "method", "precision", "recall", "union precision"]
    print_table("The paper's two-folder experiment (plain cosine in brackets)", header, pairs)
    _show("Names against the sections' titles", names, sets, "word F1", "points to its own")
    _show("Folder suggestion", suggestions, sets, "share")
    _report_on_abstracts(data / "search")


def _report_on_abstracts(folder: Path) -> None:
    """Data that the method was not tuned on: the abstracts judged relevant to a query make a section."""
    sets = sets_in(folder)
    names = [name for name in sets if f"{name}-queries" in sets]
    table: Table = defaultdict(list)
    for name in names:
        abstracts = {page["url"]: page for page in sets[name]}
        queries = [query for query in sets[f"{name}-queries"] if len(query["relevant"]) >= 10][:16]
        draw = random.Random(0)
        records = []
        for number in range(12):
            merged = draw.sample(queries, 2 + number % 5)
            section_of = {url: place for place, query in enumerate(merged) for url in query["relevant"]}
            pages = [abstracts[url] | {"section": section} for url, section in section_of.items()]
            records.append(
                {"kind": "related", "sections": [query["query"] for query in merged], "pages": pages}
            )
        with _merged(records) as (library, tasks):
            _add_splits(table, library, tasks)
    _show("Splitting abstracts: adjusted Rand index", table, names, "count given", "count chosen")


def _show(title: str, table: Table, sets: Iterable[str], *columns: str) -> None:
    header = ["", *(f"{name}, {column}" for name in sets for column in columns)]
    print_table(title, header, ([name, *cells] for name, cells in table.items()))


@contextmanager
def _merged(records: Sequence[Record]) -> Iterator[tuple[Library, list[Task]]]:
    pages = [
        replace(bookmark_from(page, "title", "description", "text"), folders=[(f"f{number}",)])
        for number, record in enumerate(records)
        for page in record["pages"]
    ]
    with library_of(pages) as library:
        yield library, [_task(number, record) for number, record in enumerate(records)]


def _task(number: int, record: Record) -> Task:
    pages = sorted(record["pages"], key=lambda page: page["url"])
    return Task(
        source=Source(folder=(f"f{number}",)),
        related=record["kind"] == "related",
        titles=[section.split(" > ")[-1] for section in record["sections"]],
        urls=[page["url"] for page in pages],
        texts=[text_of(described(bookmark_from(page, "title", "description", "text"))) for page in pages],
        sections=np.array([page["section"] for page in pages]),
    )


def _add_splits(table: Table, library: Library, tasks: Sequence[Task]) -> None:
    def add(name: str, run: Callable[[Task, int | None], Labels]) -> None:
        table[name] += [
            mean(adjusted_rand_score(task.sections, run(task, len(task.titles))) for task in tasks),
            mean(adjusted_rand_score(task.sections, run(task, None)) for task in tasks),
        ]

    def default(within: Library) -> Callable[[Task, int | None], Labels]:
        return lambda task, count: task.labels(preview_split(within, task.source, count=count))

    def papers(method: str, rejected: set[str]) -> Callable[[Task, int | None], Labels]:
        return lambda task, count: PAPERS_METHODS[method](
            as_the_paper_reads(task.texts, rejected), count or 2
        )

    rejected = terms_unfit_for_folders(library)
    add("single-link", papers("single-link", rejected))
    add("matching-factor", papers("matching-factor", rejected))
    add("matching-factor, all terms", papers("matching-factor", set()))
    add("stock: TF-IDF and k-means", _k_means)
    with tempfile.TemporaryDirectory() as empty, Library(library.home, Models(Path(empty))) as bare:
        add("default, without the model", default(bare))
    add("default", default(library))


def _k_means(task: Task, count: int | None) -> Labels:
    rows = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(task.texts)
    splits = [
        KMeans(k, n_init=3, random_state=0).fit_predict(rows) for k in ([count] if count else range(2, 11))
    ]
    return np.asarray(max(splits, key=lambda labels: silhouette_score(rows, labels)))


def _two_folder_experiment(library: Library, tasks: Sequence[Task]) -> Iterator[list[object]]:
    """The paper's set A merges distant sections, and its set B related ones."""
    rejected = terms_unfit_for_folders(library)

    def means(pairs: Sequence[Task], splits: Sequence[Labels]) -> list[float]:
        found = [measure(task.sections, labels) for task, labels in zip(pairs, splits, strict=True)]
        rows = [(mean(each.precision), mean(each.recall), each.union_precision) for each in found]
        return [mean(column) for column in zip(*rows, strict=True)]

    for related in False, True:
        pairs = [task for task in tasks if len(task.titles) == 2 and task.related == related]
        kind = f"{len(pairs)} {'related' if related else 'distant'} pairs"
        for name, method in PAPERS_METHODS.items() if pairs else ():
            matched, plain = (
                means(pairs, [method(as_the_paper_reads(t.texts, rejected, factor=factor), 2) for t in pairs])
                for factor in (True, False)
            )
            yield [kind, name, *(f"{a:.2f} ({b:.2f})" for a, b in zip(matched, plain, strict=True))]
        if pairs:
            ours = means(pairs, [task.labels(preview_split(library, task.source, count=2)) for task in pairs])
            yield [kind, "default", *(f"{figure:.2f}" for figure in ours)]


def _add_names(table: Table, library: Library, tasks: Sequence[Task]) -> None:
    """Each group of the default split is held against the section that most of its pages came from."""
    scores: defaultdict[str, list[tuple[float, bool]]] = defaultdict(list)
    for task in tasks:
        preview = preview_split(library, task.source, count=len(task.titles))
        labels = task.labels(preview)
        vectorizer = TfidfVectorizer(stop_words="english")
        weights, words = vectorizer.fit_transform(task.texts), vectorizer.get_feature_names_out()
        for number, group in enumerate(preview.groups):
            section = np.bincount(task.sections[labels == number]).argmax()
            top = np.argsort(-np.asarray(weights[labels == number].sum(axis=0)).ravel())[:2]
            for row, name in ("stock: two top TF-IDF words", " ".join(words[top])), ("default", group.name):
                overlaps = [_word_f1(name, title) for title in task.titles]
                own = overlaps.pop(section)
                scores[row].append((own, own > max(overlaps)))
    for row, found in scores.items():
        table[row] += np.mean(found, axis=0).tolist()


def _word_f1(name: str, title: str) -> float:
    ours, theirs = set(terms(name)), set(terms(title))
    return 2 * len(ours & theirs) / max(len(ours) + len(theirs), 1)


def _add_suggestions(table: Table, records: Sequence[Record]) -> None:
    """Every fifth page is new to a library that lacks a quarter of the sections, so that often none fits."""
    pages: dict[str, Bookmark] = {}
    for record in records:
        for page in record["pages"]:
            folder = (record["directory"], record["sections"][page["section"]])
            pages.setdefault(
                identify(page["url"]).key, bookmark_from(page, "title", "description")
            ).folders.append(folder)
    ordered = [pages[key] for key in sorted(pages)]
    sections = sorted({folder for page in ordered for folder in page.folders})
    kept = set(sections) - set(sections[::LACKING_EVERY])
    for page in ordered:
        page.folders = [folder for folder in page.folders if folder in kept]
    new = ordered[::HELD_OUT_EVERY]
    filed = [page for place, page in enumerate(ordered) if place % HELD_OUT_EVERY and page.folders]
    with library_of(filed) as library:
        answers = [(page, filing.suggest_folders(library, replace(page, folders=[]))) for page in new]
    fitting = [(page.folders, [each.path for each in found]) for page, found in answers if page.folders]
    sure = [found[0].path in page.folders for page, found in answers if found and found[0].sure]
    table["where a folder fits, it comes first"].append(mean(bool(set(a) & set(b[:1])) for a, b in fitting))
    table["… or is among the three"].append(mean(bool(set(a) & set(b)) for a, b in fitting))
    table["pages with a sure suggestion"].append(len(sure) / len(new))
    table["sure suggestions that are right"].append(sum(sure) / max(len(sure), 1))
