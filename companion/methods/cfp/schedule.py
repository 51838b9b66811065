"""Lists every deadline of a call, around those that were chosen for its main track."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import cast, get_args

from companion.methods.cfp.call import DEADLINE_FIELDS, Deadline, Kind
from companion.methods.cfp.clock import Clock, clock_beside, clock_for_all
from companion.methods.cfp.consistency import Chosen, dated
from companion.methods.cfp.labels import Label
from companion.methods.cfp.language import labels as words
from companion.methods.cfp.page import Page
from companion.methods.cfp.reading import Reading
from companion.methods.cfp.rounds import Rounds, number_rounds
from companion.methods.cfp.years import Dated

MOST_DEADLINES = 100
# For dates that the HMM does not choose: those with a plain label, those read from prose, and those in doubt.
_LISTED, _IN_PROSE, _DOUBTFUL = 0.8, 0.6, 0.4
_FARTHEST_DAYS = 500
_LONGEST_CONTEXT = 300
_LONGEST_TRACK = 60
_HEADING = 400


@dataclass
class _Entry:
    kind: Kind
    dated: Dated
    track: str | None
    confidence: float
    clock: Clock
    replaces: date | None


def chosen_deadlines(reading: Reading, chosen: Chosen) -> list[Deadline]:
    """Those alone, each with what stands beside it."""
    return [_deadline(reading.page, entry, None) for entry in _Schedule(reading, chosen).main.values()]


def list_deadlines(reading: Reading, chosen: Chosen) -> list[Deadline]:
    schedule = _Schedule(reading, chosen)
    schedule.add_the_rest()
    general = clock_for_all(reading.page)
    deadlines = []
    for entry in schedule.entries.values():
        entry.clock = entry.clock.completed_by(general)
        number = None if entry.track else schedule.rounds.get((entry.kind, entry.dated.last))
        if entry in schedule.main.values() and _is_of_a_side_track(reading.page, entry.dated):
            entry.confidence = min(entry.confidence, _IN_PROSE)
        if number:
            # The rounds took chance from each other, but each is right.
            entry.confidence = max(entry.confidence, _LISTED)
        deadlines.append(_deadline(reading.page, entry, number))
    return sorted(deadlines, key=lambda each: (each.date, get_args(Kind).index(each.kind)))


def main_deadlines(deadlines: list[Deadline]) -> dict[Kind, Deadline]:
    """The main track's, of its last round."""
    main = [each for each in deadlines if each.track is None and each.kind in DEADLINE_FIELDS]
    last = max((each.round or 0 for each in main), default=0)
    return {each.kind: each for each in reversed(main) if each.round in (None, last)}


