"""Turns the failures that a user can mend into one plain sentence."""

import errno
import sqlite3

from companion.errors import KinmarkError
from store.errors import StoreError, explain


def describe(error: BaseException) -> str | None:
    """None for anything else, which is a fault of this program."""
    if isinstance(error, KinmarkError | StoreError):
        return str(error)
    if isinstance(error, sqlite3.Error):
        cause = explain(error)
        return str(cause) if cause else None
    if isinstance(error, OSError):
        if error.errno == errno.ENOSPC:
            return "The disk is full; free some space and try again."
        reason = error.strerror or str(error)
        return f"Cannot use {error.filename}: {reason}." if error.filename else f"{reason}."
    return None
