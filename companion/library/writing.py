"""Every change to a bookmark passes through here, and so is indexed, queued and remembered alike."""

from collections.abc import Sequence
from dataclasses import fields
from typing import NamedTuple

from companion.methods import addresses
from companion.methods.text.words import searchable
from store import actions, labels, writes
from store.database import Database
from store.records import Bookmark, tag_key

_FIELDS = [field.name for field in fields(Bookmark) if field.name != "id"]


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
    numbers = writes.put(db, [_entry(revision.after) for revision in revisions])
    if action is not None:
        actions.add_steps(db, action, map(_step, numbers, revisions))


def _respell(pages: Sequence[Bookmark], db: Database) -> None:
    keys = {tag: tag_key(tag) for page in pages for tag in page.tags}
    names = labels.tag_names(db, keys.values())
    spelling = {tag: names.setdefault(key, tag) for tag, key in keys.items()}
    for page in pages:
        page.tags = [spelling[tag] for tag in page.tags]


def _entry(page: Bookmark) -> writes.Entry:
    key, host = addresses.identify(page.url)
    aliases = {addresses.without_anchor(key), addresses.paper_at(key) or key, *page.papers} - {key}
    words = (
        searchable(page.title),
        searchable(" ".join(page.tags)),
        searchable(page.notes),
        searchable(page.description),
        searchable(addresses.readable(key)),
        searchable(page.text),
    )
    return writes.Entry(page, key, host, list(aliases), words)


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
