"""Reads pages' tags alone, which is far quicker than reading the pages."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from store.database import AMONG, Database, among


class Tagged(NamedTuple):
    id: int
    tags: list[str]
    tag_counts: dict[str, int]


def of_pages(db: Database, ids: Iterable[int] | None = None) -> list[Tagged]:
    """The pages outside the trash that have tags, of these or of all, in the order saved."""
    where, values = ("1", []) if ids is None else (f"id {AMONG}", [among(ids)])
    rows = db.execute(
        f"select id, tags, tag_counts from bookmarks where {where} and +trashed is null and tags != '[]'"
        " order by id",
        values,
    )
    return [Tagged(row[0], json.loads(row[1]), {} if row[2] == "{}" else json.loads(row[2])) for row in rows]


def count_changed(db: Database, revision: int) -> int:
    """How many pages were written since a revision."""
    return int(db.execute("select count(*) from changes where revision > ?", [revision]).fetchone()[0])


def at_most(db: Database, pages: int) -> bool:
    """Whether no more than so many pages have tags."""
    return (
        db.execute("select distinct bookmark_id from taggings limit 1 offset ?", [pages]).fetchone() is None
    )
