"""Gives each deadline a key that says which one it is, on any page and wherever its date moves."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import count

from companion.methods.cfp.call import Call, Deadline

_SIDE_CALLS = {
    "Demonstrations": r"demo(?:nstration)?s?",
    "Tutorials": r"tutorials?",
    "Posters": r"posters?",
    "Industry": r"industr(?:y|ial)",
    "Workshops": r"workshops|workshop proposals",
    "Doctoral": r"doctoral|phd (?:forum|symposium)",
    "Student research": r"student research",
    "Short papers": r"short papers",
    "Artifacts": r"art[ie]facts?",
    "Panels": r"panels",
    "Competitions": r"competitions|shared tasks",
}


def keys_for(deadlines: Sequence[Deadline], known: Mapping[str, Deadline]) -> list[str]:
    """A deadline that is one of the known takes its key, the likeliest pairs first. The rest get new keys."""
    pairs = sorted(
        (distance, place, key)
        for place, deadline in enumerate(deadlines)
        for key, other in known.items()
        if (distance := _distance(deadline, other))
    )
    keys: dict[int, str] = {}
    for _, place, key in pairs:
        if place not in keys and key not in keys.values():
            keys[place] = key
    taken = set(known)
    for place in sorted(set(range(len(deadlines))) - set(keys), key=lambda place: deadlines[place].date):
        keys[place] = _new_key(deadlines[place], taken)
        taken.add(keys[place])
    return [keys[place] for place in range(len(deadlines))]


def side_track(headings: Iterable[str]) -> str | None:
    """The track that a page's title or address calls for, where that is not the main one."""
    for heading in headings:
        plain = " ".join(re.findall(r"[a-z]+", heading.lower()))
        for track, words in _SIDE_CALLS.items():
            if re.search(
                rf"\b(?:call for|cfp?) (?:system |software )?(?:{words})\b|\b(?:{words}) track\b", plain
            ):
                return track
            if re.fullmatch(rf"(?:{words})(?: html)?", plain):
                return track
    return None


def on_track(call: Call, track: str | None) -> Call:
    return replace(call, deadlines=[replace(each, track=each.track or track) for each in call.deadlines])


def _distance(one: Deadline, other: Deadline) -> tuple[int, int] | None:
    """None where the two cannot be the same deadline."""
    if _slug(one.track) != _slug(other.track):
        return None
    if one.kind != other.kind:
        # A page that gives the abstract's date alone is read as giving the paper's.
        return (1, 0) if {one.kind, other.kind} == {"abstract", "paper"} and one.date == other.date else None
    same_label = _slug(one.label) == _slug(other.label)
    if (one.kind == "other" and not same_label) or (one.round and other.round and one.round != other.round):
        return None
    if one.date in (other.date, other.replaces) or one.replaces == other.date:
        return 0, not same_label
    days = abs((date.fromisoformat(one.date) - date.fromisoformat(other.date)).days)
    return (2 if same_label and one.round == other.round else 3), days


def _new_key(deadline: Deadline, taken: set[str]) -> str:
    label = _slug(deadline.label) if deadline.kind == "other" else ""
    key = f"{deadline.kind}.{deadline.round or 1}.{_slug(deadline.track)}.{label}".rstrip(".")
    return next(free for number in count(1) if (free := key + f"~{number}" * (number > 1)) not in taken)


def _slug(text: str | None) -> str:
    return "-".join(re.findall(r"[^\W\d_]+", (text or "").casefold()))
