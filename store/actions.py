"""The history of actions that can be undone."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from store.database import AMONG, Database, among
from store.records import timestamp

Fields = dict[str, Any]
_encode = json.JSONEncoder(ensure_ascii=False).encode
# Naming every action lets the primary key find a page's steps.
_OF_PAGES = f"action_id in (select id from actions) and bookmark_id {AMONG}"


@dataclass(frozen=True)
class Action:
    id: int
    label: str
    made: str
    pages: int


class Step(NamedTuple):
    """What an action did to one page. Both sides are None where it made the page."""

    revision: int
    bookmark_id: int
    before: Fields | None
    after: Fields | None


def create(db: Database, label: str) -> int:
    return db.execute("insert into actions (label, made) values (?, ?)", [label, timestamp()]).lastrowid or 0


def note_made(db: Database, action_id: int, ids: Iterable[int]) -> None:
    """Call it, and `note_changed`, once the pages are written: a step takes its page's revision."""
    db.execute(
        """insert into action_steps select ?, bookmark_id, revision, null, null
        from json_each(?) cross join changes on bookmark_id = value""",
        [action_id, among(ids)],
    )


def note_changed(db: Database, action_id: int, edits: Iterable[tuple[int, Fields, Fields]]) -> None:
    """Each edit is a page's id, with the changed fields as they were and as they are."""
    db.conn.executemany(
        "insert into action_steps select ?, bookmark_id, revision, ?, ? from changes where bookmark_id = ?",
        [(action_id, _encode(before), _encode(after), id_) for id_, before, after in edits],
    )


def latest(db: Database, limit: int) -> list[Action]:
    """Actions that changed something, newest first."""
    return _select(db, "pages order by id desc limit ?", limit)


def get(db: Database, action_id: int) -> Action | None:
    return next(iter(_select(db, "id = ?", action_id)), None)


def take_steps(db: Database, action_id: int, limit: int) -> list[Step]:
    """Remove some of an action's steps and return them. A page's later steps come before its earlier ones."""
    rows = db.execute(
        """select revision, bookmark_id, before, after from action_steps
        where action_id = ? order by bookmark_id desc, revision desc limit ?""",
        [action_id, limit],
    ).fetchall()
    if rows:
        sql = "delete from action_steps where action_id = ? and (bookmark_id, revision) >= (?, ?)"
        db.execute(sql, [action_id, rows[-1][1], rows[-1][0]])
    return [
        Step(row[0], row[1], row[2] and json.loads(row[2]), row[3] and json.loads(row[3])) for row in rows
    ]


def touched(db: Database, ids: Iterable[int]) -> set[int]:
    """Those of these pages that some action, still not undone, has changed."""
    return {
        id_ for (id_,) in db.execute(f"select bookmark_id from action_steps where {_OF_PAGES}", [among(ids)])
    }


def disown(db: Database, ids: Iterable[int]) -> None:
    """The user has saved these pages again, so undoing the import that first brought them leaves them."""
    db.execute(f"delete from action_steps where {_OF_PAGES} and before is null", [among(ids)])


def forget_before(db: Database, moment: str) -> None:
    db.execute(
        "delete from action_steps where action_id in (select id from actions where made < ?)", [moment]
    )
    db.execute("delete from actions where made < ?", [moment])


def _select(db: Database, where: str, value: int) -> list[Action]:
    pages = "(select count(distinct bookmark_id) from action_steps where action_id = id) as pages"
    rows = db.execute(f"select id, label, made, {pages} from actions where {where}", [value])
    return [Action(*row) for row in rows]
