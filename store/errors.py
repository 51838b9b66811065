"""Why a library cannot be used, in words for the user."""

import sqlite3


class StoreError(Exception):
    """The message is one plain sentence."""


class DamagedError(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "The library's database is damaged and has been left as it is; "
            "`kinmark restore` puts back the latest backup."
        )


def is_damage(error: sqlite3.Error) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explain(error: sqlite3.Error) -> StoreError | None:
    """The cause, where it lies in the user's machine and not in this program."""
    if is_damage(error):
        return DamagedError()
    cause = {
        sqlite3.SQLITE_FULL: "The disk is full, so the change was not made; free some space and try again.",
        sqlite3.SQLITE_IOERR: "The disk could not be read or written, and may be full; nothing changed.",
        sqlite3.SQLITE_READONLY: "The library is read-only; give yourself write access to its folder.",
        sqlite3.SQLITE_CANTOPEN: "The library cannot be opened; check that you may write to its folder.",
        sqlite3.SQLITE_BUSY: "Another program is keeping the library locked; try again when it has finished.",
    }.get(_primary_code(error))
    return StoreError(cause) if cause else None


def _primary_code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
