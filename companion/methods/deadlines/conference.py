"""One conference, as its pages and the user's corrections give it together."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, time

from companion.methods.cfp.call import Call, Deadline, Kind
from companion.methods.cfp.zones import earliest_moment
from companion.methods.deadlines.tracked import DETAILS, Corrections, DeadlineCorrection, Detail, Reading

SURE = 0.7
KIND_NAMES: dict[Kind, str] = {
    "abstract": "Abstract",
    "paper": "Paper",
    "rebuttal": "Rebuttal",
    "notification": "Notification",
    "camera_ready": "Camera-ready",
    "registration": "Registration",
    "other": "Deadline",
}


@dataclass(frozen=True, kw_only=True)
class Due(Deadline):
    key: str
    title: str
    """Its kind, track and round in words."""
    closes: datetime | None
    """In UTC. None where the zone is not known; the end of the day where only the time is not."""
    passed: bool
    doubtful: bool
    """The user should check it against the page."""
    corrected: bool


@dataclass(frozen=True, kw_only=True)
class Conference:
    id: str
    title: str
    acronym: str | None
    name: str | None
    start: str | None
    end: str | None
    location: str | None
    deadlines: list[Due]
    """The open ones first, soonest first; then those that have passed, latest first."""
    next: Due | None
    """The soonest open deadline that asks something of an author."""
    urls: list[str]
    changes: list[str]
    """What has changed on its pages, in words, for the user to accept or dismiss."""


def details_of(calls: Sequence[Call], corrections: Corrections) -> dict[Detail, str | None]:
    found: dict[Detail, str | None] = {
        name: next(filter(None, (getattr(call, name) for call in calls)), None) for name in DETAILS
    }
    # One page's first day and another's last could make a span that neither gives.
    found["end"] = next((call.end for call in calls if call.start), None)
    found |= corrections.details
    if not found["start"] or (found["end"] or "") < found["start"]:
        found["end"] = None
    return found


def deadlines_of(readings: Sequence[Reading], corrections: Corrections) -> dict[str, Deadline]:
    """Where pages disagree without a reason, each date is kept and marked: either may be the one to meet."""
    stated: defaultdict[str, list[Deadline]] = defaultdict(list)
    outdated = {(key, day) for each in readings for key, days in each.superseded.items() for day in days}
    for reading in readings:
        for key, deadline in reading.deadlines.items():
            stated[key].append(deadline)
            outdated.add((key, deadline.replaces or ""))
    found: dict[str, Deadline] = {}
    for key, versions in stated.items():
        current = [each for each in versions if (key, each.date) not in outdated] or versions
        earliest, latest = (_fullest(current, pick(each.date for each in current)) for pick in (min, max))
        if earliest.date == latest.date or key in corrections.deadlines:
            found[key] = latest
        else:
            found[key] = replace(earliest, other_reading=latest.date)
            found[f"{key}~later"] = replace(latest, other_reading=earliest.date)
    for key, correction in corrections.deadlines.items():
        read = found.pop(key, None)
        if correction:
            found[key] = _corrected(read, correction)
    return found


def title_of(details: dict[Detail, str | None], calls: Sequence[Call], fallback: str) -> str:
    acronym, start = details["acronym"], details["start"]
    year = start[:4] if start else next((str(call.year) for call in calls if call.year), "")
    if not acronym:
        return details["name"] or fallback
    return acronym if acronym.endswith(year[-2:]) else f"{acronym} {year}"


def deadline_title(deadline: Deadline) -> str:
    name = deadline.label if deadline.kind == "other" and deadline.label else KIND_NAMES[deadline.kind]
    which = ", ".join(filter(None, [deadline.track, f"round {deadline.round}" if deadline.round else None]))
    return f"{name} ({which})" if which else name


def schedule(deadlines: dict[str, Deadline], corrections: Corrections, now: datetime) -> list[Due]:
    """`now` is in the user's zone, which stands in for one that the page does not state."""
    dues = []
    for key, deadline in deadlines.items():
        closes = closing_time(deadline)
        dues.append(
            Due(
                **asdict(deadline),
                key=key,
                title=deadline_title(deadline),
                closes=closes,
                passed=closes < now if closes else deadline.date < now.date().isoformat(),
                doubtful=deadline.confidence < SURE or deadline.other_reading is not None,
                corrected=key in corrections.deadlines,
            )
        )
    dues.sort(key=soonest)
    return [due for due in dues if not due.passed] + [due for due in reversed(dues) if due.passed]


def next_due(dues: Sequence[Due]) -> Due | None:
    still_open = [due for due in dues if not due.passed]
    return min(still_open, key=lambda due: due.kind == "notification", default=None)


def soonest(due: Due) -> datetime:
    return due.closes or datetime.combine(date.fromisoformat(due.date), time(23, 59), UTC)


def closing_time(deadline: Deadline) -> datetime | None:
    local = datetime.fromisoformat(f"{deadline.date}T{deadline.time or '23:59'}")
    return earliest_moment(local, deadline.zone) if deadline.zone else None


def _fullest(versions: Iterable[Deadline], day: str) -> Deadline:
    """Of those that give this day, the one that says most. An abstract taken for a paper says less."""
    on_the_day = (each for each in versions if each.date == day)
    return max(on_the_day, key=lambda d: (d.kind == "abstract", bool(d.zone), bool(d.time), d.confidence))


def _corrected(read: Deadline | None, correction: DeadlineCorrection) -> Deadline:
    given = asdict(correction)
    seen, deadline = given.pop("seen"), Deadline(**given)
    if read is None:
        return deadline
    deadline = replace(deadline, words=read.words, context=read.context)
    if seen is None or read.date in (seen, deadline.date):
        return deadline
    # A page that was tracked since gives another date. It prevails if the user left the date as it was.
    if deadline.date == seen and read.replaces:
        return replace(deadline, date=read.date, replaces=read.replaces)
    return replace(deadline, other_reading=read.date)
