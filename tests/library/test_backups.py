import os
import shutil

import pytest

from companion.errors import KinmarkError
from companion.library import backups
from companion.library.core import DATABASE, Library
from companion.library.models import Models
from companion.library.restoring import restore
from store import bookmarks
from store.database import connect
from tests.support.pages import add, analyse


def urls(home):
    with Library(home) as library:
        return [page.url.rpartition("/")[2] for page in bookmarks.every(library.db)]


def test_a_restore_can_itself_be_taken_back(bare_library):
    home = bare_library.home
    add(bare_library, "a")
    backups.back_up(bare_library.db, home, "manual")
    add(bare_library, "b")
    restored = restore(home)
    assert (restored.pages, urls(home)) == (1, ["a"])
    restore(home, restored.previous)
    assert urls(home) == ["a", "b"]


def test_a_restore_drops_what_was_derived_from_the_other_library(bare_library):
    add(bare_library, "a")
    analyse(bare_library)
    before = bare_library.derived_folder
    restore(bare_library.home, backups.back_up(bare_library.db, bare_library.home, "manual"))
    assert bare_library.derived_folder != before


@pytest.mark.parametrize("content", [b"", b"not a database" * 100], ids=["empty", "text"])
def test_a_file_that_is_no_backup_is_refused(bare_library, tmp_path, content):
    add(bare_library, "a")
    (tmp_path / "other.db").write_bytes(content)
    with pytest.raises(KinmarkError, match="not a sound Kinmark backup"):
        restore(bare_library.home, tmp_path / "other.db")
    assert urls(bare_library.home) == ["a"]
    assert (tmp_path / "other.db").read_bytes() == content


def test_one_backup_a_day_and_a_few_are_kept(bare_library):
    db, home = bare_library.db, bare_library.home
    backups.back_up_daily(db, home)
    assert backups.all_backups(home) == []
    add(bare_library, "a")
    for day in range(1, 10):
        backups.back_up_daily(db, home)
        backups.back_up_daily(db, home)
        latest = backups.all_backups(home)[0].path
        latest.rename(latest.with_name(f"2020-01-0{day}T000000.000000Z-daily.db"))
    assert [backup.made[:10] for backup in backups.all_backups(home)] == [
        f"2020-01-0{d}" for d in range(9, 2, -1)
    ]


def test_backups_dated_by_a_wrong_clock_do_not_stop_or_oust_new_ones(bare_library):
    db, home = bare_library.db, bare_library.home
    add(bare_library, "a")
    for day in range(1, backups.KEPT["daily"] + 1):
        made = backups.back_up_daily(db, home)
        made.rename(made.with_name(f"2999-01-0{day}T000000.000000Z-daily.db"))
    assert backups.back_up_daily(db, home).exists()


def test_what_a_killed_backup_left_is_cleared(bare_library):
    made = backups.back_up(bare_library.db, bare_library.home, "manual")
    made.rename(f"{made}.part")
    made = backups.back_up(bare_library.db, bare_library.home, "manual")
    assert list(made.parent.iterdir()) == [made]


@pytest.mark.skipif(os.name != "posix", reason="it reads POSIX permissions")
def test_a_library_in_a_folder_that_others_may_read_is_still_private(tmp_path):
    tmp_path.chmod(0o755)
    with Library(tmp_path, Models(tmp_path / "no-models")) as library:
        add(library, "a", title="Barn owls")
        analyse(library)
        private = [
            *tmp_path.glob(f"{DATABASE}*"),
            library.derived_folder,
            backups.back_up(library.db, tmp_path, "manual"),
        ]
        assert {path.stat().st_mode & 0o077 for path in private} == {0}


def test_a_backup_is_made_while_the_companion_runs_and_a_restore_waits_for_it_to_stop(product, tmp_path):
    product.serve().post("bookmarks", url="https://a.example/a")
    product.run("backup", "--to", tmp_path / "copy.db")
    product.post("bookmarks", url="https://a.example/b")
    assert "stop the companion" in product.run("restore", tmp_path / "copy.db", check=False).stderr
    product.stop()
    assert "Restored 1 page" in product.run("restore", tmp_path / "copy.db").stdout
    assert urls(product.home) == ["a"]


def test_other_files_among_the_backups_are_left_alone(bare_library):
    add(bare_library, "a")
    made = backups.back_up(bare_library.db, bare_library.home, "manual")
    shutil.copy(made, made.with_stem(f"{made.stem} - Copy"))
    assert [backup.path for backup in backups.all_backups(bare_library.home)] == [made]


def test_a_backup_is_one_plain_file_and_the_restored_library_is_in_wal_mode_again(bare_library, tmp_path):
    made = backups.back_up(bare_library.db, bare_library.home, "manual")
    with connect(made) as db:
        assert db.journal_mode == "delete"
    restore(tmp_path / "elsewhere", made)
    with Library(tmp_path / "elsewhere") as restored:
        assert restored.db.journal_mode == "wal"


def test_the_command_line_alone_makes_the_daily_backup_and_misses_a_lost_library(product):
    product.run("add", "https://a.example/a")
    product.run("remove", "https://a.example/a")
    (product.home / DATABASE).unlink()
    assert "is missing; `kinmark restore`" in product.run("list", check=False).stderr
    product.run("restore")
    assert urls(product.home) == ["a"]
