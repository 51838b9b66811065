"""Reads what the tag methods need of many pages, which is far quicker than reading the pages."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from store.database import AMONG, Database, among
from store.records import Bookmark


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


def tagged_ids(db: Database) -> list[int]:
    """A page comes once for each of its tags."""
    ids: list[int] = json.loads(
        db.execute("select json_group_array(bookmark_id) from taggings").fetchone()[0]
    )
    return ids


def latest(db: Database, limit: int, *, characters: int, ids: Iterable[int] | None = None) -> list[Bookmark]:
    """Tagged pages outside the trash, newest first, with only the start of their text and no folders."""
    where = "trashed is null" if ids is None else f"+trashed is null and id {AMONG}"
    rows = db.execute(
        f"""select id, url, title, description, notes, tags, added,
            coalesce((select substr(text, 1, ?) from texts where bookmark_id = id), '')
        from bookmarks where {where} and tags != '[]' order by added desc, id desc limit ?""",
        [characters, *([] if ids is None else [among(ids)]), limit],
    )
    return [
        Bookmark(
            id=id_,
            url=url,
            title=title,
            description=description,
            notes=notes,
            tags=json.loads(tags),
            added=added,
            text=text,
        )
        for id_, url, title, description, notes, tags, added, text in rows
    ]


def count_tags(db: Database) -> int:
    return int(db.execute("select count(*) from tags").fetchone()[0])
