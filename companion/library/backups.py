"""Backups of the library's file: daily, before a migration or a restore, and on request."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from companion.errors import ConflictError
from store import backups, changes
from store.database import Database
from store.errors import DamagedError
from store.health import is_sound
from store.records import timestamp

Reason = Literal["daily", "migration", "restore", "manual"]
KEPT: dict[Reason, int] = {"daily": 7, "migration": 3, "restore": 3, "manual": 10}


@dataclass(frozen=True)
class Backup:
    path: Path
    made: str
    reason: str
    size: int


def all_backups(home: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in sorted((home / "backups").glob("????-??-??T??????.??????Z-*.db"), reverse=True):
        stamp, _, reason = path.stem.rpartition("-")
        found.append(Backup(path, timestamp(datetime.fromisoformat(stamp)), reason, path.stat().st_size))
    return found


def back_up(db: Database, home: Path, reason: Reason) -> Path:
    """Make a copy, then drop the oldest that were made for the same reason."""
    path = home / "backups" / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z-{reason}.db"
    path.parent.mkdir(exist_ok=True)
    back_up_to(db, path)
    for old in [backup for backup in all_backups(home) if backup.reason == reason][KEPT[reason] :]:
        old.path.unlink()
    return path


def back_up_to(db: Database, path: Path) -> Path:
    if path.exists():
        raise ConflictError(f"{path} exists already; name a new file.")
    # Copies of a damaged file would push the good ones out.
    if not is_sound(db):
        raise DamagedError
    backups.copy(db, path)
    return path


def back_up_daily(db: Database, home: Path) -> None:
    yesterday = timestamp(datetime.now(UTC) - timedelta(days=1))
    if changes.revision(db) and not any(
        b.reason == "daily" and b.made > yesterday for b in all_backups(home)
    ):
        back_up(db, home, "daily")
