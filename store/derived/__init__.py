"""Derived data: a second file, which can be dropped at any time and so has no migrations.

Its schema is the `.sql` files of this folder. When they change, a new file is begun.
"""

import zlib
from functools import cache
from pathlib import Path

from store.database import Database, connect, writing


@cache
def _schema() -> str:
    return "\n".join(
        script.read_text(encoding="utf8") for script in sorted(Path(__file__).parent.glob("*.sql"))
    )


def schema_version() -> str:
    return f"{zlib.crc32(_schema().encode()):08x}"


def create(folder: Path) -> Path:
    """The derived file in this folder, made if it is not there."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "derived.db"
    with connect(path) as db:
        if not db.table_names():
            db.enable_wal()
            with writing(db):
                db.executescript(_schema())
    return path


def open_existing(path: Path) -> Database:
    db = connect(path)
    # A power cut may cost the last few results, but cannot damage the file.
    db.execute("pragma synchronous = normal")
    return db
