"""Every change to a bookmark passes through here, and so is indexed, queued and remembered alike."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from companion.methods import addresses
from companion.methods.text.words import is_plain, searchable
from store import actions, labels, writes
from store.database import Database
from store.records import Bookmark, tag_key

_FIELDS = [field.name for field in fields(Bookmark) if field.name != "id"]
_worded = attrgetter("title", "tags", "notes", "description", "url", "text", "trashed")


class Revision(NamedTuple):
    """A tidy page with its text, and what it was before: None for a new one."""

    before: Bookmark | None
    after: Bookmark
    key: str = ""
    """Its address key, if the caller has worked that out already."""


def write(
    db: Database, revisions: Sequence[Revision], *, action: int | None = None, respell: bool = True
) -> None:
    """Call inside `writing`. With `respell`, a tag that the library knows keeps the library's spelling."""
    if respell:
        _respell([revision.after for revision in revisions], db)
    writes.put(db, [_entry(*revision) for revision in revisions])
    if action is not None:
        actions.note_made(db, action, [page.id for before, page, _ in revisions if before is None])
        actions.note_changed(db, action, [_edit(before, page) for before, page, _ in revisions if before])


def _respell(pages: Sequence[Bookmark], db: Database) -> None:
    keys = {tag: tag_key(tag) for tag in dict.fromkeys(chain.from_iterable(page.tags for page in pages))}
    names = labels.tag_names(db, keys.values())
    respelt = {tag: name for tag, key in keys.items() if (name := names.setdefault(key, tag)) != tag}
    if respelt:
        for page in pages:
            page.tags = [respelt.get(tag, tag) for tag in page.tags]


def _entry(before: Bookmark | None, page: Bookmark, key: str) -> writes.Entry:
    key = key or addresses.key_of(page.url)
    host = addresses.host_in(key)
    aliases = {addresses.without_anchor(key), addresses.paper_at(key) or key, *page.papers} - {key}
    unchanged = before and _worded(before) == _worded(page)
    return writes.Entry(page, key, host, aliases, None if unchanged else _rewording(page, key))


def _rewording(page: Bookmark, key: str) -> Sequence[str | None]:
    texts = page.title, " ".join(page.tags), page.notes, page.description, page.text
    address = addresses.readable(key)
    if address == key and is_plain("".join(texts) + key):
        return ()
    return [*(None if is_plain(each) else searchable(each) for each in texts), searchable(address)]


def _edit(before: Bookmark, after: Bookmark) -> tuple[int, actions.Fields, actions.Fields]:
    changed = [name for name in _FIELDS if getattr(before, name) != getattr(after, name)]
    return (
        after.id,
        {name: getattr(before, name) for name in changed},
        {name: getattr(after, name) for name in changed},
    )
