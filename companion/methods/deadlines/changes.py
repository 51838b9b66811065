"""Compares a page's new reading with the one that the user has."""

from dataclasses import replace
from datetime import date

from companion.methods.cfp.call import Call, Deadline
from companion.methods.deadlines.conference import deadline_title, deadlines_of, details_of
from companion.methods.deadlines.tracked import DETAILS, Corrections, Detail, Reading, by_key

_DETAIL_NAMES: dict[Detail, str] = {
    "acronym": "The acronym",
    "name": "The name",
    "start": "The first day",
    "end": "The last day",
    "location": "The place",
}


def carried_over(old: Reading, new: Reading) -> Reading:
    """The new reading, with each moved deadline saying what it replaced, and nothing that was known lost.

    Pages drop deadlines that have passed, and a page that fails to load says nothing at all.
    """
    before, after = by_key(old.call.deadlines), by_key(new.call.deadlines)
    for key in after.keys() & before.keys():
        moved = after[key].date != before[key].date
        after[key] = replace(after[key], replaces=before[key].date if moved else before[key].replaces)
    lacking = {name: getattr(old.call, name) for name in (*DETAILS, "year") if not getattr(new.call, name)}
    return replace(new, call=replace(new.call, **lacking, deadlines=list((before | after).values())))


def still_standing(corrections: Corrections, old: Reading, new: Reading) -> Corrections:
    """The corrections that accepting `new` leaves in force.

    One gives way only where the page's own words for that value have changed, as when a deadline is extended.
    The same words read differently, after an upgrade or training, never undo it.
    """
    before, after = by_key(old.call.deadlines), by_key(new.call.deadlines)

    def rewritten(words: str | None) -> bool:
        return bool(words) and " ".join(str(words).split()) not in " ".join(old.text.split())

    def moved(key: str) -> bool:
        return key in after and _when(after[key]) != _when(before.get(key)) and rewritten(after[key].words)

    def changed(name: Detail) -> bool:
        words = new.call.words.get("dates" if name in ("start", "end") else name)
        return getattr(old.call, name) != getattr(new.call, name) and rewritten(words)

    return Corrections(
        details={name: value for name, value in corrections.details.items() if not changed(name)},
        deadlines={key: value for key, value in corrections.deadlines.items() if not (value and moved(key))},
    )


def differences(old: Reading, new: Reading, corrections: Corrections) -> list[str]:
    """What the user would see change on accepting `new`."""
    remaining = still_standing(corrections, old, new)
    return _changed_deadlines(old.call, corrections, new.call, remaining) + [
        f"{_DETAIL_NAMES[name]} is now {value}" + (f", not {was}." if was else ".")
        for (name, was), value in zip(
            details_of([old.call], corrections).items(),
            details_of([new.call], remaining).values(),
            strict=True,
        )
        if value and value != was
    ]


def day_in_words(day: str) -> str:
    moment = date.fromisoformat(day)
    return f"{moment.day} {moment:%B %Y}"


def _changed_deadlines(old: Call, corrections: Corrections, new: Call, remaining: Corrections) -> list[str]:
    before = deadlines_of([old], corrections)
    sentences = []
    for key, deadline in deadlines_of([new], remaining).items():
        was = before.get(key)
        if was is None:
            sentences.append(f"{deadline_title(deadline)}: new, on {_when(deadline)}.")
        elif _when(was) != _when(deadline):
            verb = "extended" if deadline.date > was.date else "moved"
            sentences.append(f"{deadline_title(deadline)}: {verb} from {_when(was)} to {_when(deadline)}.")
    return sentences


def _when(deadline: Deadline | None) -> str:
    return (
        " ".join(filter(None, [day_in_words(deadline.date), deadline.time, deadline.zone]))
        if deadline
        else ""
    )
