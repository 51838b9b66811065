"""Recognises a call with several rounds of submission, and says which round each date is in."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date

from companion.methods.cfp.years import Dated

_KINDS = ("abstract", "paper", "rebuttal", "notification", "camera_ready")
_MOST_ROUNDS = 12

Rounds = dict[tuple[str, date], int]


def number_rounds(dates: Sequence[Dated], main: Dated) -> Rounds:
    """For each kind and day on `main`'s track, its round from 1. Empty if there is only one round."""
    listed = [
        each
        for each in dates
        if each.label.track == main.label.track
        and each.label.kind in _KINDS
        and (each.label.place != "prose" or each.label.round_name)
    ]
    days = {kind: sorted({each.last for each in listed if each.label.kind == kind}) for kind in _KINDS}
    papers = [each for each in listed if each.label.kind == "paper"]
    named = {each.label.round_name: each.last for each in reversed(papers) if each.label.round_name}
    if len(named) > 1:
        days["paper"] = sorted(set(named.values()))
    closings = days["paper"]
    is_named = len(named) > 1 or (named and len(days["notification"]) >= len(closings))
    if not (is_named or _repeats(papers, days)) or not 1 < len(closings) <= _MOST_ROUNDS:
        return {}
    rounds: Rounds = {}
    for kind, of_kind in days.items():
        for turn, day in enumerate(of_kind, 1):
            closed = bisect_left(closings, day) + (kind == "abstract")
            rounds[kind, day] = turn if len(of_kind) == len(closings) else min(max(closed, 1), len(closings))
    for each in listed:
        if (name := each.label.round_name) and name in named and each.label.kind != "paper":
            rounds[each.label.kind, each.last] = closings.index(named[name]) + 1
    return rounds


def _repeats(papers: Sequence[Dated], days: dict[str, list[date]]) -> bool:
    """The same schedule again under the same heading, closing after the one before has been decided."""
    if len({(each.label.text.lower(), each.label.section) for each in papers}) != 1:
        return False
    submitted, decided = days["paper"], days["notification"]
    return len(submitted) == len(decided) and all(map(date.__le__, decided, submitted[1:]))
