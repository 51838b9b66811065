"""Conferences as calendar files."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from companion.library.core import Library
from companion.library.deadlines.viewing import untracked_conference
from companion.methods.cfp.call import Call
from companion.methods.deadlines.conference import Conference
from store import meta
from store.database import writing
from store.records import timestamp


def calendar(library: Library, conferences: Sequence[Conference]) -> bytes:
    """Of tracked conferences."""
    return _write([(conference, _revised(library, conference)) for conference in conferences])


def calendar_of(call: Call, url: str | None) -> bytes:
    """Of a call that need not be tracked."""
    return _write([(untracked_conference(call, url), datetime.now(UTC))])


def _revised(library: Library, conference: Conference) -> datetime:
    """When its events last changed, for whatever reason. Calendars take a moved event only if it is newer."""
    deadlines = sorted(repr(replace(due, passed=False)) for due in conference.deadlines)
    shown = repr(replace(conference, deadlines=[], next=None, changes=[])) + "".join(deadlines)
    name, digest = f"calendar {conference.id}", hashlib.sha256(shown.encode()).hexdigest()
    with writing(library.db):
        moment, _, known = (meta.get(library.db, name) or f"{timestamp()} ").partition(" ")
        if known != digest:
            moment = timestamp(max(datetime.now(UTC), datetime.fromisoformat(moment) + timedelta(seconds=1)))
            meta.put(library.db, name, f"{moment} {digest}")
    return datetime.fromisoformat(moment)


def _write(conferences: Sequence[tuple[Conference, datetime]]) -> bytes:
    from companion.formats.calendar import write_calendar  # icalendar is slow to import

    return write_calendar(conferences)
