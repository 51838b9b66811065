import shutil
import sqlite3

import pytest

from companion.library.core import DATABASE, Library
from store import schema
from store.database import connect
from store.errors import StoreError
from tests.support.pages import add


@pytest.fixture
def later_scripts(tmp_path):
    return shutil.copytree(schema.SCRIPTS, tmp_path / "scripts")


def test_a_new_library_is_in_wal_mode_with_every_migration(bare_library):
    assert bare_library.db.journal_mode == "wal"
    applied = [row["name"] for row in bare_library.db["_sqlite_migrations"].rows]
    assert applied == sorted(script.stem for script in schema.SCRIPTS.glob("*.sql"))


def test_a_migration_follows_a_backup(bare_library, later_scripts):
    add(bare_library, "a")
    (later_scripts / "900_colour.sql").write_text("create table colours (name text);")
    seen = []
    schema.migrate(bare_library.db, back_up=lambda db: seen.append(db.table_names()), scripts=later_scripts)
    assert "colours" in bare_library.db.table_names()
    assert len(seen) == 1
    assert "colours" not in seen[0]


def test_a_failing_migration_changes_nothing(bare_library, later_scripts):
    add(bare_library, "a")
    (later_scripts / "900_good.sql").write_text("delete from bookmarks;")
    (later_scripts / "901_bad.sql").write_text("create table colours (name text); nonsense;")
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(bare_library.db, back_up=lambda db: None, scripts=later_scripts)
    assert bare_library.db["bookmarks"].count == 1
    assert "colours" not in bare_library.db.table_names()


def test_a_newer_library_is_refused_untouched(tmp_path, later_scripts):
    (later_scripts / "900_colour.sql").write_text("create table colours (name text);")
    path = tmp_path / DATABASE
    with connect(path) as db:
        schema.migrate(db, back_up=lambda db: None, scripts=later_scripts)
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Kinmark"):
        Library(tmp_path)
    assert path.read_bytes() == before
