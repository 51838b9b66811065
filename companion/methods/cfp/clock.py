"""Finds the time of day and the zone of a deadline, beside its date or in a note about all of them."""

import re
from typing import NamedTuple

from companion.methods.cfp.language import dates as words
from companion.methods.cfp.language import labels
from companion.methods.cfp.mentions import is_filler
from companion.methods.cfp.page import Page
from companion.methods.cfp.years import Dated
from companion.methods.cfp.zones import stated_zone, zone_named

_HALF = f"{words.MORNING}|{words.AFTERNOON}"
_TIME = re.compile(
    rf"(?:(?P<lead>{_HALF}) ?)?(?<![\d:.])(?<!(?:utc|gmt)[-+−–])(?<!(?:utc|gmt) [-+−–])(?P<hour>[0-2]?\d)"
    rf"(?::(?P<minute>[0-5]\d)(?::\d\d)?(?!\d)|(?:\.(?P<dotted>[0-5]\d))?(?= ?(?:{_HALF}|{words.HOUR_MARK}))"
    r"|\.(?P<last>59)\b)"
    rf"(?: ?(?:{words.HOUR_MARK}) ?(?P<marked>[0-5]\d)?[分분]?)?(?: ?(?P<half>{_HALF}))?",
    re.IGNORECASE,
)
_ANY_TIME = re.compile(f"{_TIME.pattern}|{words.NOON}|{words.MIDNIGHT}", re.IGNORECASE)
_SENTENCE_END = r"(?<![ap]\.m)[.;] +(?=[A-Z][a-z])"
_REACH = 70


class Clock(NamedTuple):
    time: str | None = None
    zone: str | None = None

    def completed_by(self, other: "Clock") -> "Clock":
        """A time is never moved from the zone that it was given in to another."""
        if self.zone and other.zone and not _same_zone(self.zone, other.zone):
            return self
        return Clock(self.time or other.time, self.zone or other.zone)


def clock_beside(page: Page, dated: Dated, next_date: int) -> Clock:
    """`next_date` is where the following date begins: what comes after it is its own."""
    end = dated.mention.span[1]
    number = page.line_number(end - 1)
    line, *below = page.lines[number : number + 2]
    # The hour may have a line to itself.
    last = below[0] if below and below[0].end <= next_date and is_filler(below[0].text) else line
    limit = min(last.end, end + _REACH, next_date)
    after = re.split(_SENTENCE_END, page.text[end:limit])[0]
    return _clock_in(after).completed_by(_clock_in(dated.label.text[-_REACH:]))


def clock_for_all(page: Page) -> Clock:
    """From a note such as "All deadlines are 23:59 AoE", or from the schedule's heading."""
    for line in page.lines:
        for sentence in re.split(_SENTENCE_END, line.text):
            lowered = sentence.lower()
            is_heading = len(sentence) < _REACH and re.match(rf"\W*(?:{labels.SCHEDULE})", lowered)
            is_general = (is_heading or re.search(labels.EVERY_DEADLINE, lowered)) and len(sentence) < 400
            if is_general and not re.search(labels.ONE_DATE, lowered) and (clock := _clock_in(sentence)).zone:
                return clock
    return Clock()


def stated_time(text: str) -> str | None:
    """As `23:59`. A day's midnight is taken to be its end."""
    for found in _TIME.finditer(text):
        hour = int(found["hour"])
        minute = int(found["minute"] or found["dotted"] or found["last"] or found["marked"] or 0)
        if hour == 24 or (hour == 12 and re.search(words.MIDNIGHT, text, re.IGNORECASE)):
            return "23:59"
        if (half := found["half"] or found["lead"]) and hour <= 12:
            hour = hour % 12 + (12 if re.fullmatch(words.AFTERNOON, half, re.IGNORECASE) else 0)
        if hour < 24:
            return f"{hour:02}:{minute:02}"
    if re.search(words.NOON, text, re.IGNORECASE):
        return "12:00"
    return "23:59" if re.search(words.MIDNIGHT, text, re.IGNORECASE) else None


def _clock_in(text: str) -> Clock:
    """Of one moment given in two zones, the first."""
    for again in list(_ANY_TIME.finditer(text))[1:]:
        first = text[: again.start()]
        if zone := stated_zone(first):
            return Clock(stated_time(first), zone)
    return Clock(stated_time(text), stated_zone(text))


def _same_zone(name: str, other: str) -> bool:
    return name == other or (zone_named(name) is not None and zone_named(name) == zone_named(other))
