"""Puts a backup back. What it replaces is kept, even if that is damaged."""

import secrets
import sqlite3
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from companion.errors import ConflictError, KinmarkError, NotFoundError
from companion.library.backups import all_backups, back_up
from companion.library.core import DATABASE, GENERATION
from store import backups, listing, meta, schema
from store.database import connect
from store.errors import is_damage
from store.health import is_sound
from store.listing import Filter

# The worker outlives its companion by a moment, and on a busy machine its low priority makes that long.
WORKER_EXIT_SECONDS = 30


@dataclass(frozen=True)
class Restored:
    source: Path
    pages: int
    previous: Path | None
    """Where the library that it replaced now lies."""


def restore(home: Path, source: Path | None = None) -> Restored:
    """By default from the latest backup that was not itself made by a restore."""
    source = source or next((backup.path for backup in all_backups(home) if backup.reason != "restore"), None)
    if source is None:
        raise NotFoundError(f"There is no backup in {home / 'backups'}; name a backup's file.")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with (
            FileLock(home / "serve.lock", blocking=False),
            FileLock(home / "analysis.lock", timeout=WORKER_EXIT_SECONDS),
            FileLock(home / "open.lock"),
            tempfile.TemporaryDirectory(dir=home) as scratch,
        ):
            draft = Path(scratch) / DATABASE
            pages = _prepare(source, draft)
            previous = _set_aside(home)
            with connect(draft) as prepared:
                backups.copy_into(prepared, home / DATABASE)
    except Timeout:
        raise ConflictError(
            "Kinmark is using this library; stop the companion or `kinmark index`, then restore."
        ) from None
    return Restored(source, pages, previous)


def _prepare(source: Path, draft: Path) -> int:
    """Check and upgrade a copy, so that the backup itself is only read. Returns its number of pages."""
    refusal = KinmarkError(
        f"{source} is not a sound Kinmark backup, so nothing was changed; `kinmark backup --list` shows "
        "others, and `kinmark import` reads exports."
    )
    try:
        with connect(source) as original:
            backups.copy(original, draft)
    except sqlite3.DatabaseError as error:
        raise (refusal if is_damage(error) else error) from None
    with connect(draft) as db:
        if not (is_sound(db) and schema.is_library(db)):
            raise refusal
        schema.migrate(db, back_up=lambda _: None)
        # What was derived from the other library does not fit this one.
        meta.put(db, GENERATION, secrets.token_hex(4))
        return listing.count(db, Filter())


def _set_aside(home: Path) -> Path | None:
    path = home / DATABASE
    if not path.exists():
        return None
    with connect(path) as db:
        if is_sound(db) and schema.is_library(db):
            return back_up(db, home, "restore")
    kept = Path(tempfile.mkdtemp(prefix="damaged-", dir=home))
    for file in home.glob(f"{DATABASE}*"):
        file.rename(kept / file.name)
    return kept
