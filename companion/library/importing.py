"""Brings an export into the library, a batch at a time, as one action that can be undone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from companion.errors import KinmarkError, TooLargeError
from companion.formats.exports import archives, read_export
from companion.formats.exports.source import DateOrder, Export, Reading, Remark, Remarks
from companion.library.core import Library
from companion.library.jobs import Progress, quietly
from companion.library.saving import Outcome, merge_all, plan_merges
from companion.library.tidying import one_line, tidy
from companion.methods.addresses import key_of
from store import actions, bookmarks, bulk
from store.database import Database
from store.records import Bookmark

# A batch is one transaction. Reading the next takes about as long as a waiting writer sleeps between tries,
# so that one gets its turn.
BATCH_PAGES = 10_000
BATCH_CHARACTERS = 2_000_000
Batch = list[tuple[str, Bookmark]]


@dataclass(frozen=True, kw_only=True)
class ImportReport:
    name: str
    format: str
    dry_run: bool
    added: int
    merged: int
    """Entries that added something to a page that was already there."""
    unchanged: int
    skipped: int
    reasons: list[Remark]
    """Why entries were skipped."""
    warnings: list[Remark]
    textless: int
    """The web pages that it added without any text, which fetching could get."""
    action: int | None
    """What undoes it; null if nothing changed."""


def import_file(
    library: Library,
    name: str,
    data: bytes,
    *,
    dry_run: bool = False,
    date_order: DateOrder | None = None,
    progress: Progress = quietly,
) -> ImportReport:
    """Importing a file again changes nothing, so an import that was interrupted is simply run again."""
    name = one_line(name)
    reading = Reading(date_order)
    writer = _Rehearsal(library.db) if dry_run else _Writer(library.db, f"Import {name}")
    with _naming(name), bulk.room_for_batches(library.db):
        export = read_export(data, reading)
        counts, textless = _merge(export, reading, writer, progress)
        if not counts and (reasons := reading.skipped.all()):
            raise KinmarkError(f"None of its entries can be kept; of the first, {_with_example(reasons[0])}.")
    if reading.calls:
        _import_calls(library, reading, dry_run)
    reasons = reading.skipped.all()
    return ImportReport(
        name=name,
        format=export.format,
        dry_run=dry_run,
        added=counts["added"],
        merged=counts["merged"],
        unchanged=counts["unchanged"],
        skipped=sum(reason.count for reason in reasons),
        reasons=reasons,
        warnings=reading.warnings.all(),
        textless=textless,
        action=writer.action if counts["added"] or counts["merged"] else None,
    )


def check_size(name: str, size: int) -> None:
    """Refuse a file before it is read."""
    with _naming(name):
        archives.check_size(size)


def key_if_kept(page: Bookmark, skipped: Remarks) -> str | None:
    """Tidy the page and give its address key; or say why it cannot be kept."""
    try:
        if not page.url.startswith("place:"):
            return key_of(tidy(page).url)
        reason = "It is one of Firefox's saved searches, not a page."
    except TooLargeError as error:
        reason = str(error)
    except KinmarkError:
        reason = "Its address is not valid." if page.url else "It has no address."
    skipped.add(reason, f"{page.url[:80]} {page.title[:80]}")
    return None


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except KinmarkError as error:
        raise type(error)(f"Cannot import {name}: {_as_clause(str(error))}") from None


def _as_clause(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _with_example(remark: Remark) -> str:
    return _as_clause(remark.reason).rstrip(".") + "".join(f" ({each})" for each in remark.examples[:1])


class _Writer:
    def __init__(self, db: Database, label: str) -> None:
        self._db, self._label = db, label
        self.action: int | None = None

    def merge(self, batch: Batch) -> list[Outcome]:
        self.action = self.action or actions.create(self._db, self._label)
        return merge_all(self._db, batch, action=self.action)


class _Rehearsal:
    """Keeps in memory what would be written, so that a page listed twice counts as it would."""

    action = None

    def __init__(self, db: Database) -> None:
        self._db = db
        self._planned: dict[str, Bookmark] = {}

    def merge(self, batch: Batch) -> list[Outcome]:
        stored = bookmarks.by_keys(self._db, (key for key, _ in batch), with_text=True)
        stored |= {key: self._planned[key] for key, _ in batch if key in self._planned}
        changed, outcomes = plan_merges(stored, batch)
        self._planned |= changed
        return outcomes


def _merge(
    export: Export, reading: Reading, writer: _Writer | _Rehearsal, progress: Progress
) -> tuple[Counter[Outcome], int]:
    counts: Counter[Outcome] = Counter()
    textless = 0
    progress(0, export.size)
    for batch in _batches(export.pages, reading.skipped):
        outcomes = writer.merge(batch)
        counts.update(outcomes)
        for (key, page), outcome in zip(batch, outcomes, strict=True):
            if outcome == "in the trash":
                reading.skipped.add("Its page is in the trash; restore it from there.", page.url)
            textless += outcome == "added" and key.startswith("//") and not (page.text or page.trashed)
        progress(min(counts.total(), export.size), export.size)
    progress(export.size, export.size)
    return counts, textless


def _batches(pages: Iterable[Bookmark], skipped: Remarks) -> Iterator[Batch]:
    batch: Batch = []
    characters = 0
    for page in pages:
        if key := key_if_kept(page, skipped):
            batch.append((key, page))
            characters += len(page.text)
            if len(batch) >= BATCH_PAGES or characters >= BATCH_CHARACTERS:
                yield batch
                batch, characters = [], 0
    if batch:
        yield batch


def _import_calls(library: Library, reading: Reading, dry_run: bool) -> None:
    from companion.library import deadlines  # slow to load, and few files hold calls

    sound = {}
    for url, call in reading.calls.items():
        page = Bookmark(url=url)
        if key_if_kept(page, Remarks()):
            try:
                deadlines.check_call(call)
                sound[page.url] = call
            except KinmarkError:
                reading.warnings.add("A tracked call was not understood, so only its page was kept.", url)
    if not dry_run:
        deadlines.import_calls(library, sound)
