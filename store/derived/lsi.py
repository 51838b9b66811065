"""The record of the LSI factors."""

from typing import NamedTuple

from store.database import Database


class Record(NamedTuple):
    stamp: str
    """New with every write."""
    base: str
    serial: int
    """The index's serial that the factors have caught up with."""
    rebuilt: int
    """Its serial when they were last recomputed."""
    drift: float
    arrays: bytes


def stamp(db: Database) -> str | None:
    row = db.execute("select stamp from lsi").fetchone()
    return row[0] if row else None


def get(db: Database) -> Record | None:
    row = db.execute(f"select {', '.join(Record._fields)} from lsi").fetchone()
    return Record._make(row) if row else None


def put(db: Database, record: Record) -> None:
    db.execute("insert or replace into lsi values (1, ?, ?, ?, ?, ?, ?)", record)
