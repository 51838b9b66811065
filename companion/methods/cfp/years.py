"""Settles what a date leaves open, its year and the order of its figures, from the rest of the page alone."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from companion.methods.cfp.dates import Day
from companion.methods.cfp.labels import Label
from companion.methods.cfp.language.labels import ENDS, KINDS, SENT, STARTS
from companion.methods.cfp.language.names import EARLIER
from companion.methods.cfp.mentions import Mention, is_filler
from companion.methods.cfp.page import Page

_YEAR = re.compile(
    r"(?<![\d/])(20[0-4]\d)(?!\d)|(?<=[A-Za-z]) ?['’]([0-3]\d)\b"
    r"|(?<=[A-Z]{3})(?<!UTC|GMT|VID)-?([0-3]\d)\b"
)
_HEADING = 300
_NEIGHBOURING_LINES = 4
_AUTUMN = 8
_STAGES = ("abstract", "paper", "rebuttal", "notification", "camera_ready", "event")


@dataclass(frozen=True, slots=True)
class Dated:
    mention: Mention
    label: Label
    first: date
    last: date
    replaces: date | None
    other_reading: date | None
    is_unsure: bool = False
    """It or its year is a guess, or it does not fall on the weekday that the page gives it."""

    def supersedes(self, old: "Dated") -> bool:
        """Whether this is the same deadline again and later, with the old struck out or this one extended."""
        new, was = self.label, old.label
        if self.last <= old.last or (new.kind, new.track, new.round_name) != (
            was.kind,
            was.track,
            was.round_name,
        ):
            return False
        added = set(new.text.lower().split()) - set(was.text.lower().split())
        is_same = was.text.lower() in new.text.lower() or is_filler(" ".join(added))
        is_extension = new.extended and not was.extended and is_same
        is_stacked = new == was and new.place == "above" and self.mention.line == old.mention.line + 1
        is_moved = is_stacked or (is_extension and new.section == was.section)
        return is_moved or old.mention.struck > self.mention.struck


def edition_year(page: Page, mentions: Sequence[Mention], url: str = "") -> int | None:
    """The year that the page names most, and earliest. A copyright notice is no guide."""
    votes: Counter[int] = Counter()
    is_headed = False
    for found in _YEAR.finditer(page.text):
        lead = page.text[max(0, found.start() - 18) : found.start()]
        if not re.search(r"(?i)©|copyright|\(c\)|et al", lead):
            after_acronym = re.search(r"[A-Z]\w*[A-Z]\w*\W?$", lead) and not found[3]
            weight = (4 if after_acronym else 1) * (3 if found.start() < _HEADING else 1)
            votes[int(found[1] or f"20{found[2] or found[3]}")] += weight
            is_headed |= found.start() < _HEADING and not re.search(
                EARLIER, page.text[: found.start()].lower()
            )
    if votes:
        year = votes.most_common(1)[0][0]
        # With no year in its heading or dates, a call may name last year's edition more than its own.
        is_stated = is_headed or any(each.last.year == year for each in mentions)
        return year + 1 if not is_stated and votes[year + 1] else year
    in_address = re.search(r"(?<!\d)20[0-4]\d(?!\d)", url)
    return int(in_address[0]) if in_address else None


def settle(mentions: Sequence[Mention], labels: Sequence[Label], edition: int | None) -> list[Dated]:
    """Leaves out a date whose year nothing on the page gives."""
    _settle_order(mentions, labels)
    stated = {each.last[1:]: each.last.year for each in mentions if each.last.year}
    event = _event_day(mentions, labels, edition)
    stated_days = [
        (each.last, label.text) for each, label in zip(mentions, labels, strict=True) if each.last.year
    ]
    sent = stated_days[0][0] if len(stated_days) == 1 and stated_days[0][1] == SENT else None
    settled: list[Dated] = []
    # Backwards, because a schedule ends in its edition's year and may begin in the year before.
    for number in reversed(range(len(mentions))):
        mention, label = mentions[number], labels[number]
        year = mention.last.year or stated.get(mention.last[1:])
        is_guess = False
        if not year:
            near = [each for each in mentions[max(0, number - 3) : number + 4] if each.last.year]
            near = [each for each in near if abs(each.line - mention.line) <= _NEIGHBOURING_LINES]
            following = settled[-1] if settled and settled[-1].mention.line - mention.line <= 2 else None
            year = _missing_year(mention, label, edition, event, near, following)
            # A call looks ahead from the day on which it was sent.
            if year and sent and year == sent.year and mention.last.month < sent.month - 2:
                year += 1
            # With nothing to go by, autumn may be that of the edition's year or of the one before.
            is_anchored = event or near or sent or mention.weekday is not None
            is_guess = not is_anchored and year == edition and mention.last.month >= _AUTUMN
        if year and (dated := _dated(mention, label, year)):
            is_misprint = mention.weekday not in (None, dated.first.weekday(), dated.last.weekday())
            settled.append(replace(dated, is_unsure=is_guess or is_misprint or mention.is_guess))
    return _with_last_days(settled[::-1])


def _with_last_days(dates: list[Dated]) -> list[Dated]:
    """Make one range of the lines "Conference starts" and "Conference ends"."""
    joined: list[Dated] = []
    for each in dates:
        opening = joined[-1] if joined and _bounds_the_event(joined[-1].label, STARTS) else None
        if opening and _bounds_the_event(each.label, ENDS) and 0 < (each.last - opening.last).days < 15:
            label = replace(opening.label, kind="event", kinds=(*opening.label.kinds, "event"))
            joined[-1] = replace(opening, last=each.last, label=label)
        else:
            joined.append(each)
    return joined


def _bounds_the_event(label: Label, bound: str) -> bool:
    is_headed = label.kinds in ((), ("opening",)) and re.search(KINDS["event"], label.section.lower())
    return bool((label.kind == "event" or is_headed) and re.search(bound, label.text.lower()))


def _dated(mention: Mention, label: Label, year: int) -> Dated | None:
    last = mention.last.on(year)
    first = mention.first.on(mention.first.year or year - (mention.first.month > mention.last.month))
    if not (first and last):
        return None
    old = mention.replaces
    replaces = old and (old.on(old.year) if old.year else _nearest(old, last))
    other = mention.last.swapped().on(year) if mention.order == "either" else None
    return Dated(mention, label, min(first, last), last, replaces if replaces != last else None, other)


def _nearest(day: Day, to: date) -> date | None:
    readings = filter(None, (day.on(to.year + step) for step in (0, -1, 1)))
    return min(readings, key=lambda reading: abs(reading - to), default=None)


def _event_day(mentions: Sequence[Mention], labels: Sequence[Label], edition: int | None) -> date | None:
    for mention, label in zip(mentions, labels, strict=True):
        is_event = label.kind == "event" or (not label.kind and mention.first != mention.last)
        if is_event and edition and mention.last.year in (None, edition):
            return mention.last.on(edition)
    return None


def _missing_year(
    mention: Mention,
    label: Label,
    edition: int | None,
    event: date | None,
    near: Sequence[Mention],
    following: Dated | None,
) -> int | None:
    day = mention.last
    anchor = min(near, key=lambda each: abs(each.line - mention.line)).last if near else None
    if not (around := edition or (anchor and anchor.year)):
        return None
    if mention.weekday is not None:
        for year in around, around - 1:
            if (reading := mention.first.on(year)) and reading.weekday() == mention.weekday:
                return year
    if label.kind == "event":
        return around
    if event:
        return event.year - (day[1:] > (event + timedelta(10)).timetuple()[1:3] and event.month < 12)
    if anchor and anchor.year and (known := anchor.on(anchor.year)) and (reading := _nearest(day, known)):
        return reading.year
    if following:
        # Another track's schedule runs beside this one, and not after it.
        begins_anew = following.label.kind in ("abstract", "paper") and label.kind not in (
            "abstract",
            "paper",
            "opening",
            "",
        )
        if reading := _nearest(day, following.last - timedelta(0 if begins_anew else 120)):
            return reading.year
    return around


def _settle_order(mentions: Sequence[Mention], labels: Sequence[Label]) -> None:
    """Read 03/04/2027 as the page's other figures are, or in the one way that keeps its stages in order."""
    open_ = [each for each in mentions if each.order == "either"]
    if not open_:
        return
    orders = {each.order for each in mentions} & {"dmy", "mdy"}
    if len(orders) != 1:
        faults = {order: _disorder(mentions, labels, order) for order in ("dmy", "mdy")}
        orders = {order for order, count in faults.items() if count == 0}
    if len(orders) == 1:
        (order,) = orders
        for mention in open_:
            mention.first, mention.last = (
                _read(mention.first, mention, order),
                _read(mention.last, mention, order),
            )
            mention.replaces = mention.replaces and _read(mention.replaces, mention, order)
            mention.order = order


def _read(day: Day, mention: Mention, order: str) -> Day:
    return day.swapped() if mention.order == "either" and order == "mdy" and day.swapped().exists else day


def _disorder(mentions: Sequence[Mention], labels: Sequence[Label], order: str) -> int:
    stages: dict[str, Day] = {}
    faults = 0
    for mention, label in zip(mentions, labels, strict=True):
        day = _read(mention.first, mention, order)
        if day.year:
            stages.setdefault(label.kind, day)
            reading = day.on(day.year)
            faults += bool(reading and mention.weekday not in (None, reading.weekday()))
    days = [stages[kind] for kind in _STAGES if kind in stages]
    return faults + (days != sorted(days))
