"""Reads bookmarks. A page comes without its text unless `with_text` asks for it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from store.database import AMONG, Database, among
from store.records import Bookmark

_COLUMNS = """id, url, title, description, notes, tags, folders, added, text_fetched, unread, archived,
    trashed, papers, tag_counts, link_state, link_checked"""
_TEXT = "coalesce((select text from texts where bookmark_id = id), '')"


def by_ids(db: Database, ids: Iterable[int], *, with_text: bool = False) -> list[Bookmark]:
    """The pages that exist, trashed or not, in the order asked."""
    ids = list(ids)
    found = {row[0]: _bookmark(row) for row in _select(db, f"id {AMONG}", [among(ids)], with_text)}
    return [found[id_] for id_ in ids if id_ in found]


def by_keys(db: Database, keys: Iterable[str], *, with_text: bool = False) -> dict[str, Bookmark]:
    """The pages, trashed or not, that have these address keys."""
    return {row[-1]: _bookmark(row) for row in _select(db, f"key {AMONG}", [among(keys)], with_text)}


def by_alias(db: Database, alias: str) -> Bookmark | None:
    where = "id = (select min(bookmark_id) from aliases where alias = ?)"
    return next(map(_bookmark, _select(db, where, [alias], False)), None)


def on_host(db: Database, host: str) -> list[Bookmark]:
    """Keys begin with `//host`, so their index finds a host's pages."""
    where = "key >= ? and key < ? and host = ? and +trashed is null"
    return [_bookmark(row) for row in _select(db, where, [f"//{host}", f"//{host}\x7f", host], False)]


def every(db: Database, *, with_text: bool = False, with_trash: bool = False) -> Iterator[Bookmark]:
    """The whole library from one snapshot, in the order saved, a row at a time."""
    return map(
        _bookmark, _select(db, f"{'1' if with_trash else '+trashed is null'} order by id", [], with_text)
    )


def _select(db: Database, where: str, values: Sequence[object], with_text: bool) -> Iterator[Sequence[Any]]:
    text = _TEXT if with_text else "''"
    return db.execute(f"select {_COLUMNS}, {text}, key from bookmarks where {where}", values)


def _bookmark(row: Sequence[Any]) -> Bookmark:
    return Bookmark(
        id=row[0],
        url=row[1],
        title=row[2],
        description=row[3],
        notes=row[4],
        tags=json.loads(row[5]),
        folders=[] if row[6] == "[]" else [tuple(path) for path in json.loads(row[6])],
        added=row[7],
        text_fetched=bool(row[8]),
        unread=bool(row[9]),
        archived=bool(row[10]),
        trashed=row[11],
        papers=[] if row[12] == "[]" else json.loads(row[12]),
        tag_counts={} if row[13] == "{}" else json.loads(row[13]),
        link_state=row[14],
        link_checked=row[15],
        text=row[16],
    )
