"""A page's dates as phrases, each with the cues of its label and of its place among the others."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from companion.methods.cfp.language import labels as words
from companion.methods.cfp.phrases.phrase import Phrase, band
from companion.methods.cfp.years import Dated

ONLY_MENTION = "count=1"
_STAGES = ("abstract", "paper", "notification", "camera_ready", "event")


def date_phrases(dates: Sequence[Dated], edition: int | None) -> list[Phrase]:
    counts = Counter((each.first, each.last) for each in dates)
    days = sorted({each.last for each in dates})
    by_kind: dict[str, list[Dated]] = defaultdict(list)
    for each in dates:
        if not each.label.track:
            by_kind[each.label.kind].append(each)
    stages = {kind: _typical(by_kind[kind]) for kind in _STAGES if by_kind[kind]}
    latest = {kind: max(each.last for each in same) for kind, same in by_kind.items() if same}
    extended = {each.label.kind for each in dates if each.label.extended}
    phrases, seen = [], Counter[tuple[str, bool]]()
    for number, each in enumerate(dates):
        label, kind = each.label, each.label.kind
        rank, is_latest = bisect_left(days, each.last), each.last == latest.get(kind)
        turn = seen[kind, bool(label.track)]
        seen[kind, bool(label.track)] += 1
        cues = [
            f"kind={kind} turn={min(turn, 2)} side track={bool(label.track)}",
            f"kind={kind} latest={is_latest} extended={label.extended} any={kind in extended}",
            f"kind={kind} page has a paper date={'paper' in stages}",
            f"kind={kind} days={band((each.last - each.first).days, 1, 2, 7, 15)}",
            f"kind={kind} after {_neighbour_kind(dates, number, -1)}",
            f"kind={kind} before {_neighbour_kind(dates, number, 1)}",
            f"days={band((each.last - each.first).days, 1, 2, 7, 15)}",
            f"count={min(counts[each.first, each.last], 3)}",
            f"from earliest={min(rank, 3)}",
            f"from latest={min(len(days) - 1 - rank, 3)}",
            f"years from edition={max(-2, min(1, each.last.year - (edition or each.last.year)))}",
            *(
                f"days after {stage}={band((each.last - day).days, -300, -20, -6, 0, 1, 7, 45, 300)}"
                for stage, day in stages.items()
            ),
            *_label_cues(each),
        ]
        value = each.last.isoformat() if each.first == each.last else f"{each.first}/{each.last}"
        phrases.append(Phrase("date", *each.mention.span, value, cues, each))
    return phrases


def _neighbour_kind(dates: Sequence[Dated], number: int, step: int) -> str | None:
    if not 0 <= number + step < len(dates):
        return None
    neighbour = dates[number + step]
    return neighbour.label.kind if abs(neighbour.mention.line - dates[number].mention.line) < 4 else None


def _typical(same_kind: list[Dated]) -> date:
    return next((each for each in same_kind if each.label.place != "prose"), same_kind[0]).last


def _label_cues(dated: Dated) -> list[str]:
    label = dated.label
    lowered = label.text.lower()
    terms = [term[:7] for term in re.findall(r"[^\W\d_]+", lowered)]
    terms = terms[-12:] if label.place == "prose" else terms[:12]
    return [
        f"kind={label.kind}",
        f"kind={label.kind} prose={label.place == 'prose'}",
        f"kind={label.kind} due={bool(re.search(words.DUE, lowered))}",
        f"kind={label.kind} main={bool(re.search(words.MAIN_TRACK, lowered))}",
        f"track={label.track}",
        f"in a schedule={bool(re.search(words.SCHEDULE, label.section.lower()))}",
        *(f"says {kind}" for kind in label.kinds),
        *(f"w:label={term}" for term in dict.fromkeys(terms)),
        *(f"w:label={first} {second}" for first, second in pairwise(terms)),
    ]
