"""Tracked pages as they are stored, exported and learned from."""

import json
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from companion.errors import KinmarkError, NotFoundError
from companion.library.core import Library
from companion.methods.addresses import identify
from companion.methods.cfp.call import DEADLINE_FIELDS
from companion.methods.deadlines import editions
from companion.methods.deadlines.conference import deadlines_of, details_of
from companion.methods.deadlines.tracked import TrackedPage, check
from store import bookmarks, calls
from store.database import writing

if TYPE_CHECKING:
    from pydantic import TypeAdapter


class Record(NamedTuple):
    bookmark_id: int
    url: str
    page: TrackedPage

    @property
    def edition(self) -> editions.Page:
        """The page as the user has corrected it, to compare with another."""
        details: Any = self.page.corrections.details
        return editions.Page(identify(self.url).key, replace(self.page.reading.call, **details))


def load(library: Library, *, with_trash: bool = False) -> list[Record]:
    rows = calls.every(library.db, with_trash=with_trash)
    return [Record(row.bookmark_id, row.url, _adapter().validate_json(row.record)) for row in rows]


def load_conference(library: Library, conference_id: str) -> list[Record]:
    if records := [record for record in load(library) if record.page.conference == conference_id]:
        return records
    raise NotFoundError("That conference is not tracked.")


def store(library: Library, bookmark_id: int, page: TrackedPage) -> None:
    check(page)
    calls.put(library.db, bookmark_id, _adapter().dump_json(page).decode())


def exported_calls(library: Library) -> dict[str, Any]:
    """Each tracked page's record, by its address."""
    return {row.url: json.loads(row.record) for row in calls.every(library.db, with_trash=True)}


def check_call(value: object) -> TrackedPage:
    """Raises `KinmarkError` unless the value is a record as `exported_calls` gives them."""
    try:
        page = _adapter().validate_json(json.dumps(value))
    except ValueError:
        raise KinmarkError("Its `call` is not a tracked call as Kinmark exports them.") from None
    check(page)
    return page


def import_calls(library: Library, exported: dict[str, Any]) -> None:
    """Track these pages, which are saved already. A tracked one only gains the corrections it lacks."""
    if not exported:
        return
    arriving = {identify(url).key: check_call(value) for url, value in exported.items()}
    with writing(library.db):
        present = {record.bookmark_id: record.page for record in load(library, with_trash=True)}
        for key, bookmark in bookmarks.by_keys(library.db, arriving).items():
            new, old = arriving[key], present.get(bookmark.id)
            page = replace(old, corrections=new.corrections | old.corrections) if old else new
            if page != old:
                store(library, bookmark.id, page)


def corrected_examples(library: Library) -> list[tuple[str, dict[str, str | None]]]:
    """For each page that the user corrected, the text that was read and the right flat fields."""
    examples = []
    for _, _, page in load(library):
        call, corrections = page.reading.call, page.corrections
        if page.reading.text and (corrections.details or corrections.deadlines):
            fields: dict[str, str | None] = dict(details_of([call], corrections).items())
            deadlines = deadlines_of([page.reading], corrections).values()
            for kind, name in DEADLINE_FIELDS.items():
                # A flat field is the main track's, of its last round.
                fields[name] = max(
                    (d.date for d in deadlines if d.kind == kind and not d.track), default=None
                )
            examples.append((page.reading.text, fields))
    return examples


@cache
def _adapter() -> "TypeAdapter[TrackedPage]":
    from pydantic import TypeAdapter

    return TypeAdapter(TrackedPage)
