"""What is kept of one tracked page."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from companion.errors import KinmarkError
from companion.methods.cfp.call import Call, Deadline, Kind
from companion.methods.deadlines.pairing import keys_for

Detail = Literal["acronym", "name", "start", "end", "location"]
DETAILS: tuple[Detail, ...] = ("acronym", "name", "start", "end", "location")


@dataclass(frozen=True, kw_only=True)
class DeadlineCorrection:
    kind: Kind
    date: str
    time: str | None = None
    zone: str | None = None
    label: str = ""
    track: str | None = None
    round: int | None = None
    seen: str | None = None
    """The date that the pages gave when the user made this correction."""


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """What the user says, which outranks whatever is read."""

    details: dict[Detail, str | None] = field(default_factory=dict)
    deadlines: dict[str, DeadlineCorrection | None] = field(default_factory=dict)
    """By the deadline's key. None removes one, and a key that the page does not have adds one."""

    def __or__(self, later: "Corrections") -> "Corrections":
        return Corrections(details=self.details | later.details, deadlines=self.deadlines | later.deadlines)


@dataclass(frozen=True, kw_only=True)
class Reading:
    call: Call
    text: str = ""
    """What the call was read from, kept so that training can learn from corrections."""
    keys: list[str] = field(default_factory=list)
    """The key of each of the call's deadlines, once it is part of a conference."""
    superseded: dict[str, list[str]] = field(default_factory=dict)
    """The dates that each deadline has been moved from, which the conference's other pages may still give."""

    @property
    def deadlines(self) -> dict[str, Deadline]:
        return dict(zip(self.keys or keys_for(self.call.deadlines, {}), self.call.deadlines, strict=False))


@dataclass(frozen=True, kw_only=True)
class TrackedPage:
    conference: str
    """The same for all pages of one conference, and never changed: calendar events are named by it."""
    changed: str
    reading: Reading
    track: str | None = None
    """Set where the whole page is the call of a side track, such as demonstrations."""
    proposed: Reading | None = None
    """A later reading that differs, until the user accepts or dismisses it."""
    dismissed: Call | None = None
    """The last such reading that the user did not want, so that it is not proposed again."""
    corrections: Corrections = field(default_factory=Corrections)
    active: bool = True
    """False once the user stops tracking. The corrections wait in case they start again."""


def check_moment(day: str | None, time: str | None = None) -> None:
    """Raises `KinmarkError` unless these are written as the rest of this package expects."""
    if time is not None and not re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", time):
        raise KinmarkError(f"{time[:20]!r} is not a time of day such as 23:59.")
    try:
        sound = day is None or (date.fromisoformat(day).isoformat() == day and "1900" < day < "3000")
    except ValueError:
        sound = False
    if not sound:
        raise KinmarkError(f"{str(day)[:20]!r} is not a date such as 2027-05-15.")


def check(page: TrackedPage) -> None:
    if not re.fullmatch(r"[0-9a-z]+", page.conference):
        raise KinmarkError("A tracked call's `conference` must be lower-case letters and digits.")
    if not re.fullmatch(r".{16}:[0-5][0-9]Z", page.changed) or page.changed[10] != "T":
        raise KinmarkError("A tracked call's `changed` must be a time such as 2027-05-15T12:00:00Z.")
    check_moment(page.changed[:10], page.changed[11:16])
    corrected = page.corrections
    days = [corrected.details.get("start"), corrected.details.get("end")]
    deadlines: list[Deadline | DeadlineCorrection] = list(filter(None, corrected.deadlines.values()))
    for call in (reading.call for reading in (page.reading, page.proposed) if reading):
        days += [
            call.start,
            call.end,
            *(d for each in call.deadlines for d in (each.replaces, each.other_reading)),
        ]
        deadlines += call.deadlines
    for day in days:
        check_moment(day)
    for deadline in deadlines:
        check_moment(deadline.date, deadline.time)
