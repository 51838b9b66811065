"""Writes conferences and their deadlines as iCalendar (RFC 5545)."""

import hashlib
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from icalendar import Alarm, Calendar, Event

from companion.methods.deadlines.changes import day_in_words
from companion.methods.deadlines.conference import Conference, Due

REMINDERS = (timedelta(weeks=1), timedelta(days=1))
_DAY = timedelta(days=1)
# Calendars take an event's new date only if its sequence number has grown, so that counts seconds from here.
_EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


def write_calendar(conferences: Iterable[tuple[Conference, datetime]]) -> bytes:
    """Each conference comes with the moment at which its events last changed."""
    calendar = Calendar()
    calendar.add("prodid", "-//Kinmark//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Kinmark deadlines")
    for conference, revised in conferences:
        events = [_deadline(conference, due) for due in conference.deadlines]
        for event in events + ([_meeting(conference, conference.start)] if conference.start else []):
            event.add("dtstamp", revised)
            event.add("sequence", max(0, int((revised - _EPOCH).total_seconds())))
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _deadline(conference: Conference, due: Due) -> Event:
    timed = due.closes if due.time else None
    stated = " ".join(filter(None, [due.time, due.zone or (due.time and "in a zone that is not stated")]))
    summary = f"{conference.title}: {due.title}" + (f", {stated}" if stated else "")
    remarks = [
        due.other_reading and f"The date may instead be {day_in_words(due.other_reading)}.",
        due.replaces and f"Moved from {day_in_words(due.replaces)}.",
        due.context and f"The page says: {due.context}",
    ]
    event = _event(conference, due.key, summary + " (check the date)" * due.doubtful, remarks)
    if timed:
        event.add("dtstart", timed)
    else:
        _all_day(event, due.date, due.date)
    for notice in REMINDERS if due.kind != "notification" else ():
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("description", _text(summary))
        alarm.add("trigger", -notice)
        event.add_component(alarm)
    return event


def _meeting(conference: Conference, start: str) -> Event:
    event = _event(conference, "", conference.title, [])
    _all_day(event, start, conference.end or start)
    if conference.location:
        event.add("location", _text(conference.location))
    return event


def _event(conference: Conference, key: str, summary: str, remarks: list[str | None]) -> Event:
    event = Event()
    event.add("uid", f"{conference.id}-{hashlib.sha256(key.encode()).hexdigest()[:12]}@kinmark")
    event.add("summary", _text(summary))
    event.add(
        "description", "\n".join(map(_text, filter(None, [conference.name, *remarks, *conference.urls])))
    )
    event.add("transp", "TRANSPARENT")
    return event


def _all_day(event: Event, first: str, last: str) -> None:
    event.add("dtstart", date.fromisoformat(first))
    # The end is the first day that is not included.
    event.add("dtend", date.fromisoformat(last) + _DAY)


def _text(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())
