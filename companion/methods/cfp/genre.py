"""Tells a call for papers from a job advert, a course page, or a conference's other pages."""

import re

from companion.methods.cfp.consistency import dated
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.language import sections as words
from companion.methods.cfp.language.labels import SUBMISSION
from companion.methods.cfp.page import Page

_SUBMISSION = re.compile(SUBMISSION, re.IGNORECASE)
_OPENING = 60_000
_OPENING_LINES = 12
_DOUBT_OF_A_HEADING = 5


def is_call(page: Page, paper_deadline: Candidate | None) -> bool:
    lowered = page.text[:_OPENING].lower()
    support = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_A_CALL)
    doubt = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_ANOTHER_PAGE)
    opening = "\n".join(line.text[:200] for line in page.lines[:_OPENING_LINES]).lower()
    is_headed = bool(re.search(words.CALL_HEADING, opening))
    if not is_headed:
        title = "\n".join(line.text[:200] for line in page.titles[:2] or page.lines[:1]).lower()
        if re.search(words.OTHER_HEADING, title, re.MULTILINE):
            doubt += _DOUBT_OF_A_HEADING
        elif re.search(words.GATHERING, title):
            doubt -= doubt > 0
        else:
            doubt += max(0, doubt - 1)
    if paper_deadline and _asks_for_papers(paper_deadline):
        # Any page about a conference has some deadline.
        label = dated(paper_deadline).label
        is_plain = label.kind == "abstract" or (label.kind == "paper" and _SUBMISSION.search(label.text))
        return support - doubt >= (0 if is_headed else 2 if is_plain else 3)
    # With no plain deadline, as when its dates are still to come, a call needs a heading or much else.
    return support > doubt and support >= (7 if not is_headed else 3 if paper_deadline else 5)


def _asks_for_papers(deadline: Candidate) -> bool:
    kind = dated(deadline).label.kind
    return deadline.chance > (
        0.15 if kind in ("paper", "abstract") else 0.9 if kind == "registration" else 0.6
    )
