"""Tracked calls for papers. A call follows its page into the trash and out again."""

from typing import NamedTuple

from store.database import Database


class CallRow(NamedTuple):
    bookmark_id: int
    url: str
    record: str


def every(db: Database, *, with_trash: bool = False) -> list[CallRow]:
    sql = """select bookmark_id, url, record from calls cross join bookmarks on id = bookmark_id
        where ? or trashed is null order by bookmark_id"""
    return list(map(CallRow._make, db.execute(sql, [with_trash])))


def put(db: Database, bookmark_id: int, record: str) -> None:
    """Counts as a change to the page, so that open views notice."""
    db.execute("insert or replace into calls values (?, ?)", [bookmark_id, record])
    db.execute("insert or replace into changes (bookmark_id) values (?)", [bookmark_id])


def drop_orphans(db: Database) -> None:
    db.execute("delete from calls where not exists (select 1 from bookmarks where id = bookmark_id)")
