"""Which of the user's folders a page belongs in, and which folders hold too much."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from companion.library.core import Library
from companion.library.index import neighbours
from companion.library.index.reading import is_in_english
from companion.library.known import as_known
from companion.methods.clustering.voting import VOTERS, vote
from companion.methods.retrieval.arrays import Ids, with_room
from store import bookmarks, changes, listing, organising
from store.database import reading
from store.listing import Filter
from store.records import Bookmark, Folder

OVERFULL = 50
"""More pages than this are more than anyone scans."""
SUGGESTIONS = 3
WORTH_SUGGESTING = 0.15
SURE = 0.55
CHANGES_FOLLOWED = 1000


@dataclass(frozen=True)
class OverfullFolder:
    path: Folder
    count: int
    """The pages directly in it."""


@dataclass(frozen=True)
class FolderSuggestion:
    path: Folder
    score: float
    """From 0 to 1."""
    sure: bool
    """Seldom wrong, so filing in bulk takes it unasked."""


@dataclass(frozen=True)
class UnfiledPage:
    id: int
    url: str
    title: str
    folders: list[FolderSuggestion]


@dataclass(frozen=True)
class FilingPreview:
    total: int
    """All the unfiled pages."""
    pages: list[UnfiledPage]


def overfull_folders(library: Library) -> list[OverfullFolder]:
    return [OverfullFolder(*row) for row in organising.folders_fuller_than(library.db, OVERFULL)]


def suggest_folders(library: Library, page: Bookmark) -> list[FolderSuggestion]:
    """Best first, and none where no folder fits. What a saved page says fills in what `page` does not."""
    return _suggest(library, as_known(library, page), library.cached(_Filed).ids())


def preview_filing(library: Library, *, offset: int = 0, limit: int) -> FilingPreview:
    """Folders for a stretch of the unfiled pages, newest first. It changes nothing."""
    unfiled, filed = Filter(state="unfiled"), library.cached(_Filed).ids()
    ids = listing.ids(library.db, unfiled, offset=offset, limit=limit)
    pages = [
        UnfiledPage(page.id, page.url, page.title, _suggest(library, page, filed))
        for id_ in ids
        for page in bookmarks.by_ids(library.db, [id_], with_text=True)
    ]
    return FilingPreview(listing.count(library.db, unfiled), pages)


def _suggest(library: Library, page: Bookmark, filed: Ids) -> list[FolderSuggestion]:
    if not len(filed):
        return []
    closeness = dict(neighbours(library, page, VOTERS, among=filed))
    ranked = vote(
        ((closeness[voter.id], voter.folders) for voter in bookmarks.by_ids(library.db, closeness)),
        by_meaning=library.models.has("embedder") and is_in_english(page),
    )
    return [
        FolderSuggestion(path, round(score, 3), score >= SURE)
        for path, score in ranked[:SUGGESTIONS]
        if score >= WORTH_SUGGESTING
    ]


class _Filed:
    """The pages that are in a folder. Reading them all after each save would slow the next popup."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._mask = np.zeros(1, bool)
        self._revision = -CHANGES_FOLLOWED

    def ids(self) -> Ids:
        db = self._library.db
        with self._lock, reading(db):
            revision = changes.revision(db)
            if 0 <= revision - self._revision < CHANGES_FOLLOWED:
                changed = [change.bookmark_id for change in changes.since(db, self._revision)]
                pages = bookmarks.by_ids(db, changed)
                self._mark(changed, filed=False)
                self._mark([page.id for page in pages if page.folders and not page.trashed], filed=True)
            else:
                self._mask[:] = False
                self._mark(organising.filed_ids(db), filed=True)
            self._revision = revision
            return np.flatnonzero(self._mask)

    def _mark(self, ids: Sequence[int], *, filed: bool) -> None:
        self._mask = with_room(self._mask, max(ids, default=0) + 1)
        self._mask[np.array(ids, dtype=np.intp)] = filed
