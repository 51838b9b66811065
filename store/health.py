"""Checks a database file for damage."""

import sqlite3

from store.database import Database
from store.errors import is_damage


def is_sound(db: Database) -> bool:
    """Reads the whole file, so it is not for every start."""
    try:
        return bool(db.execute("pragma quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise
