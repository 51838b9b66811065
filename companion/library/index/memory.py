"""The index as a process holds it in memory. Each use first catches up with what other processes wrote."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from companion.library.core import Library
from companion.methods.retrieval.arrays import Ids, Mask, with_room
from companion.methods.retrieval.bags import Bags
from companion.methods.retrieval.meanings import DIMENSIONS, Meanings
from companion.methods.retrieval.postings import Postings
from store import changes, fulltext, standing
from store.database import Database, reading
from store.derived import index
from store.derived.index import Indexed
from store.fulltext import Phrase


class Index:
    """Its arrays have a place for each page id."""

    def __init__(self, library: Library) -> None:
        self.lock = threading.RLock()
        self.postings = Postings()
        self.meanings = Meanings()
        self.present: Mask = np.zeros(1, bool)
        """Neither trashed nor erased."""
        self.unread: Mask = np.zeros(1, bool)
        """Present, but not analysed as it now stands: only the full-text table knows its words."""
        self._library = library
        self._indexed = np.zeros(1, bool)
        self._pending_revision = np.zeros(1, np.int64)
        self._revision = self._serial = self._newest_pending = 0

    def mask(self, ids: Sequence[int] | Ids) -> Mask:
        """Pages saved since the index caught up are left out."""
        mask, places = np.zeros(len(self.present), bool), np.asarray(ids, dtype=np.intp)
        mask[places[places < len(mask)]] = True
        return mask

    def bags(self, ids: Ids) -> Bags:
        stored = index.bags(self._library.derived, ids.tolist())
        return Bags([stored.get(id_, b"") for id_ in ids.tolist()])

    def holding(self, phrases: Sequence[Phrase], among: Mask, *, headings_only: bool = False) -> Mask:
        """Those of some pages in which the full-text table finds any of the phrases."""
        if not among.any():
            return among
        low, high = int(among.argmax()), len(among) - 1 - int(among[::-1].argmax())
        found = fulltext.matching(self._library.db, phrases, headings_only=headings_only, low=low, high=high)
        return among & self.mask(found)

    def catch_up(self) -> None:
        seen = self._revision, self._serial, self._newest_pending
        # In this order, a page that counts as analysed always has its row in the index.
        self._follow_changes(self._library.db)
        self._follow_analysis(self._library.derived)
        if seen != (self._revision, self._serial, self._newest_pending):
            self._pending_revision[self._pending_revision > self._newest_pending] = 0
            self.unread = self.present & (~self._indexed | (self._pending_revision > 0))

    def _follow_changes(self, db: Database) -> None:
        with reading(db):
            self._newest_pending = standing.newest_pending(db)
            if (revision := changes.revision(db)) == self._revision:
                return
            news = standing.since(db, self._revision)
        self._make_room(max(news.changed, default=0) + 1)
        self.present[news.changed] = False
        self.present[news.present] = True
        self._pending_revision[news.pending] = news.pending_revisions
        self._revision = revision

    def _follow_analysis(self, db: Database) -> None:
        with reading(db):
            if (serial := index.serial(db)) == self._serial:
                return
            for chunk in index.since(db, self._serial):
                self._take(chunk)
        self.postings.tidy()
        self._serial = serial

    def _take(self, rows: Sequence[Indexed]) -> None:
        ids = _ids(rows)
        self._make_room(int(ids.max()) + 1)
        self.postings.remove(ids)
        self.meanings.remove(ids)
        self._indexed[ids] = [row.bag is not None for row in rows]
        self.postings.put(ids[self._indexed[ids]], Bags([row.bag for row in rows if row.bag is not None]))
        embedded = [row for row in rows if row.embedding and row.legible]
        vectors = np.frombuffer(b"".join(row.embedding or b"" for row in embedded), np.int8)
        self.meanings.put(_ids(embedded), vectors.reshape(-1, DIMENSIONS))

    def _make_room(self, size: int) -> None:
        self.present = with_room(self.present, size)
        size = len(self.present)
        self._indexed = with_room(self._indexed, size)
        self._pending_revision = with_room(self._pending_revision, size)
        self.postings.make_room(size)
        self.meanings.make_room(size)


@contextmanager
def current(library: Library) -> Iterator[Index]:
    """The index, up to date and for this thread alone."""
    held = library.cached(Index)
    with held.lock:
        held.catch_up()
        yield held


def _ids(rows: Sequence[Indexed]) -> Ids:
    return np.array([row.bookmark_id for row in rows], dtype=np.intp)
