"""A stretch of a page that could be a field."""

from dataclasses import dataclass, field
from typing import Literal

from companion.methods.cfp.years import Dated

Sort = Literal["acronym", "name", "place", "date"]


@dataclass(slots=True, eq=False)
class Phrase:
    sort: Sort
    start: int
    end: int
    value: str
    cues: list[str] = field(default_factory=list)
    """What is true of it and of its surroundings. The rules are induced over these."""
    dated: Dated | None = None


def band(number: float, *limits: float) -> int:
    """How many of the limits it reaches."""
    return sum(number >= limit for limit in limits)
