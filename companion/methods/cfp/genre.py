"""Tells a call for papers from a job advert, a course page, or a conference's other pages."""

import re

from companion.methods.cfp.consistency import dated
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.language import sections as words
from companion.methods.cfp.page import Page

_OPENING = 60_000
_OPENING_LINES = 12


def is_call(page: Page, paper_deadline: Candidate | None) -> bool:
    lowered = page.text[:_OPENING].lower()
    support = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_A_CALL)
    doubt = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_ANOTHER_PAGE)
    if support <= doubt:
        return False
    if paper_deadline and _asks_for_papers(paper_deadline):
        return support >= 2
    # With no plain deadline, as when its dates are still to come, a call needs a heading or much else.
    heading = "\n".join(line.text[:200] for line in page.lines[:_OPENING_LINES]).lower()
    needed = 7 if not re.search(words.CALL_HEADING, heading) else 3 if paper_deadline else 5
    return support >= needed


def _asks_for_papers(deadline: Candidate) -> bool:
    kind = dated(deadline).label.kind
    return deadline.chance > (
        0.15 if kind in ("paper", "abstract") else 0.9 if kind == "registration" else 0.6
    )
