"""Tunes a connection for writing many pages at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from store.database import Database

_SETTINGS = {
    # A batch touches most of every index; in the default 2 MB, pages would be written out again and again.
    "cache_size": -64 * 1024,
    # The same index pages are logged by every batch, so few checkpoints copy far less than many.
    "wal_autocheckpoint": 16_000,
}


@contextmanager
def room_for_batches(db: Database) -> Iterator[None]:
    usual = {name: db.execute(f"pragma {name}").fetchone()[0] for name in _SETTINGS}
    _apply(db, _SETTINGS)
    try:
        yield
    finally:
        _apply(db, usual)


def _apply(db: Database, settings: dict[str, int]) -> None:
    for name, value in settings.items():
        db.execute(f"pragma {name} = {value}")
