"""Recognises a call with several rounds of submission, and says which round each date is in."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date

from companion.methods.cfp.years import Dated

_KINDS = ("abstract", "paper", "rebuttal", "notification", "camera_ready")
_MOST_ROUNDS = 12


def number_rounds(dates: Sequence[Dated], main: Dated) -> dict[tuple[str, date], int]:
    """For each kind and day on `main`'s track, its round from 1. Empty if there is only one round."""
    listed = [each for each in dates if each.label.track == main.label.track and each.label.place != "prose"]
    days = {kind: sorted({each.last for each in listed if each.label.kind == kind}) for kind in _KINDS}
    papers = [each for each in listed if each.label.kind == "paper"]
    if any(each.label.round_name for each in papers):
        named = {each.label.round_name: each.last for each in papers if each.label.round_name}
        days["paper"] = sorted(set(named.values())) if len(named) > 1 else days["paper"]
    elif not _repeats(papers, days):
        return {}
    if not 1 < len(days["paper"]) <= _MOST_ROUNDS:
        return {}
    rounds = {}
    for kind, of_kind in days.items():
        for turn, day in enumerate(of_kind, 1):
            begun = bisect_left(days["paper"], day) + (kind == "abstract")
            number = turn if len(of_kind) == len(days["paper"]) else begun
            rounds[kind, day] = min(max(number, 1), len(days["paper"]))
    return rounds


def _repeats(papers: Sequence[Dated], days: dict[str, list[date]]) -> bool:
    """The same schedule again under the same heading, opening after the one before has been decided."""
    if len({(each.label.text.lower(), each.label.section) for each in papers}) != 1:
        return False
    submitted, decided = days["paper"], days["notification"]
    return len(submitted) == len(decided) and all(map(date.__le__, decided, submitted[1:]))
