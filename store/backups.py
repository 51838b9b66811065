"""Consistent copies of a library's file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from store.database import Database


def copy(db: Database, target: Path) -> None:
    """Write one snapshot while others go on writing. The target appears whole or not at all."""
    draft = target.with_name(target.name + ".part")
    try:
        with closing(sqlite3.connect(draft)) as destination:
            db.conn.backup(destination)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
