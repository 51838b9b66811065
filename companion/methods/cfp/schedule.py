"""Lists every deadline of a call, around the main track's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import cast, get_args

from companion.methods.cfp.call import DEADLINE_FIELDS, Deadline, Kind
from companion.methods.cfp.consistency import Chosen, dated
from companion.methods.cfp.language import labels as words
from companion.methods.cfp.page import Page
from companion.methods.cfp.reading import Reading
from companion.methods.cfp.rounds import number_rounds
from companion.methods.cfp.times import stated_time
from companion.methods.cfp.years import Dated
from companion.methods.cfp.zones import stated_zone, zone_named

MOST_DEADLINES = 100
# For dates that the HMM does not rate: those whose label is plain, those read from prose, and those in doubt.
_LISTED, _IN_PROSE, _DOUBTFUL = 0.8, 0.6, 0.4
_FARTHEST_DAYS = 500
_REACH = 70
_LONGEST_CONTEXT = 300


def list_deadlines(reading: Reading, chosen: Chosen) -> list[Deadline]:
    dates = [phrase.dated for phrase in reading.phrases if phrase.dated]
    page = reading.page
    rounds = number_rounds(dates, dated(chosen["paper"])) if "paper" in chosen else {}
    main_track = dated(chosen["paper"]).label.track if "paper" in chosen else None
    found: dict[tuple[Kind, date, str | None], Deadline] = {}
    for kind, candidate in chosen.items():
        found[kind, dated(candidate).last, None] = as_deadline(page, dated(candidate), kind, candidate.chance)
    for each, kind in _others(dates, chosen):
        track = each.label.track if each.label.track != main_track else None
        key = kind, each.last, track
        deadline = as_deadline(page, each, kind, _IN_PROSE if each.label.place == "prose" else _LISTED)
        if key in found:
            found[key] = _completed(found[key], deadline)
        elif track is None and (kind, each.last) not in rounds and (rival := chosen.get(kind)):
            main = kind, dated(rival).last, None
            if each.last < main[1] and (each.mention.struck or dated(rival).label.extended):
                found[main] = replace(found[main], replaces=found[main].replaces or deadline.date)
            elif each.label.place != "prose":
                found[key] = replace(deadline, track=_track_name(each), confidence=_DOUBTFUL)
        elif len(found) < MOST_DEADLINES:
            found[key] = replace(deadline, track=track)
    time, zone = _for_every_deadline(page)
    deadlines = [
        _completed(
            replace(each, round=None if track else rounds.get((kind, day))),
            replace(each, time=time, zone=zone),
        )
        if each.zone is None or _same_zone(each.zone, zone)
        else replace(each, round=None if track else rounds.get((kind, day)))
        for (kind, day, track), each in found.items()
    ]
    deadlines = [
        replace(each, confidence=max(each.confidence, _LISTED))
        if each.round and not each.other_reading
        else each
        for each in deadlines
    ]
    return sorted(deadlines[:MOST_DEADLINES], key=lambda each: (each.date, get_args(Kind).index(each.kind)))


def as_deadline(page: Page, each: Dated, kind: Kind, confidence: float) -> Deadline:
    (start, end), line = each.mention.span, page.lines[each.mention.line]
    after = re.split(
        r"(?<![ap]\.m)[.;] +[A-Z][a-z]|\| *[^\W\d]{4}|20\d\d\b",
        page.text[end : min(max(line.end, end), end + _REACH)],
    )[0]
    beside = f"{after} | {each.label.text[-_REACH:]}"
    first = max(line.start, start - _LONGEST_CONTEXT // 2)
    return Deadline(
        kind=kind,
        date=each.last.isoformat(),
        label=each.label.text,
        time=stated_time(beside),
        zone=stated_zone(beside),
        replaces=each.replaces and each.replaces.isoformat(),
        other_reading=each.other_reading and each.other_reading.isoformat(),
        confidence=round(min(confidence, _DOUBTFUL if each.other_reading else 1), 2),
        words=" ".join(page.text[start:end].split()),
        context=page.text[first : min(line.end, first + _LONGEST_CONTEXT)],
    )


def _others(dates: list[Dated], chosen: Chosen) -> Iterator[tuple[Dated, Kind]]:
    """Dates that their labels call deadlines, those in lists before those in prose."""
    roles = {dated(candidate).mention.span for candidate in chosen.values()}
    anchor = next((dated(candidate).last for candidate in chosen.values()), None)
    for each in sorted(dates, key=lambda each: each.label.place == "prose"):
        kind, is_due = each.label.kind, re.search(words.DUE, each.label.text.lower())
        if each.mention.span in roles or (anchor and abs((each.last - anchor).days) > _FARTHEST_DAYS):
            continue
        if each.label.place == "prose" and not is_due:
            continue
        if kind == "abstract" and "paper" in chosen and dated(chosen["paper"]).label.kind == "abstract":
            yield each, "paper"
        elif kind in get_args(Kind):
            yield each, cast(Kind, kind)
        elif is_due and kind in ("aside", ""):
            yield each, "other"


def _track_name(each: Dated) -> str:
    """For a second date of a kind, which the page gives no known track: its heading, or else its own label."""
    section = each.label.section.strip(" :")
    return section if section and not re.search(words.SCHEDULE, section.lower()) else each.label.text[:60]


def _completed(deadline: Deadline, again: Deadline) -> Deadline:
    """A time is taken from another mention only with the zone that it was given in."""
    agrees = not (deadline.zone and again.zone) or _same_zone(deadline.zone, again.zone)
    return replace(
        deadline,
        time=deadline.time or (again.time if agrees else None),
        zone=deadline.zone or again.zone,
        replaces=deadline.replaces or again.replaces,
    )


def _same_zone(name: str | None, other: str | None) -> bool:
    return name == other or bool(
        name and other and zone_named(name) and zone_named(name) == zone_named(other)
    )


def _for_every_deadline(page: Page) -> tuple[str | None, str | None]:
    """The time and zone of a note such as "All deadlines are 23:59 AoE", or of the schedule's heading."""
    for line in page.lines:
        for sentence in re.split(r"(?<![ap]\.m)\. (?=[A-Z][a-z])", line.text):
            lowered = sentence.lower()
            is_heading = len(sentence) < _REACH and re.match(rf"\W*(?:{words.SCHEDULE})", lowered)
            if (is_heading or re.search(words.EVERY_DEADLINE, lowered)) and not re.search(
                r"20\d\d", sentence
            ):
                if zone := stated_zone(sentence):
                    return stated_time(sentence), zone
    return None, None


def main_deadlines(deadlines: list[Deadline]) -> dict[Kind, Deadline]:
    """The main track's, of its last round."""
    main = [each for each in deadlines if each.track is None and each.kind in DEADLINE_FIELDS]
    last = max((each.round or 0 for each in main), default=0)
    ranked = sorted(
        (each for each in main if each.round in (None, last)),
        key=lambda each: (each.round or 0, each.confidence),
    )
    return {each.kind: each for each in ranked}
