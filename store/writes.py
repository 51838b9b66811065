"""The one place that writes bookmarks, with all that finds them. Call it inside `writing`.

Large statements say `or fail`: SQLite then keeps no journal to take back a half-done one.
The whole transaction is rolled back in any case.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count
from json.encoder import encode_basestring
from operator import attrgetter
from typing import NamedTuple

from store import bookmarks, bulk
from store.database import AMONG, Database, among
from store.labels import folder_key
from store.records import Bookmark, tag_key

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_state = attrgetter("text_fetched", "unread", "archived", "trashed", "link_state", "link_checked")


class Entry(NamedTuple):
    """A whole page, text included, with the forms that it is found by."""

    page: Bookmark
    key: str
    host: str
    aliases: Collection[str]
    words: Sequence[str | None] | None
    """None if its words are unchanged. Else what to index in place of its title, tags, notes, description,
    text and key: None for one that serves as it stands, and nothing at all if each does."""


def put(db: Database, entries: Sequence[Entry]) -> None:
    """Store each page in place of its old self, giving new ones their `id`."""
    worded = [entry for entry in entries if entry.words is not None]
    _drop_words(db, [entry.page.id for entry in worded if entry.page.id])
    _drop_rows(db, [entry.page.id for entry in entries if entry.page.id])
    # Erased pages keep their row in `changes`, so an id is never used twice.
    new_ids = count(db.execute("select coalesce(max(bookmark_id), 0) + 1 from changes").fetchone()[0])
    for entry in entries:
        entry.page.id = entry.page.id or next(new_ids)
    _add_rows(db, entries)
    _list(db, [entry for entry in entries if not entry.page.trashed])
    _note_changes(db, [entry.page.id for entry in entries])
    _add_words(db, worded)


def erase(db: Database, ids: Sequence[int]) -> None:
    """Remove pages for good, with what the history remembers of them."""
    _drop_words(db, ids)
    _drop_rows(db, ids)
    db.execute(f"delete from action_steps where bookmark_id {AMONG}", [among(ids)])
    _note_changes(db, ids)


def confirm_link(db: Database, page: Bookmark) -> None:
    """Record a check that found nothing new. It is no change, so the page is not analysed again."""
    db.execute(
        "update bookmarks set link_state = ?, link_checked = ? where id = ?",
        [page.link_state, page.link_checked, page.id],
    )


def _add_rows(db: Database, entries: Sequence[Entry]) -> None:
    """The second statement has the columns that most pages leave at their defaults, and passes over those."""
    bulk.insert(
        db,
        "insert or fail into bookmarks (id, key, host, url, title, description, notes, tags, folders, added)",
        [_row(entry.page, entry.key, entry.host) for entry in entries],
    )
    db.conn.executemany(
        """update bookmarks set text_fetched = ?, unread = ?, archived = ?, trashed = ?, link_state = ?,
        link_checked = ?, papers = ?, tag_counts = ? where id = ?""",
        [
            (*_state(page), _encode(page.papers), _encode(page.tag_counts), page.id)
            for page, _, _, _, _ in entries
            if any(_state(page)) or page.papers or page.tag_counts
        ],
    )


def _row(page: Bookmark, key: str, host: str) -> tuple[object, ...]:
    tags = f"[{','.join(map(encode_basestring, page.tags))}]"
    folders = _encode(page.folders) if page.folders else "[]"
    return page.id, key, host, page.url, page.title, page.description, page.notes, tags, folders, page.added


def _list(db: Database, entries: Sequence[Entry]) -> None:
    pages = [entry.page for entry in entries]
    _tag(db, pages)
    many = db.conn.executemany
    many("insert into filings values (?, ?)", _filings(pages))
    many("insert into aliases values (?, ?)", [(alias, e.page.id) for e in entries for alias in e.aliases])


def _tag(db: Database, pages: Sequence[Bookmark]) -> None:
    """Grouped by tag and sent as JSON, a large batch is several times quicker than a row at a time."""
    tagged: dict[str, list[int]] = defaultdict(list)
    for page in pages:
        for tag in page.tags:
            tagged[tag].append(page.id)
    names: dict[str, str] = {}
    ids: dict[str, list[int]] = defaultdict(list)
    for tag, some in tagged.items():
        names[key := tag_key(tag)] = tag
        ids[key] += some
    db.execute(
        """insert or fail into tags select key, value from json_each(?) where true
        on conflict (key) do update set name = excluded.name where name != excluded.name""",
        [_encode(names)],
    )
    db.execute(
        """insert or fail into taggings
        select tag.key, page.value from json_each(?) tag, json_each(tag.value) page""",
        [_encode(dict(sorted(ids.items())))],
    )


def _drop_rows(db: Database, ids: Sequence[int]) -> None:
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
    db.execute(f"delete from bookmarks where id {AMONG}", [among(ids)])


def _add_words(db: Database, entries: Sequence[Entry]) -> None:
    many = db.conn.executemany
    many("insert into texts values (?, ?)", [(e.page.id, e.page.text) for e in entries if e.page.text])
    many(
        "insert into rewordings values (?, ?, ?, ?, ?, ?, ?)",
        [(e.page.id, *e.words) for e in entries if e.words],
    )
    db.execute(
        f"""insert into words (rowid, title, tags, notes, description, text, address)
        select * from wording where id {AMONG}""",
        [among([entry.page.id for entry in entries])],
    )


def _drop_words(db: Database, ids: Sequence[int]) -> None:
    """The index goes first, while it can still read what it once took in."""
    for table in ("words", "rewordings", "texts") if ids else ():
        db.execute(f"delete from {table} where rowid {AMONG}", [among(ids)])


def _filings(pages: Sequence[Bookmark]) -> list[tuple[str, int]]:
    return [(folder_key(folder), page.id) for page in pages for folder in page.folders]


def _note_changes(db: Database, ids: Sequence[int]) -> None:
    first = db.execute("select coalesce(max(revision), 0) + 1 from changes").fetchone()[0]
    db.execute(
        "insert or replace into changes (revision, bookmark_id) select ? + key, value from json_each(?)",
        [first, among(ids)],
    )
