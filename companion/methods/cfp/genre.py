"""Tells a call for papers from a job advert, a course page, or a conference's other pages."""

import re

from companion.methods.cfp.consistency import dated
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.language import sections as words
from companion.methods.cfp.language.labels import NO_DAY_YET, SUBMISSION
from companion.methods.cfp.page import Page

_SUBMISSION = re.compile(SUBMISSION, re.IGNORECASE)
_TO_BE_ANNOUNCED = re.compile(rf"(?:{SUBMISSION}).{{0,30}}?[:|\n]\W{{0,3}}(?:{NO_DAY_YET})\b")
_CALL_TITLE = re.compile(rf"(?:^(?:\S+ ){{0,2}}|[-–—|·:] )(?:{words.CALL_HEADING})\w*(?:$| ?[-–—|·:])")
_OPENING = 60_000
_OPENING_LINES = 12
_DOUBT_OF_A_HEADING = 5
# The chance that the paper deadline needs, by the kind that its label gives it.
_LEAST_CHANCES = {"paper": 0.15, "abstract": 0.15, "registration": 0.9, "camera_ready": 1.0}
_LEAST_CHANCE_UNLABELLED = 0.6


def is_call(page: Page, paper: Candidate | None) -> bool:
    lowered = page.text[:_OPENING].lower()
    support = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_A_CALL)
    doubt = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_ANOTHER_PAGE)
    opening = "\n".join(line.text[:200] for line in page.lines[:_OPENING_LINES]).lower()
    is_headed = bool(re.search(words.CALL_HEADING, opening))
    if not is_headed:
        doubt = _doubt_under_its_title(page, doubt)
    if paper and _asks_for_papers(paper):
        # Any page about a conference has some deadline.
        return support - doubt >= (0 if is_headed else 2 if _is_plain(paper) else 3)
    if _TO_BE_ANNOUNCED.search(lowered):
        return support - doubt >= (1 if is_headed else 3)
    # With no deadline, a call needs a heading of its own or much else.
    is_titled = any(
        line.heading and _CALL_TITLE.search(line.text.lower()) for line in page.lines[:_OPENING_LINES]
    )
    if is_titled and not doubt:
        return support >= 2
    return support > doubt and support >= (7 if not is_headed else 3 if paper else 5)


def _doubt_under_its_title(page: Page, doubt: int) -> int:
    title = "\n".join(line.text[:200] for line in page.titles[:2] or page.lines[:1]).lower()
    if re.match(words.DATES_HEADING, title):
        return doubt
    if re.search(words.OTHER_HEADING, title, re.MULTILINE):
        return doubt + _DOUBT_OF_A_HEADING
    return max(0, doubt - 1 if re.search(words.GATHERING, title) else 2 * doubt - 1)


def _is_plain(deadline: Candidate) -> bool:
    label = dated(deadline).label
    return label.kind == "abstract" or (label.kind == "paper" and bool(_SUBMISSION.search(label.text)))


def _asks_for_papers(deadline: Candidate) -> bool:
    return deadline.chance > _LEAST_CHANCES.get(dated(deadline).label.kind, _LEAST_CHANCE_UNLABELLED)
