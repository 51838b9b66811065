"""The one place that writes bookmarks, with all that finds them. Call it inside `writing`."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from json.encoder import encode_basestring
from typing import NamedTuple

from store import bookmarks, bulk
from store.database import AMONG, Database, among
from store.labels import folder_key
from store.records import Bookmark, tag_key

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Entry(NamedTuple):
    """A whole page, text included, with the forms that it is found by."""

    page: Bookmark
    key: str
    host: str
    aliases: Collection[str]
    words: Sequence[str] | None
    """Title, tags, notes, description, address and text, for the full-text index; None if unchanged."""


def put(db: Database, entries: Sequence[Entry]) -> list[int]:
    """Store each page in place of its old self, giving new ones their `id`. Returns their revisions."""
    _unlist(db, [entry.page.id for entry in entries if entry.page.id])
    worded = [entry for entry in entries if entry.words is not None]
    _drop_words(db, [entry.page.id for entry in worded if entry.page.id])
    # Erased pages keep their row in `changes`, so an id is never used twice.
    new_ids = count(db.execute("select coalesce(max(bookmark_id), 0) + 1 from changes").fetchone()[0])
    for entry in entries:
        entry.page.id = entry.page.id or next(new_ids)
    many = db.conn.executemany
    bulk.insert(db, "insert or replace into bookmarks", list(map(_row, entries)))
    many("insert into texts values (?, ?)", [(e.page.id, e.page.text) for e in worded if e.page.text])
    _list(db, [entry for entry in entries if not entry.page.trashed])
    return _note_changes(db, [entry.page.id for entry in entries])


def erase(db: Database, ids: Sequence[int]) -> None:
    """Remove pages for good, with what the history remembers of them."""
    _unlist(db, ids)
    _drop_words(db, ids)
    db.execute(f"delete from bookmarks where id {AMONG}", [among(ids)])
    db.execute(f"delete from action_steps where bookmark_id {AMONG}", [among(ids)])
    _note_changes(db, ids)


def confirm_link(db: Database, page: Bookmark) -> None:
    """Record a check that found nothing new. It is no change, so the page is not analysed again."""
    db.execute(
        "update bookmarks set link_state = ?, link_checked = ? where id = ?",
        [page.link_state, page.link_checked, page.id],
    )


def _row(entry: Entry) -> tuple[object, ...]:
    page = entry.page
    return (
        page.id,
        entry.key,
        entry.host,
        page.url,
        page.title,
        page.description,
        page.notes,
        f"[{','.join(map(encode_basestring, page.tags))}]",
        _encode(page.folders) if page.folders else "[]",
        page.added,
        # sqlite3 binds an int at once, and a bool only after a search for an adapter.
        int(page.text_fetched),
        int(page.unread),
        int(page.archived),
        page.trashed,
        _encode(page.papers) if page.papers else "[]",
        _encode(page.tag_counts) if page.tag_counts else "{}",
        page.link_state,
        page.link_checked,
    )


def _list(db: Database, entries: Sequence[Entry]) -> None:
    pages = [entry.page for entry in entries]
    tagged = _tagged(pages)
    many = db.conn.executemany
    many("insert or replace into tags values (?, ?)", [(tag_key(tag), tag) for tag in tagged])
    # A statement to a tag, not to a tagging, is several times quicker for a large batch.
    many(
        "insert into taggings select ?, value from json_each(?)",
        [(tag_key(tag), str(ids)) for tag, ids in tagged.items()],
    )
    many("insert into filings values (?, ?)", _filings(pages))
    many("insert into aliases values (?, ?)", [(alias, e.page.id) for e in entries for alias in e.aliases])
    many(
        "insert into words (rowid, title, tags, notes, description, address, text)"
        " values (?, ?, ?, ?, ?, ?, ?)",
        [(entry.page.id, *entry.words) for entry in entries if entry.words],
    )


def _unlist(db: Database, ids: Sequence[int]) -> None:
    if not ids:
        return
    old = bookmarks.by_ids(db, ids)
    taggings = [(tag_key(tag), page.id) for page in old for tag in page.tags]
    many = db.conn.executemany
    many("delete from taggings where tag = ? and bookmark_id = ?", taggings)
    many("delete from filings where folder = ? and bookmark_id = ?", _filings(old))
    db.execute(
        f"delete from tags where key {AMONG} and not exists (select 1 from taggings where tag = tags.key)",
        [among({tag for tag, _ in taggings})],
    )
    db.execute(f"delete from aliases where bookmark_id {AMONG}", [among(ids)])


def _drop_words(db: Database, ids: Sequence[int]) -> None:
    for table in ("texts", "words") if ids else ():
        db.execute(f"delete from {table} where rowid {AMONG}", [among(ids)])


def _tagged(pages: Sequence[Bookmark]) -> dict[str, list[int]]:
    tagged: dict[str, list[int]] = defaultdict(list)
    for page in pages:
        for tag in page.tags:
            tagged[tag].append(page.id)
    return tagged


def _filings(pages: Sequence[Bookmark]) -> list[tuple[str, int]]:
    return [(folder_key(folder), page.id) for page in pages for folder in page.folders]


def _note_changes(db: Database, ids: Sequence[int]) -> list[int]:
    first = db.execute("select coalesce(max(revision), 0) + 1 from changes").fetchone()[0]
    db.execute(
        "insert or replace into changes (revision, bookmark_id) select ? + key, value from json_each(?)",
        [first, among(ids)],
    )
    return list(range(first, first + len(ids)))
