"""Backups of the library's file: daily, before a migration or a restore, and on request."""

import re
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
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\dT\d{{6}}\.\d{{6}}Z)-({'|'.join(KEPT)})\.db")


@dataclass(frozen=True)
class Backup:
    path: Path
    made: str
    reason: str
    size: int


def all_backups(home: Path) -> list[Backup]:
    """Newest first. Other files in the folder are the user's own, and are left alone."""
    named = (
        (path, _NAME.fullmatch(path.name)) for path in sorted((home / "backups").glob("*"), reverse=True)
    )
    return [
        Backup(path, timestamp(datetime.fromisoformat(name[1])), name[2], path.stat().st_size)
        for path, name in named
        if name
    ]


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


def back_up_daily(db: Database, home: Path) -> Path | None:
    """None where there is one from the last day already, or nothing to back up."""
    yesterday = timestamp(datetime.now(UTC) - timedelta(days=1))
    if changes.revision(db) and not any(
        b.reason == "daily" and b.made > yesterday for b in all_backups(home)
    ):
        return back_up(db, home, "daily")
    return None
