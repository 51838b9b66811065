"""Works through the pages that await analysis, newest first, and survives any one of them."""

import hashlib
import logging
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from filelock import Timeout

from companion import __version__
from companion.library import index, keywords, tagging
from companion.library.analysis.analyser import Analyser
from companion.library.core import Library
from companion.library.jobs import Progress, quietly
from companion.library.recovery import recovering
from store import bookmarks, changes, meta
from store.changes import Change
from store.database import writing
from store.derived import progress as done
from store.derived import schema_version
from store.errors import is_damage
from store.records import Bookmark

ANALYSERS = (index.ANALYSER, keywords.ANALYSER, tagging.ANALYSER)
BATCH_PAGES = 200
# A batch of long pages is cut short, so that a fresh save never waits long for its turn.
BATCH_CHARACTERS = 150_000
MAX_ATTEMPTS = 3
# These come from the machine, not from the page, so trying the next page would not help.
_NOT_THE_PAGES_FAULT = (sqlite3.OperationalError, OSError)
_MEANS = "means"

log = logging.getLogger(__name__)


def count_pending(library: Library, analysers: Sequence[Analyser] = ANALYSERS) -> int:
    """The pages that await analysis. That is all of them if a method is newer or a model has arrived."""
    return recovering(library, lambda: _count_pending(library, _means(library, analysers)))


def code_version() -> str:
    """Differs between a companion and its worker if Kinmark was upgraded while it ran."""
    return "-".join([__version__, schema_version(), *(str(analyser.version) for analyser in ANALYSERS)])


def finish(library: Library, progress: Progress = quietly) -> None:
    """Return once nothing is pending, whether this process does the work or a companion's worker has it."""
    total = count_pending(library)
    while remaining := count_pending(library):
        total = max(total, remaining)
        progress(total - remaining, total)
        with suppress(Timeout), library.lock("analysis").acquire(timeout=0.5):
            drain(library, progress)


def drain(library: Library, progress: Progress = quietly, analysers: Sequence[Analyser] = ANALYSERS) -> None:
    """Analyse until nothing is pending. The caller holds the lease, `library.lock("analysis")`."""
    recovering(library, lambda: _drain(library, progress, analysers))
    for folder in library.derived_folder.parent.iterdir():
        if folder != library.derived_folder:
            shutil.rmtree(folder, ignore_errors=True)


def _drain(library: Library, progress: Progress, analysers: Sequence[Analyser]) -> None:
    finished = 0
    while remaining := _count_pending(library, means := _means(library, analysers)):
        progress(finished, finished + remaining)
        batch, pages = _next_batch(library)
        # If this process lacks a model, one that has it must look at these pages again.
        _note_means(library, means)
        changes.begin(library.db, batch)
        try:
            _work_on(library, batch, pages, analysers)
        except (Exception, KeyboardInterrupt):
            # Only a process that dies counts against the pages that it held.
            with suppress(sqlite3.Error):
                changes.abandon(library.db, batch)
            raise
        with writing(library.db):
            # Whoever noticed a change of means meanwhile found these pages pending, and left them so.
            if _means(library, analysers) == means:
                changes.finish(library.db, batch)
                finished += len(batch)
            else:
                changes.abandon(library.db, batch)
    progress(finished, finished)


def _count_pending(library: Library, means: set[str]) -> int:
    if means - set((meta.get(library.derived, _MEANS) or "").split()):
        changes.queue_all(library.db)
        _note_means(library, means)
    return changes.count_pending(library.db)


def _note_means(library: Library, means: set[str]) -> None:
    meta.put(library.derived, _MEANS, " ".join(sorted(means)))


def _work_on(
    library: Library, batch: list[Change], pages: list[Bookmark], analysers: Sequence[Analyser]
) -> None:
    gone = list({change.bookmark_id for change in batch} - {page.id for page in pages})
    for analyser in analysers:
        if gone:
            analyser.forget(library, gone)
        if batch[0].attempts < MAX_ATTEMPTS:
            _analyse(library, analyser, pages)
        else:
            done.record(library.derived, analyser.name, {page.id: 0 for page in pages}, error="crashed")
    done.forget(library.derived, gone)
    # Nothing pending must mean that all is ready, so the last batch is finished only after settling.
    if changes.count_pending(library.db) <= len(batch):
        _settle(library, analysers)


def _next_batch(library: Library) -> tuple[list[Change], list[Bookmark]]:
    """Changes, and those of their pages that are still in the library."""
    batch: list[Change] = []
    pages: list[Bookmark] = []
    characters = 0
    for change in changes.pending(library.db, BATCH_PAGES):
        # A page that was in hand when a worker died goes alone, in case it was the cause.
        if batch and (change.attempts or batch[0].attempts or characters > BATCH_CHARACTERS):
            break
        batch.append(change)
        for page in bookmarks.by_ids(library.db, [change.bookmark_id], with_text=True):
            if not page.trashed:
                pages.append(page)
                characters += len(page.text)
    return batch, pages


def _analyse(library: Library, analyser: Analyser, pages: Sequence[Bookmark]) -> None:
    recipe = _recipe(library, analyser)
    known = done.digests(library.derived, analyser.name, (page.id for page in pages))
    digests = {page.id: _digest(recipe + analyser.reads(page)) for page in pages}
    changed = [page for page in pages if known.get(page.id) != digests[page.id]]
    if not changed:
        return
    failure = None
    try:
        analyser.analyse(library, changed)
    except Exception as error:
        _raise_unless_the_pages_fault(error)
        if len(changed) > 1:
            for page in changed:
                _analyse(library, analyser, [page])
            return
        log.exception("The %s analyser failed on page %d", analyser.name, changed[0].id)
        failure = repr(error)
    derived = library.derived
    with writing(derived):
        done.record(derived, analyser.name, {page.id: digests[page.id] for page in changed}, error=failure)


def _settle(library: Library, analysers: Sequence[Analyser]) -> None:
    for analyser in analysers:
        try:
            analyser.settle(library)
        except Exception as error:
            _raise_unless_the_pages_fault(error)
            log.exception("The %s analyser failed to settle", analyser.name)


def _raise_unless_the_pages_fault(error: Exception) -> None:
    if isinstance(error, _NOT_THE_PAGES_FAULT) or (isinstance(error, sqlite3.Error) and is_damage(error)):
        raise error


def _means(library: Library, analysers: Sequence[Analyser]) -> set[str]:
    """This process's methods and models, and the folder that takes their results.

    A version includes the earlier ones, so old code asks for nothing.
    """
    versions = {f"{each.name}{version}" for each in analysers for version in range(each.version + 1)}
    models = {model for each in analysers for model in each.models if library.models.has(model)}
    return {*versions, *models, library.derived_folder.name}


def _recipe(library: Library, analyser: Analyser) -> str:
    return "+".join([f"{analyser.name}{analyser.version}", *filter(library.models.has, analyser.models)])


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())
