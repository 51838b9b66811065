"""Every change to a bookmark passes through here, and so is indexed, queued and remembered alike."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from companion.methods import addresses
from companion.methods.text.words import searchable
from store import actions, labels, writes
from store.database import Database
from store.records import Bookmark, tag_key

_FIELDS = [field.name for field in fields(Bookmark) if field.name != "id"]
_worded = attrgetter("title", "tags", "notes", "description", "url", "text", "trashed")


class Revision(NamedTuple):
    """A tidy page with its text, and what it was before: None for a new one."""

    before: Bookmark | None
    after: Bookmark


def write(
    db: Database, revisions: Sequence[Revision], *, action: int | None = None, respell: bool = True
) -> None:
    """Call inside `writing`. With `respell`, a tag that the library knows keeps the library's spelling."""
    if respell:
        _respell([revision.after for revision in revisions], db)
    numbers = writes.put(db, [_entry(*revision) for revision in revisions])
    if action is not None:
        actions.add_steps(db, action, map(_step, numbers, revisions))


def _respell(pages: Sequence[Bookmark], db: Database) -> None:
    keys = {tag: tag_key(tag) for tag in dict.fromkeys(chain.from_iterable(page.tags for page in pages))}
    names = labels.tag_names(db, keys.values())
    respelt = {tag: name for tag, key in keys.items() if (name := names.setdefault(key, tag)) != tag}
    if respelt:
        for page in pages:
            page.tags = [respelt.get(tag, tag) for tag in page.tags]


def _entry(before: Bookmark | None, page: Bookmark) -> writes.Entry:
    key, host = addresses.identify(page.url)
    aliases = {addresses.without_anchor(key), addresses.paper_at(key) or key, *page.papers} - {key}
    if before and _worded(before) == _worded(page):
        return writes.Entry(page, key, host, aliases, None)
    texts = page.title, " ".join(page.tags), page.notes, page.description, addresses.readable(key), page.text
    return writes.Entry(page, key, host, aliases, [text and searchable(text) for text in texts])


def _step(number: int, revision: Revision) -> actions.Step:
    before, after = revision
    if before is None:
        return actions.Step(number, after.id, None, None)
    changed = [name for name in _FIELDS if getattr(before, name) != getattr(after, name)]
    return actions.Step(
        number,
        after.id,
        {name: getattr(before, name) for name in changed},
        {name: getattr(after, name) for name in changed},
    )
