"""Undoes an action, and keeps whatever the user has changed since."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from companion.errors import ConflictError, NotFoundError
from companion.library.core import Library
from companion.library.editing import PAGES_IN_MEMORY, erase
from companion.library.tidying import tidy
from companion.library.writing import Revision, write
from companion.methods.addresses import identify
from store import actions, bookmarks, listing
from store.actions import Action, Step
from store.database import Database, writing
from store.listing import Filter
from store.records import Bookmark, timestamp

KEPT_FOR = timedelta(days=30)


def recent(library: Library, limit: int = 20) -> list[Action]:
    return actions.latest(library.db, limit)


def undo(library: Library, action_id: int | None = None) -> Action:
    """Undo one action, by default the latest. A page that it added and the user then changed is trashed."""
    db = library.db
    with writing(db):
        action = next(iter(recent(library, 1)), None) if action_id is None else actions.get(db, action_id)
        if action is None or not action.pages:
            why = "" if action_id is None else ": that action is undone already, too old or unknown"
            raise NotFoundError(f"There is nothing to undo{why}.")
        unwanted: list[int] = []
        while steps := actions.take_steps(db, action.id, PAGES_IN_MEMORY):
            made = {step.bookmark_id for step in steps if step.before is None}
            made -= actions.touched(db, made)
            _revert(db, [step for step in steps if step.bookmark_id not in made])
            unwanted += made
        erase(db, unwanted)
    return action


def undo_latest(library: Library) -> Action:
    """A save is no action. Someone who means to take one back must not lose an older import or edit."""
    for action in recent(library, 1):
        second = timedelta(seconds=1)
        made, now = datetime.fromisoformat(action.made), datetime.now(UTC)
        if listing.count(library.db, Filter(after=timestamp(made + second), before=timestamp(now + second))):
            raise ConflictError(
                f"Pages have been saved since the latest action ({action.label}); `kinmark undo {action.id}` "
                "undoes that action, and `kinmark remove URL` takes back a save."
            )
    return undo(library)


def forget_old_actions(library: Library) -> None:
    with writing(library.db):
        actions.forget_before(library.db, timestamp(datetime.now(UTC) - KEPT_FOR))


def _revert(db: Database, steps: list[Step]) -> None:
    old = {page.id: page for page in bookmarks.by_ids(db, {s.bookmark_id for s in steps}, with_text=True)}
    new = dict(old)
    for step in steps:
        new[step.bookmark_id] = _reverted(db, new[step.bookmark_id], step)
    # Going back to a tag's earlier spelling is the one case where the library's must not prevail.
    respell = not any(map(_respells_a_tag, steps))
    write(db, [Revision(old[id_], page) for id_, page in new.items() if page != old[id_]], respell=respell)


def _reverted(db: Database, page: Bookmark, step: Step) -> Bookmark:
    if step.before is None or step.after is None:
        return replace(page, trashed=page.trashed or timestamp())
    restored = {}
    for name in step.before:
        before, after, now = step.before[name], step.after[name], getattr(page, name)
        if name == "folders":
            before, after = list(map(tuple, before)), list(map(tuple, after))
        if now == after:
            restored[name] = before
        elif isinstance(now, list):
            restored[name] = _without_change(now, before, after)
    if "url" in restored and _is_taken(db, restored["url"], page.id):
        del restored["url"]
    page = replace(page, **restored)
    return replace(tidy(replace(page, text="")), text=page.text)


def _without_change(now: list[Any], before: list[Any], after: list[Any]) -> list[Any]:
    kept = [item for item in now if item in before or item not in after]
    return kept + [item for item in before if item not in after and item not in now]


def _respells_a_tag(step: Step) -> bool:
    before, after = ({tag.casefold(): tag for tag in (side or {}).get("tags", [])} for side in step[2:])
    return any(after.get(key, tag) != tag for key, tag in before.items())


def _is_taken(db: Database, url: str, page_id: int) -> bool:
    return any(page.id != page_id for page in bookmarks.by_keys(db, [identify(url).key]).values())
