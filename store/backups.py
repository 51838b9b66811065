"""Consistent copies of a library's file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from store.database import Database, connect


def copy(db: Database, target: Path) -> None:
    """Write one snapshot while others go on writing. The target appears whole or not at all."""
    draft = target.with_name(target.name + ".part")
    draft.unlink(missing_ok=True)
    try:
        copy_into(db, draft)
        # A file in WAL mode cannot be read from a read-only place, where backups are often kept.
        with connect(draft) as copied:
            copied.disable_wal()
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def copy_into(db: Database, target: Path) -> None:
    """Replace the target's contents in one transaction, which is safe even if it is open elsewhere."""
    if not target.exists():
        target.touch(mode=0o600)
    with closing(sqlite3.connect(target)) as destination:
        db.conn.backup(destination)
