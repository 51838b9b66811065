"""Settles the main track's deadlines together, under abstract ≤ paper < notification ≤ camera-ready ≤ event."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations, product
from math import prod

from companion.methods.cfp.call import DEADLINE_FIELDS, Kind
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.years import Dated

_RIVALS = 3
_DISORDER = 0.2
_NEVER_MAIN = ("none", "opening", "aside", "rebuttal")
# How readily a kind is left unstated. A call nearly always has a paper deadline, and seldom one for abstracts.
_ABSENCE: dict[Kind, float] = {"abstract": 1.0, "paper": 0.1, "notification": 0.5, "camera_ready": 0.5}

Chosen = dict[Kind, Candidate]


def dated(candidate: Candidate) -> Dated:
    assert candidate.phrase.dated
    return candidate.phrase.dated


def settle_deadlines(candidates: Mapping[str, Sequence[Candidate]], event: date | None) -> Chosen:
    """The likeliest set. Pages do have misprints, so a date out of order may stay, with its chance cut."""
    options = [_options(kind, candidates[kind]) for kind in DEADLINE_FIELDS]
    best = max(product(*options), key=lambda each: _likelihood(each, event))
    chosen = {kind: candidate for kind, candidate, _ in best if candidate}
    doubtful = {kind for pair in _conflicts(chosen, event) for kind in pair}
    for kind in doubtful:
        chosen[kind] = chosen[kind]._replace(chance=chosen[kind].chance / 2)
    if "paper" not in chosen and "abstract" in chosen:
        chosen["paper"] = chosen.pop("abstract")
    return chosen


def _options(kind: Kind, candidates: Sequence[Candidate]) -> list[tuple[Kind, Candidate | None, float]]:
    rivals = [each for each in candidates if dated(each).label.kind not in _NEVER_MAIN][:_RIVALS]
    absent = max(0.02, 1 - sum(each.chance for each in candidates)) * _ABSENCE[kind]
    return [*((kind, each, each.chance) for each in rivals), (kind, None, absent)]


def _likelihood(options: Sequence[tuple[Kind, Candidate | None, float]], event: date | None) -> float:
    chosen = {kind: candidate for kind, candidate, _ in options if candidate}
    if len({candidate.phrase for candidate in chosen.values()}) < len(chosen):
        return 0
    return prod(chance for _, _, chance in options) * _DISORDER ** len(_conflicts(chosen, event))


def _conflicts(chosen: Chosen, event: date | None) -> list[tuple[Kind, ...]]:
    days = {kind: dated(candidate).last for kind, candidate in chosen.items()}
    conflicts: list[tuple[Kind, ...]] = [
        (first, second)
        for first, second in combinations(days, 2)
        if days[first] > days[second] or (days[first] == days[second] and first == "paper")
    ]
    if event:
        # Proceedings are sometimes put together after the event.
        latest = {kind: event + timedelta(180 * (kind == "camera_ready")) for kind in days}
        conflicts += [
            (kind,) for kind, day in days.items() if not event - timedelta(500) < day <= latest[kind]
        ]
    return conflicts
