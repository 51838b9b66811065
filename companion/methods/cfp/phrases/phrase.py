"""A stretch of a page that could be a field."""

import re
from dataclasses import dataclass, field
from typing import Literal

from companion.methods.cfp.language.names import ORDINALS
from companion.methods.cfp.years import Dated

Sort = Literal["acronym", "name", "place", "date"]
MOST_OF_A_SORT = 2000
"""Far more than any call has. It bounds the memory that a page of nothing but dates or places can take."""
_REMARKS = re.compile(r"\([^)]*\d[^)]*\)|\([A-Za-z-]*[A-Z]{2}[^)]*\)|\b20\d\d\b")
_OPENING = re.compile(rf"(?i)^\W*(?:(?:the|{ORDINALS})\s+)*")
_TRIMMINGS = re.compile(r"(?i)^(?:ieee|acm)\W+(?=\S+$)|(?:20)?\d\d\W*$")


@dataclass(slots=True, eq=False)
class Phrase:
    sort: Sort
    start: int
    end: int
    value: str
    cues: list[str] = field(default_factory=list)
    """What is true of it and of its surroundings. The rules are induced over these."""
    dated: Dated | None = None
    key: str = field(init=False)
    """The same for two mentions of one value."""

    def __post_init__(self) -> None:
        self.key = self.value if self.dated else comparable(self.value)


def band(number: float, *limits: float) -> int:
    """How many of the limits it reaches."""
    return sum(number >= limit for limit in limits)


def comparable(value: str) -> str:
    """A name, acronym or place, without what differs between two right ways to write it."""
    value = _REMARKS.sub("", value).replace("&", "and")
    value = _TRIMMINGS.sub("", _OPENING.sub("", value))
    return "".join(filter(str.isalnum, value.lower()))
