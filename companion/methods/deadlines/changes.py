"""Compares a page's new reading with the one that the user has."""

from dataclasses import replace
from datetime import date

from companion.methods.cfp.call import Deadline
from companion.methods.deadlines.conference import deadline_title, deadlines_of, details_of
from companion.methods.deadlines.pairing import keys_for
from companion.methods.deadlines.tracked import DETAILS, Corrections, Detail, Reading

_DETAIL_NAMES: dict[Detail, str] = {
    "acronym": "The acronym",
    "name": "The name",
    "start": "The first day",
    "end": "The last day",
    "location": "The place",
}


def carried_over(old: Reading, new: Reading, corrections: Corrections, known: dict[str, Deadline]) -> Reading:
    """The new reading under the keys of the conference's `known` deadlines, with nothing of the old lost.

    Pages drop deadlines that have passed, and a page that fails to load says nothing at all. What the user
    corrected changes only if the page's own words for it have: the same words read differently, after an
    upgrade or training, never undo a correction.
    """
    deadlines, superseded = old.deadlines, dict(old.superseded)
    for key, now in zip(keys_for(new.call.deadlines, known | deadlines), new.call.deadlines, strict=True):
        was = deadlines.get(key)
        if was is None:
            deadlines[key] = now
        elif key not in corrections.deadlines or _is_new(now.words, old):
            moved = now.date != was.date
            deadlines[key] = replace(
                now, round=now.round or was.round, replaces=was.date if moved else was.replaces
            )
            superseded[key] = sorted({*superseded.get(key, []), was.date} - {now.date})
    kept = {
        name: getattr(old.call, name)
        for name in (*DETAILS, "year")
        if not getattr(new.call, name)
        or (name in corrections.details and not _is_new(_words_for(name, new), old))
    }
    call = replace(new.call, **kept, deadlines=list(deadlines.values()))
    return replace(new, call=call, keys=list(deadlines), superseded=superseded)


def still_standing(corrections: Corrections, old: Reading, new: Reading) -> Corrections:
    """The corrections once `new`, from `carried_over`, is accepted. A moved deadline keeps its hour."""
    before, deadlines = old.deadlines, dict(corrections.deadlines)
    for key, now in new.deadlines.items():
        if (mine := deadlines.get(key)) and key in before and _when(now) != _when(before[key]):
            time, zone = now.time or mine.time, now.zone or mine.zone
            deadlines[key] = replace(mine, date=now.date, seen=now.date, time=time, zone=zone)
    details = {n: v for n, v in corrections.details.items() if getattr(old.call, n) == getattr(new.call, n)}
    return Corrections(details=details, deadlines=deadlines)


def differences(old: Reading, new: Reading, corrections: Corrections) -> list[str]:
    """What the user would see change on accepting `new`."""
    remaining = still_standing(corrections, old, new)
    before, details = deadlines_of([old], corrections), details_of([old.call], corrections)
    sentences = []
    for key, deadline in deadlines_of([new], remaining).items():
        was = before.get(key)
        if was is None:
            sentences.append(f"{deadline_title(deadline)}: new, on {_when(deadline)}.")
        elif _when(was) != _when(deadline):
            verb = "extended" if deadline.date > was.date else "moved"
            sentences.append(f"{deadline_title(deadline)}: {verb} from {_when(was)} to {_when(deadline)}.")
    for name, value in details_of([new.call], remaining).items():
        if value and value != details[name]:
            sentences.append(
                f"{_DETAIL_NAMES[name]} is now {value}{f', not {details[name]}' * bool(details[name])}."
            )
    return sentences


def day_in_words(day: str) -> str:
    moment = date.fromisoformat(day)
    return f"{moment.day} {moment:%B %Y}"


def _words_for(name: str, reading: Reading) -> str:
    return reading.call.words.get("dates" if name in ("start", "end") else name, "")


def _is_new(words: str, old: Reading) -> bool:
    return " ".join(words.split()) not in " ".join(old.text.split())


def _when(deadline: Deadline) -> str:
    return " ".join(filter(None, [day_in_words(deadline.date), deadline.time, deadline.zone]))
