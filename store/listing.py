"""Chooses and counts pages by what they are, as against what they say."""

from dataclasses import dataclass
from typing import Literal

from store.database import Database
from store.labels import folder_key
from store.records import Folder, tag_key

State = Literal["all", "unread", "archived", "untagged", "unfiled", "textless", "dead", "trash"]
Order = Literal["newest", "oldest", "title"]

_STATES: dict[State, str] = {
    "all": "trashed is null",
    "unread": "trashed is null and unread",
    "archived": "trashed is null and archived",
    "untagged": "trashed is null and tags = '[]'",
    "unfiled": "trashed is null and folders = '[]'",
    "textless": "trashed is null and id not in (select bookmark_id from texts)",
    "dead": "trashed is null and link_state = 'dead'",
    "trash": "trashed is not null",
}
_ORDERS: dict[Order, str] = {
    "newest": "added desc, id desc",
    "oldest": "added, id",
    "title": "title = '', title collate nocase, id",
}


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Conditions that a page must all meet."""

    state: State = "all"
    tags: tuple[str, ...] = ()
    """All of these."""
    folders: tuple[Folder, ...] = ()
    """Any of these."""
    subfolders: bool = True
    site: str | None = None
    """A host, or a domain that the host lies in."""
    before: str | None = None
    """Added before this ISO date or time."""
    after: str | None = None
    """Added on or after it."""


def ids(
    db: Database, chosen: Filter, *, order: Order = "newest", offset: int = 0, limit: int = -1
) -> list[int]:
    where, values = _conditions(chosen)
    sql = f"select id from bookmarks where {where} order by {_ORDERS[order]} limit ? offset ?"
    return [id_ for (id_,) in db.execute(sql, [*values, limit, offset])]


def count(db: Database, chosen: Filter) -> int:
    where, values = _conditions(chosen)
    return int(db.execute(f"select count(*) from bookmarks where {where}", values).fetchone()[0])


def state_counts(db: Database) -> dict[State, int]:
    sums = ", ".join(f"count(*) filter (where {condition})" for condition in _STATES.values())
    return dict(zip(_STATES, db.execute(f"select {sums} from bookmarks").fetchone(), strict=True))


def _conditions(chosen: Filter) -> tuple[str, list[object]]:
    # A tag or a folder narrows far better than the date index does; `+` keeps the planner off the latter.
    conditions = [("+" if chosen.tags or chosen.folders else "") + _STATES[chosen.state]]
    values: list[object] = []
    if chosen.tags:
        keys = list({tag_key(tag) for tag in chosen.tags})
        conditions.append(
            f"id in (select bookmark_id from taggings where tag in ({', '.join('?' * len(keys))})"
            " group by bookmark_id having count(*) = ?)"
        )
        values += [*keys, len(keys)]
    if chosen.folders:
        ranges = ", ".join(["(?, ?)"] * len(chosen.folders))
        conditions.append(
            f"id in (select bookmark_id from (values {ranges}) cross join filings"
            " on folder between column1 and column2)"
        )
        for key in map(folder_key, chosen.folders):
            values += [key, key + "\U0010ffff" * chosen.subfolders]
    if chosen.site:
        conditions.append("substr('.' || host, -length(?)) = ?")
        values += ["." + chosen.site.lower()] * 2
    for comparison, moment in ("<", chosen.before), (">=", chosen.after):
        if moment:
            conditions.append(f"added {comparison} ?")
            values.append(moment)
    return " and ".join(conditions), values
