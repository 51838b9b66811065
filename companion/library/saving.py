"""Saves pages. Saving a page again adds to what is there and wipes nothing."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Literal

from companion import limits
from companion.formats.page import read_html
from companion.library.core import Library
from companion.library.tidying import tidy, tidy_tags
from companion.library.writing import Revision, write
from companion.methods.addresses import key_of
from store import actions, bookmarks
from store.database import Database, writing
from store.records import Bookmark, timestamp

Outcome = Literal["added", "merged", "unchanged", "in the trash"]


def with_html(page: Bookmark, html: str | None) -> Bookmark:
    """The page, with whatever it lacks read from its HTML."""
    limits.check_page_size(page.text)
    if not html:
        return page
    limits.check_page_size(html)
    return filled_in(page, read_html(html).bookmark())


def filled_in(page: Bookmark, other: Bookmark) -> Bookmark:
    """The page, with each field that it leaves empty taken from the other."""
    return replace(
        page, **{f.name: getattr(other, f.name) for f in fields(page) if not getattr(page, f.name)}
    )


def save(library: Library, page: Bookmark) -> Bookmark:
    """Commit one page, taking it out of the trash if it lay there, and return it as stored."""
    page = tidy(replace(page, id=0, trashed=None))
    key = key_of(page.url)
    db = library.db
    with writing(db):
        old = bookmarks.by_keys(db, [key], with_text=True).get(key)
        new = (
            replace(merged(old, page), trashed=None)
            if old
            else replace(page, added=page.added or timestamp())
        )
        if old:
            # Two saves that are each within the limits may not be so together.
            tidy(replace(new, text=""))
            actions.disown(db, [old.id])
        if new != old:
            write(db, [Revision(old, new, key)])
    return new


def merge_all(db: Database, pages: Sequence[tuple[str, Bookmark]], *, action: int | None) -> list[Outcome]:
    """Merge a batch of tidy pages, each with its address key, in one transaction.

    This is saving on the user's behalf, so an unknown date stays unknown and the trash stays as it is.
    """
    with writing(db):
        stored = bookmarks.by_keys(db, (key for key, _ in pages), with_text=True)
        changed, outcomes = plan_merges(stored, pages)
        write(db, [Revision(stored.get(key), page, key) for key, page in changed.items()], action=action)
    return outcomes


def plan_merges(
    stored: dict[str, Bookmark], pages: Sequence[tuple[str, Bookmark]]
) -> tuple[dict[str, Bookmark], list[Outcome]]:
    """The pages that would have to be written, by key, and what would become of each one given."""
    changed: dict[str, Bookmark] = {}
    outcomes: list[Outcome] = []
    for key, page in pages:
        old = changed.get(key) or stored.get(key)
        if old is None:
            changed[key] = page
            outcomes.append("added")
        elif old.trashed and not page.trashed:
            outcomes.append("in the trash")
        elif (new := merged(old, page)) != old:
            changed[key] = new
            outcomes.append("merged")
        else:
            outcomes.append("unchanged")
    return changed, outcomes


def merged(old: Bookmark, new: Bookmark) -> Bookmark:
    """`old`, with all that `new` adds to it."""
    text, text_fetched = _merged_text(old, new)
    return replace(
        old,
        title=old.title or new.title,
        description=old.description or new.description,
        notes=_joined(old.notes, new.notes),
        tags=tidy_tags(old.tags + new.tags),
        folders=list(dict.fromkeys(old.folders + new.folders)),
        added=min(filter(None, (old.added, new.added)), default=None),
        text=text,
        text_fetched=text_fetched,
        unread=old.unread or (new.unread and not old.archived),
        archived=old.archived or (new.archived and not old.unread),
        papers=list(dict.fromkeys(old.papers + new.papers)),
        tag_counts=new.tag_counts | old.tag_counts,
    )


def _merged_text(old: Bookmark, new: Bookmark) -> tuple[str, bool]:
    """What the browser captured outranks what was fetched, and is only ever added to."""
    if not new.text or (old.text and new.text_fetched and not old.text_fetched):
        return old.text, old.text_fetched
    if not old.text or old.text_fetched:
        return new.text, new.text_fetched
    return _joined(old.text, new.text)[: max(len(old.text), limits.PAGE_BYTES // 4)], False


def _joined(old: str, new: str) -> str:
    """`old`, then the lines of `new` that it lacks."""
    if new.startswith(old):
        return new
    known = set(old.split("\n"))
    lacking = [line for line in new.split("\n") if line.strip() and line not in known]
    return "\n".join([old, *lacking]) if lacking and not old.startswith(new) else old
