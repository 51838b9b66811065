"""Where pages stand, in bulk and by id alone, for an index that is kept in memory."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from store.database import AMONG, Database, among


class Standing(NamedTuple):
    """Of the pages that changed after some revision."""

    changed: list[int]
    present: list[int]
    """Those that are neither trashed nor erased."""
    pending: list[int]
    pending_revisions: list[int]


def since(db: Database, seen: int) -> Standing:
    sql = """select json_group_array(bookmark_id),
        json_group_array(bookmark_id) filter (where id is not null and trashed is null),
        json_group_array(bookmark_id) filter (where pending),
        json_group_array(revision) filter (where pending)
        from changes left join bookmarks on id = bookmark_id where revision > ?"""
    return Standing(*map(json.loads, db.execute(sql, [seen]).fetchone()))


def newest_pending(db: Database) -> int:
    """Every change after this revision has been analysed."""
    return int(db.execute("select coalesce(max(revision), 0) from changes where pending").fetchone()[0])


def newest_first(db: Database, ids: Iterable[int]) -> list[int]:
    sql = f"select id from bookmarks where id {AMONG} order by added desc, id desc"
    return [id_ for (id_,) in db.execute(sql, [among(ids)])]


def tagged(db: Database, key: str) -> list[int]:
    """In no order, which spares reading the pages."""
    sql = "select json_group_array(bookmark_id) from taggings where tag = ?"
    ids: list[int] = json.loads(db.execute(sql, [key]).fetchone()[0])
    return ids
