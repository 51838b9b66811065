"""Writing many rows at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from store.database import Database

ROWS_IN_A_STATEMENT = 100
_SETTINGS = {
    # A batch touches most of every index; in the default 2 MB, pages would be written out again and again.
    "cache_size": -24 * 1024,
    # The same index pages are logged by every batch, so few checkpoints copy far less than many.
    "wal_autocheckpoint": 16_000,
    # In memory, for the journal that a statement of many rows may keep.
    "temp_store": 2,
    # The disk is waited for at checkpoints only. A power cut may cost the last batches, but damages nothing.
    "synchronous": 1,
}


def insert(db: Database, statement: str, rows: Sequence[Sequence[object]]) -> None:
    """`statement` lacks its `values`. It is run on many rows at a time, which is quicker than on each."""
    for start in range(0, len(rows), ROWS_IN_A_STATEMENT):
        some = rows[start : start + ROWS_IN_A_STATEMENT]
        marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        db.conn.execute(f"{statement} values {marks}", list(chain.from_iterable(some)))


@contextmanager
def room_for_batches(db: Database) -> Iterator[None]:
    usual = {name: db.execute(f"pragma {name}").fetchone()[0] for name in _SETTINGS}
    _apply(db, _SETTINGS)
    try:
        yield
        db.execute("pragma wal_checkpoint(passive)").fetchall()
    finally:
        _apply(db, usual)


def _apply(db: Database, settings: dict[str, int]) -> None:
    for name, value in settings.items():
        db.execute(f"pragma {name} = {value}")
