"""Derived data that is found damaged is dropped, and analysis makes it anew."""

import sqlite3

from companion.library.core import Library
from store.errors import is_damage
from store.health import is_sound


def drop_derived_if_damaged(library: Library, error: sqlite3.Error) -> bool:
    """True if that was the cause of `error`. A damaged library is never written to."""
    if not is_damage(error) or not is_sound(library.db):
        return False
    library.drop_derived()
    return True
