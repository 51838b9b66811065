"""Brings a library's file up to date, through the numbered scripts in `migrations/`."""

from collections.abc import Callable
from pathlib import Path

from sqlite_utils import Migrations

from store.database import Database, writing
from store.errors import StoreError

SCRIPTS = Path(__file__).with_name("migrations")


def migrate(db: Database, *, back_up: Callable[[Database], object], scripts: Path = SCRIPTS) -> None:
    """Apply what is missing, all or nothing. `back_up` runs first if there is anything to lose."""
    migrations = _migrations(scripts)
    applied = {migration.name for migration in migrations.applied(db)}
    if applied - {script.stem for script in scripts.glob("*.sql")}:
        raise StoreError(
            "This library was made by a newer Kinmark and has been left as it is; upgrade Kinmark."
        )
    db.enable_wal()
    if migrations.pending(db):
        if applied:
            back_up(db)
        with writing(db):
            migrations.apply(db)


def is_library(db: Database) -> bool:
    return bool(_migrations(SCRIPTS).applied(db))


def _migrations(scripts: Path) -> Migrations:
    migrations = Migrations("kinmark")
    for script in sorted(scripts.glob("*.sql")):

        @migrations(name=script.stem)
        def run(db: Database, script: Path = script) -> None:
            db.executescript(script.read_text(encoding="utf8"))

    return migrations
