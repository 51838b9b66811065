"""The log of changes: how a reader catches up with other processes, and the analysis queue."""

from collections.abc import Iterable
from typing import NamedTuple

from store.database import AMONG, Database, among


class Change(NamedTuple):
    revision: int
    bookmark_id: int
    attempts: int
    """How often analysis began on this revision and never ended."""


def revision(db: Database) -> int:
    """Grows with every write to a bookmark."""
    return int(db.execute("select coalesce(max(revision), 0) from changes").fetchone()[0])


def since(db: Database, seen: int) -> list[Change]:
    """The pages written, trashed or erased after a revision, each once, oldest change first."""
    sql = "select revision, bookmark_id, attempts from changes where revision > ? order by revision"
    return list(map(Change._make, db.execute(sql, [seen])))


def pending(db: Database, limit: int) -> list[Change]:
    """The pages that await analysis, newest change first."""
    sql = "select revision, bookmark_id, attempts from changes where pending order by revision desc limit ?"
    return list(map(Change._make, db.execute(sql, [limit])))


def count_pending(db: Database) -> int:
    return int(db.execute("select count(*) from changes where pending").fetchone()[0])


def write_without_waiting(db: Database) -> None:
    """For a connection that only works the queue: a save should not wait while it waits for the disk."""
    db.execute("pragma synchronous = normal")


def begin(db: Database, changes: Iterable[Change]) -> None:
    _update(db, "attempts = attempts + 1", changes)


def abandon(db: Database, changes: Iterable[Change]) -> None:
    _update(db, "attempts = max(attempts - 1, 0)", changes)


def finish(db: Database, changes: Iterable[Change]) -> None:
    """A page that changed meanwhile has a new revision, and so stays pending."""
    _update(db, "pending = 0, attempts = 0", changes)


def forget_attempts(db: Database) -> None:
    db.execute("update changes set attempts = 0 where pending and attempts")


def queue_all(db: Database) -> None:
    db.execute("update changes set pending = 1 where not pending")


def _update(db: Database, assignments: str, changes: Iterable[Change]) -> None:
    db.execute(
        f"update changes set {assignments} where revision {AMONG}", [among(c.revision for c in changes)]
    )