class _Schedule:
    def __init__(self, reading: Reading, chosen: Chosen) -> None:
        self._page = reading.page
        self._dates = [phrase.dated for phrase in reading.phrases if phrase.dated]
        starts = [each.mention.extent[0] for each in self._dates]
        self._next_date = dict(zip(starts, [*starts[1:], len(self._page.text)], strict=False))
        self.main = {kind: self._entry(kind, dated(each), None, each.chance) for kind, each in chosen.items()}
        self.entries = {(kind, entry.dated.last, entry.track): entry for kind, entry in self.main.items()}
        self.rounds: Rounds = {}

    def add_the_rest(self) -> None:
        paper = self.main.get("paper")
        self.rounds = number_rounds(self._dates, paper.dated) if paper else {}
        for kind, each in islice(self._called_deadlines(), MOST_DEADLINES - len(self.main)):
            track = None if paper and each.label.track == paper.dated.label.track else each.label.track
            entry = self._entry(kind, each, track, _IN_PROSE if each.label.place == "prose" else _LISTED)
            if same := self.entries.get((kind, each.last, track)):
                same.clock, same.replaces = (
                    same.clock.completed_by(entry.clock),
                    same.replaces or entry.replaces,
                )
            elif track is None and kind in self.main and (kind, each.last) not in self.rounds:
                self._add_rival(entry, self.main[kind])
            else:
                self.entries[kind, each.last, track] = entry

    def _add_rival(self, rival: _Entry, main: _Entry) -> None:
        """Another date for what the main track already has: the one that it replaced, or one in doubt."""
        day, label = rival.dated.last, rival.dated.label
        is_stale = main.dated.label.extended and "prose" in (label.place, main.dated.label.place)
        if main.dated.supersedes(rival.dated) or (is_stale and day < main.dated.last):
            main.replaces = main.replaces or day
        elif label.place != "prose":
            is_headed = label.section != main.dated.label.section and not re.search(
                words.SCHEDULE, label.section.lower()
            )
            rival.track = ((is_headed and label.section.strip(" :")) or label.text)[:_LONGEST_TRACK]
            rival.confidence = _DOUBTFUL
            if _is_as_likely(label, main.dated.label):
                main.confidence = min(main.confidence, _IN_PROSE)
            self.entries[rival.kind, day, rival.track] = rival

    def _called_deadlines(self) -> Iterator[tuple[Kind, Dated]]:
        """The dates that their labels call deadlines, those in lists before those in prose."""
        taken = {entry.dated.mention.span for entry in self.main.values()}
        paper = self.main.get("paper")
        for each in sorted(self._dates, key=lambda each: each.label.place == "prose"):
            kind, is_due = each.label.kind, re.search(words.DUE, each.label.text.lower())
            is_far = paper and abs((each.last - paper.dated.last).days) > _FARTHEST_DAYS
            if each.mention.span in taken or is_far or (each.label.place == "prose" and not is_due):
                continue
            is_restated = paper and each.label.place == "prose" and each.last == paper.dated.last
            if paper and kind == "abstract" and (is_restated or paper.dated.label.kind == "abstract"):
                yield "paper", each
            elif kind == "paper" and self._is_another_deadline(each):
                yield "other", each
            elif kind in get_args(Kind):
                yield cast(Kind, kind), each
            elif is_due and kind in ("aside", "reviewing", ""):
                yield "other", each

    def _is_another_deadline(self, day: Dated) -> bool:
        """As "Copyright form deadline" is: after the papers', and without their word of submitting."""
        paper, label = self.main.get("paper"), day.label
        if not paper or label.track or label.extended or ("paper", day.last) in self.rounds:
            return False
        is_plain, is_main_plain = (
            re.search(words.SUBMISSION, it.text.lower()) for it in (label, paper.dated.label)
        )
        return day.last > paper.dated.last and bool(is_main_plain) and not is_plain

    def _entry(self, kind: Kind, day: Dated, track: str | None, confidence: float) -> _Entry:
        clock = clock_beside(self._page, day, self._next_date[day.mention.extent[0]])
        return _Entry(kind, day, track, confidence, clock, day.replaces)


def _is_as_likely(rival: Label, main: Label) -> bool:
    """It has the same words, or is in the same list and as plainly called a deadline for submission."""
    said, main_said = rival.text.lower(), main.text.lower()
    is_due = re.search(rf"{words.DUE}|\bclosed\b", said) and not re.search(words.EARLY, said)
    is_plain = bool(is_due) and ("submi" in said or "submi" not in main_said)
    return rival.text == main.text or (rival.section == main.section and rival.kind == "paper" and is_plain)


def _is_of_a_side_track(page: Page, day: Dated) -> bool:
    """The tutorials' date is the main one only in a call for tutorials."""
    track = day.label.track
    if track not in words.TRACKS or track in words.SHARES_MAIN_DATES:
        return False
    return not re.search(
        words.TRACKS[track], page.text[: min(_HEADING, page.lines[day.mention.line].start)].lower()
    )


def _deadline(page: Page, entry: _Entry, round_number: int | None) -> Deadline:
    day, (start, end) = entry.dated, entry.dated.mention.span
    line = page.line_at(start)
    context = max(line.start, start - _LONGEST_CONTEXT // 2)
    return Deadline(
        kind=entry.kind,
        date=day.last.isoformat(),
        label=day.label.text,
        track=entry.track,
        round=round_number,
        time=entry.clock.time,
        zone=entry.clock.zone,
        replaces=entry.replaces.isoformat() if entry.replaces else None,
        other_reading=day.other_reading.isoformat() if day.other_reading else None,
        confidence=round(min(entry.confidence, _DOUBTFUL if day.other_reading or day.is_unsure else 1), 2),
        words=" ".join(page.text[start:end].split()),
        context=page.text[context : min(line.end, context + _LONGEST_CONTEXT)],
    )
