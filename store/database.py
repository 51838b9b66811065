"""Connections and transactions."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

__all__ = ["AMONG", "Database", "among", "connect", "reading", "writing"]

BUSY_SECONDS = 30
AMONG = "in (select value from json_each(?))"
"""SQL for membership in a list of any length, which `among` binds as one parameter."""


def among(values: Iterable[int | str]) -> str:
    return json.dumps(list(values), ensure_ascii=False)


def connect(path: Path) -> Database:
    """Open a file without writing to it. A connection serves one thread, but any thread may close it."""
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    return Database(connection, execute_plugins=False)


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """A transaction that takes the write lock first, so what it reads stays true. It may be nested."""
    with _transaction(db, "begin immediate"):
        yield


@contextmanager
def reading(db: Database) -> Iterator[None]:
    """One snapshot for several queries. Writers are not held up."""
    with _transaction(db, "begin"):
        yield


@contextmanager
def _transaction(db: Database, begin: str) -> Iterator[None]:
    if db.conn.in_transaction:
        yield
        return
    db.conn.execute(begin)
    with db.conn:
        yield
