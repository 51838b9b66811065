"""Tells a call for papers from a job advert, a course page, or a conference's other pages."""

import re

from companion.methods.cfp.language import sections as words
from companion.methods.cfp.page import Page

_OPENING = 60_000
_OPENING_LINES = 12


def is_call(page: Page, *, has_deadline: bool) -> bool:
    lowered = page.text[:_OPENING].lower()
    for_ = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_A_CALL)
    against = sum(bool(re.search(pattern, lowered)) for pattern in words.OF_ANOTHER_PAGE)
    if has_deadline:
        return for_ >= 2 and for_ > 1.5 * against
    # A call whose dates are still to come has to announce itself.
    announced = any(
        re.search(words.CALL_HEADING, line.text[:200].lower()) for line in page.lines[:_OPENING_LINES]
    )
    return announced and for_ >= 6 and for_ > 2 * against
