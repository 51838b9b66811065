"""Settles fields together: a name with its acronym, and deadlines in the order in which they must fall."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations, product
from math import prod

from companion.methods.cfp.call import DEADLINE_FIELDS, Kind
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.language.labels import DUE, SCHEDULE
from companion.methods.cfp.phrases.acronyms import ONLY_IN_ADDRESS, initials_fit
from companion.methods.cfp.phrases.foreign import AFFILIATION, IS_HOST, PAST
from companion.methods.cfp.phrases.names import NO_EVENT
from companion.methods.cfp.phrases.phrase import Phrase
from companion.methods.cfp.years import Dated

# Below these chances a field is left unstated.
EVENT_FIELDS = {"name": 0.2, "acronym": 0.15, "dates": 0.25, "location": 0.3}
_AGREEMENT = 2.5
# The chance that a date needs if its label does not say what it is taken for.
_UNLABELLED, _UNLABELLED_PAPER, _UNLABELLED_EVENT = 0.55, 0.2, 0.85
_RIVALS = 3
_DISORDER = 0.2
_SIDE_TRACK = 0.2
_NEVER_MAIN = ("none", "opening", "aside", "reviewing", "rebuttal")
# How readily a kind is left unstated. A call nearly always has a paper deadline.
_ABSENCE: dict[Kind, float] = {"abstract": 1.0, "paper": 0.1, "notification": 0.5, "camera_ready": 0.5}

Chosen = dict[Kind, Candidate]


def dated(candidate: Candidate) -> Dated:
    assert candidate.phrase.dated
    return candidate.phrase.dated


def settle_event(candidates: Mapping[str, Sequence[Candidate]]) -> dict[str, Candidate]:
    name = _fullest(_without(candidates["name"], IS_HOST))
    name = name if name and name.chance >= EVENT_FIELDS["name"] else None
    acronyms = (_beside(name and name.phrase, acronym) for acronym in candidates["acronym"])
    found = {
        "name": name,
        "acronym": max(acronyms, key=lambda each: each.chance, default=None),
        "dates": next(filter(_may_be_event, candidates["dates"]), None),
        "location": _fullest(_without(candidates["location"], PAST, AFFILIATION)),
    }
    return {field: best for field, best in found.items() if best and best.chance >= EVENT_FIELDS[field]}


def _without(candidates: Sequence[Candidate], *cues: str) -> list[Candidate]:
    return [each for each in candidates if not any(cue in each.phrase.cues for cue in cues)]


def _may_be_event(candidate: Candidate) -> bool:
    """A single day is not the event's if its label says something else."""
    day = dated(candidate)
    label = day.label
    if day.first != day.last or "event" in label.kinds:
        return True
    if label.place == "prose":
        return not (label.kind in DEADLINE_FIELDS and re.search(DUE, label.text.lower()))
    says_more = any(word.islower() and len(word) > 4 for word in label.text.split())
    is_likely = candidate.chance > _UNLABELLED_EVENT and not re.search(SCHEDULE, label.section.lower())
    return label.kind not in DEADLINE_FIELDS and (is_likely or not says_more)


def _beside(name: Phrase | None, candidate: Candidate) -> Candidate:
    """An acronym gains by agreeing with the name. A host's is none, nor is a plain word of the name."""
    acronym = candidate.phrase
    fits = name and len(acronym.value) > 2 and initials_fit(acronym.value, name.value) == 1
    is_plain_word = name and acronym.value.istitle() and acronym.value in name.value.split()[1:]
    if fits or (name and 0 <= acronym.start - name.end <= 3):
        return candidate._replace(chance=candidate.chance * _AGREEMENT)
    if is_plain_word or {IS_HOST, ONLY_IN_ADDRESS} & {*acronym.cues}:
        return candidate._replace(chance=0)
    return candidate


def _fullest(rivals: Sequence[Candidate]) -> Candidate | None:
    """The likeliest value, or a fuller form of it that is nearly as likely: "Lyon, France" before "Lyon"."""
    if not rivals:
        return None
    best = rivals[0]
    if best.phrase.sort == "place" or NO_EVENT in best.phrase.cues:
        for rival in rivals[1:]:
            if best.phrase.key in rival.phrase.key and rival.chance > best.chance / 4:
                return rival._replace(chance=best.chance + rival.chance)
    return best


def settle_deadlines(candidates: Mapping[str, Sequence[Candidate]], event: date | None) -> Chosen:
    """The likeliest set under abstract ≤ paper < notification ≤ camera-ready.

    Pages do have misprints, so a date out of order may stay, with its chance cut.
    """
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
    rivals = [each for each in candidates if _may_be(kind, each)]
    rivals = [_current(each, rivals) for each in rivals][:_RIVALS]
    absent = max(0.02, 1 - sum(each.chance for each in candidates)) * _ABSENCE[kind]
    has_main = any(dated(each).label.kind == kind and not dated(each).label.track for each in rivals)
    side = _SIDE_TRACK if has_main else 1
    weighed = ((kind, each, each.chance * (side if dated(each).label.track else 1)) for each in rivals)
    return [*weighed, (kind, None, absent)]


def _may_be(kind: Kind, candidate: Candidate) -> bool:
    """A date whose label does not say so has to be likely on other grounds."""
    label = dated(candidate).label
    if label.kind in _NEVER_MAIN:
        return False
    return kind in label.kinds or candidate.chance > (_UNLABELLED_PAPER if kind == "paper" else _UNLABELLED)


def _current(candidate: Candidate, rivals: Sequence[Candidate]) -> Candidate:
    """A date that was superseded hands its chance to its successor."""
    successor = next((each for each in rivals if dated(each).supersedes(dated(candidate))), None)
    return successor._replace(chance=successor.chance + candidate.chance) if successor else candidate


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
