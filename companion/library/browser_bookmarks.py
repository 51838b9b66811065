"""Follows a browser's own bookmarks.

The browser says what each looks like now. Compared with how it looked last time, that shows what was
changed there, and only that is applied: so a batch may be sent twice, and changes made here are kept.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.formats.exports.source import Remarks
from companion.library.core import Library
from companion.library.importing import key_if_kept
from companion.library.saving import merged
from companion.library.writing import Revision, write
from store import actions, bookmarks, browser_bookmarks
from store.browser_bookmarks import Sighting
from store.database import Database, writing
from store.records import Bookmark


class Node(NamedTuple):
    page: Bookmark
    """In one folder at most."""
    starred: bool = False
    """The user has just made it, and so wants the page even if it lies in the trash."""


@dataclass
class Followed:
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    skipped: int = 0


def follow(
    library: Library, profile: str, nodes: Mapping[str, Node], removed: Sequence[str] = ()
) -> Followed:
    """A bookmark that was removed there is only forgotten: its page stays, with its tags and notes."""
    sightings = {
        id_: Sighting(key, page.title, page.folders[0] if page.folders else ())
        for id_, (page, _) in nodes.items()
        if (key := key_if_kept(page, Remarks()))
    }
    counts = Followed(skipped=len(nodes) - len(sightings))
    db = library.db
    with writing(db):
        earlier = browser_bookmarks.last_seen(db, profile, sightings)
        browser_bookmarks.remember(
            db, profile, {i: now for i, now in sightings.items() if earlier.get(i) != now}
        )
        browser_bookmarks.forget(db, profile, removed)
        stored = bookmarks.by_keys(db, (now.key for now in sightings.values()), with_text=True)
        pages = dict(stored)
        for id_, now in sightings.items():
            old = pages.get(now.key)
            new = _updated(db, old, nodes[id_], earlier.get(id_), now)
            if new is None or new == old:
                counts.unchanged += 1
                continue
            pages[now.key] = new
            counts.added += old is None
            counts.changed += old is not None
        actions.disown(db, (page.id for key, page in stored.items() if pages[key] != page))
        write(db, [Revision(stored.get(key), page) for key, page in pages.items() if page != stored.get(key)])
    return counts


def _updated(
    db: Database, old: Bookmark | None, node: Node, before: Sighting | None, now: Sighting
) -> Bookmark | None:
    if before is None or before.key != now.key:
        if old is None:
            return node.page
        return old if old.trashed and not node.starred else replace(merged(old, node.page), trashed=None)
    if old is None or old.trashed:
        return old
    new = merged(old, replace(node.page, title="", folders=[]))
    if now.title not in ("", before.title) and old.title in ("", before.title):
        new.title = now.title
    if now.folder != before.folder:
        # The page leaves its old folder unless another of the browser's bookmarks still holds it there.
        held = before.folder in browser_bookmarks.folders_of(db, now.key)
        kept = [folder for folder in old.folders if held or folder != before.folder]
        new.folders = list(dict.fromkeys(kept + node.page.folders))
    return new
