"""Backups of the library's file: daily, before a migration or a restore, and on request."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from filelock import FileLock

from companion.errors import ConflictError, NotFoundError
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
    found = []
    for path in sorted((home / "backups").glob("*"), reverse=True):
        if name := _NAME.fullmatch(path.name):
            # Another process may be dropping it.
            with suppress(FileNotFoundError):
                found.append(
                    Backup(path, timestamp(datetime.fromisoformat(name[1])), name[2], path.stat().st_size)
                )
    return found


def back_up(db: Database, home: Path, reason: Reason) -> Path:
    """Make a copy, then drop the oldest that were made for the same reason."""
    with FileLock(home / "backups.lock"):
        path = home / "backups" / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}Z-{reason}.db"
        path.parent.mkdir(exist_ok=True)
        for cut_short in path.parent.glob("*Z-*.db.part*"):
            cut_short.unlink()
        back_up_to(db, path)
        # Never the new one, even if a wrong clock once gave others later names.
        others = [backup for backup in all_backups(home) if backup.reason == reason and backup.path != path]
        for old in others[KEPT[reason] - 1 :]:
            old.path.unlink()
    return path


def back_up_to(db: Database, path: Path) -> Path:
    if path.exists():
        raise ConflictError(f"{path} exists already; name a new file.")
    if not path.parent.is_dir():
        raise NotFoundError(f"There is no folder {path.parent}.")
    # Copies of a damaged file would push the good ones out.
    if not is_sound(db):
        raise DamagedError
    backups.copy(db, path)
    return path


def back_up_daily(db: Database, home: Path) -> Path | None:
    """None where there is one from the last day already, or nothing to back up."""
    # One from further ahead was dated by a wrong clock, and must not put off all others until then.
    earliest, latest = (timestamp(datetime.now(UTC) + timedelta(days=days)) for days in (-1, 1))
    recent = any(b.reason == "daily" and earliest < b.made < latest for b in all_backups(home))
    if changes.revision(db) and not recent:
        return back_up(db, home, "daily")
    return None
