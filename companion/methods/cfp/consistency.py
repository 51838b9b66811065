"""Settles the deadlines together, in the order in which they must fall."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations, product
from math import prod

from companion.methods.cfp.call import DEADLINE_FIELDS, Kind
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.labels import Label
from companion.methods.cfp.language.labels import DUE, EARLY, SUBMISSION
from companion.methods.cfp.phrases.dates import ONLY_MENTION
from companion.methods.cfp.years import Dated

# The chance that a date needs if its label does not say what it is taken for.
_UNLABELLED, _UNLABELLED_PAPER = 0.55, 0.2
_RIVALS = 3
_DISORDER = 0.2
_SIDE_TRACK = 0.2
_IN_PROSE = 0.3
_NEVER_MAIN = ("none", "opening", "aside", "reviewing", "rebuttal")
# How readily a kind is left unstated. A call nearly always has a paper deadline.
_ABSENCE: dict[Kind, float] = {"abstract": 1.0, "paper": 0.1, "notification": 0.5, "camera_ready": 0.5}

Chosen = dict[Kind, Candidate]


def dated(candidate: Candidate) -> Dated:
    assert candidate.phrase.dated
    return candidate.phrase.dated


def settle_deadlines(candidates: Mapping[str, Sequence[Candidate]], days: Candidate | None) -> Chosen:
    """The likeliest set under abstract ≤ paper < notification ≤ camera-ready.

    Pages do have misprints, so a date out of order may stay, with its chance cut. `days` are the event's.
    """
    event = dated(days).last if days else None
    options = [_options(kind, candidates[kind], event) for kind in DEADLINE_FIELDS]
    best = max(product(*options), key=lambda each: _likelihood(each, event))
    chosen = {kind: candidate for kind, candidate, _ in best if candidate}
    if _is_judged_on_abstracts(chosen):
        chosen["paper"] = chosen.pop("abstract")
    if "paper" in chosen and "abstract" in chosen and _is_one_deadline(chosen["abstract"], chosen["paper"]):
        del chosen["abstract"]
    doubtful = {kind for pair in _conflicts(chosen, event) for kind in pair}
    if "paper" in chosen and "abstract" in chosen and _may_be_an_opening(chosen["abstract"], chosen["paper"]):
        doubtful.add("abstract")
    for kind in doubtful:
        chosen[kind] = chosen[kind]._replace(chance=chosen[kind].chance / 2)
    if "paper" not in chosen and "abstract" in chosen:
        chosen["paper"] = chosen.pop("abstract")
    return chosen


def _is_one_deadline(abstract: Candidate, paper: Candidate) -> bool:
    """The abstracts' date, stated twice."""
    return dated(paper).label.kind == "abstract" and dated(abstract).last == dated(paper).last


def _may_be_an_opening(abstract: Candidate, paper: Candidate) -> bool:
    """As in "Abstract submission: 1 March. Deadline: 1 April"."""
    first, second = (dated(each).label.text.lower() for each in (abstract, paper))
    return bool(re.fullmatch(DUE, second)) and not re.search(DUE, first)


def _is_judged_on_abstracts(chosen: Chosen) -> bool:
    """The full papers are due only after the decision, so the abstracts' date is the one to meet."""
    if not {"abstract", "notification", "paper"} <= chosen.keys():
        return False
    return dated(chosen["abstract"]).last < dated(chosen["notification"]).last <= dated(chosen["paper"]).last


def _options(
    kind: Kind, candidates: Sequence[Candidate], event: date | None
) -> list[tuple[Kind, Candidate | None, float]]:
    rivals = [each for each in candidates if _may_be(kind, each, event)]
    rivals = [_current(each, rivals) for each in rivals][:_RIVALS]
    absent = max(0.02, 1 - sum(each.chance for each in candidates)) * _ABSENCE[kind]
    kinds = (kind, "abstract") if kind == "paper" else (kind,)
    main = [label for each in rivals if (label := dated(each).label).kind in kinds and not label.track]
    weighed = ((kind, each, each.chance * _standing(each, main)) for each in rivals)
    return [*weighed, (kind, None, absent)]


def _standing(candidate: Candidate, main: Sequence[Label]) -> float:
    """A side track gives way to the main one, and a sentence to a list unless it announces an extension."""
    label = dated(candidate).label
    is_outranked = label.place == "prose" and ONLY_MENTION in candidate.phrase.cues
    is_outranked = is_outranked and not label.extended and any(it.place != "prose" for it in main)
    if is_outranked and not re.search(DUE, label.text.lower()):
        return 0
    return (_SIDE_TRACK if label.track and main else 1) * (_IN_PROSE if is_outranked else 1)


def _may_be(kind: Kind, candidate: Candidate, event: date | None) -> bool:
    """A date whose label does not say so has to be likely on other grounds."""
    label = dated(candidate).label
    if label.kind in _NEVER_MAIN:
        return False
    if kind == "paper" and label.kind == "registration" and not re.search(SUBMISSION, label.text.lower()):
        return False
    if kind in label.kinds:
        return True
    is_spare = dated(candidate).last != event
    return is_spare and candidate.chance > (_UNLABELLED_PAPER if kind == "paper" else _UNLABELLED)


def _current(candidate: Candidate, rivals: Sequence[Candidate]) -> Candidate:
    """A date that was superseded hands its chance to its successor, as an early one does to the final one."""
    successor = next((each for each in rivals if _outlasts(dated(each), dated(candidate))), None)
    return successor._replace(chance=successor.chance + candidate.chance) if successor else candidate


def _outlasts(day: Dated, other: Dated) -> bool:
    label, early = day.label, other.label
    is_alike = (label.kind, label.track, label.section) == (early.kind, early.track, early.section)
    is_final = is_alike and day.last > other.last and re.search(EARLY, early.text.lower())
    return day.supersedes(other) or bool(is_final)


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
    if "paper" in days and "notification" in days and (days["notification"] - days["paper"]).days > 365:
        # One of the two has kept last year's number.
        conflicts.append(("paper", "notification"))
    if event:
        # Proceedings are sometimes put together after the event.
        latest = {kind: event + timedelta(180 * (kind == "camera_ready")) for kind in days}
        conflicts += [
            (kind,) for kind, day in days.items() if not event - timedelta(500) < day <= latest[kind]
        ]
    return conflicts
