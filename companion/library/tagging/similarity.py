"""Related pages by their tags alone."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.library.tagging.model import fresh_model, latest_model
from companion.library.tagging.tag_sets import TagCounts, tag_set, tag_sets
from companion.methods.tags import social_simrank
from companion.methods.tags.incidence import Floats, Integers, incidence, vocabulary
from companion.methods.tags.senses import Agreement, agreement
from companion.methods.tags.wset import wset
from store import changes
from store.records import Bookmark

MAX_CLASSES = 200
# WSET's zeros are in truth tiny numbers. Below this share of a page's score with itself, a score is one.
NEGLIGIBLE = 0.01


def wset_related(
    library: Library, page: Bookmark, *, limit: int, classes: int | None = None
) -> list[tuple[int, float]]:
    """Ids with the paper's score, best first. With no `classes`, their number comes from the data."""
    if classes is not None and not 1 <= classes <= MAX_CLASSES:
        raise KinmarkError(f"The number of classes must be from 1 to {MAX_CLASSES}.")
    tags = tag_set(page)
    model = fresh_model(library, classes) if tags else None
    if model is None:
        return []
    table = library.cached(_Tables).current()
    scores = wset(model, tags, table.pairs, table.columns)
    # Tags that the model has not seen go with any class, which is no reason to call two pages related.
    known = table.pairs @ np.array([tag in model.columns for tag in table.columns]) > 0
    sharing = table.pairs @ np.array([tag in tags for tag in table.columns]) > 0
    scores *= sharing | (known & any(tag in model.columns for tag in tags))
    scores *= scores >= NEGLIGIBLE * wset(model, tags, incidence([()], {}), {})
    return _best(table.ids, scores, page, limit)


def social_simrank_related(library: Library, page: Bookmark, *, limit: int) -> list[tuple[int, float]]:
    """Ids with the score of the WSET paper's equation 1, best first, from the page's neighbourhood."""
    tags = dict(list(tag_set(page).items())[: social_simrank.NEIGHBOURHOOD_PAIRS])
    table = library.cached(_Tables).current()
    own_columns = np.array([table.columns[tag] for tag in tags if tag in table.columns])
    if not len(own_columns):
        return []
    rows = social_simrank.neighbourhood(table.pairs, own_columns)
    rows = rows[table.ids[rows] != page.id]
    pages = [tags, *(table.tags[row] for row in rows)]
    counts = incidence(pages, vocabulary(pages))
    counts.data[:] = [count for given in pages for count in given.values()]
    return _best(table.ids[rows], social_simrank.summed_tag_similarity(counts)[0, 1:], page, limit)


def tag_agreement(library: Library, page: Bookmark, ids: Sequence[int]) -> Agreement:
    """How far the senses of each page's tags agree with this page's."""
    model = latest_model(library) if page.tags else None
    if model is None:
        return Agreement(np.full(len(ids), np.nan, np.float32), np.zeros(len(ids), bool))
    wanted = list(map(int, ids))
    theirs = tag_sets(library, wanted)
    return agreement(model, tag_set(page), [theirs.get(id_, ()) for id_ in wanted])


class _Table(NamedTuple):
    """Every tagged page, as a row."""

    revision: int
    ids: Integers
    tags: list[TagCounts]
    columns: dict[str, int]
    pairs: csr_array


class _Tables:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._table: _Table | None = None

    def current(self) -> _Table:
        with self._lock:
            revision = changes.revision(self._library.db)
            if self._table is None or self._table.revision != revision:
                pages = self._pages()
                tags = list(pages.values())
                columns = vocabulary(tags)
                ids = np.array(list(pages), dtype=np.int64)
                self._table = _Table(revision, ids, tags, columns, incidence(tags, columns))
            return self._table

    def _pages(self) -> dict[int, TagCounts]:
        if self._table is None:
            return tag_sets(self._library)
        changed = {change.bookmark_id for change in changes.since(self._library.db, self._table.revision)}
        held = zip(self._table.ids.tolist(), self._table.tags, strict=True)
        return {id_: tags for id_, tags in held if id_ not in changed} | tag_sets(self._library, changed)


def _best(ids: Integers, scores: Floats, page: Bookmark, limit: int) -> list[tuple[int, float]]:
    rows = np.flatnonzero((scores > 0) & (ids != page.id))
    return [
        (int(ids[row]), float(scores[row])) for row in rows[np.argsort(-scores[rows], kind="stable")[:limit]]
    ]
