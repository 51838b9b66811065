"""What each of a browser's own bookmarks looked like when last seen."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from store.database import AMONG, Database, among
from store.records import Folder


class Sighting(NamedTuple):
    key: str
    title: str
    folder: Folder


def last_seen(db: Database, profile: str, nodes: Iterable[str]) -> dict[str, Sighting]:
    sql = f"select node, key, title, folder from browser_bookmarks where profile = ? and node {AMONG}"
    rows = db.execute(sql, [profile, among(nodes)])
    return {node: Sighting(key, title, tuple(json.loads(folder))) for node, key, title, folder in rows}


def folders_of(db: Database, key: str) -> set[Folder]:
    """Where any browser keeps a bookmark of this page."""
    rows = db.execute("select folder from browser_bookmarks where key = ?", [key])
    return {tuple(json.loads(folder)) for (folder,) in rows}


def remember(db: Database, profile: str, sightings: Mapping[str, Sighting]) -> None:
    db.conn.executemany(
        "insert or replace into browser_bookmarks values (?, ?, ?, ?, ?)",
        [(profile, node, seen.key, seen.title, json.dumps(seen.folder)) for node, seen in sightings.items()],
    )


def forget(db: Database, profile: str, nodes: Iterable[str]) -> None:
    db.execute(f"delete from browser_bookmarks where profile = ? and node {AMONG}", [profile, among(nodes)])
