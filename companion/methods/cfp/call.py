"""What reading a call gives. Dates are ISO, and whatever the page does not state is None."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["abstract", "paper", "rebuttal", "notification", "camera_ready", "registration", "other"]
Method = Literal["s-hmm", "fixed-hmm"]

DEADLINE_FIELDS: dict[Kind, str] = {
    "abstract": "abstract_deadline",
    "paper": "paper_deadline",
    "notification": "notification",
    "camera_ready": "camera_ready",
}
FIELDS = ("acronym", "name", "start", "end", "location", *DEADLINE_FIELDS.values())


@dataclass(frozen=True, kw_only=True)
class Deadline:
    kind: Kind
    date: str
    label: str = ""
    """What the page calls it."""
    track: str | None = None
    """None is the main track."""
    round: int | None = None
    """From 1, where the call has several."""
    time: str | None = None
    """As `23:59`."""
    zone: str | None = None
    """As stated; `zones.zone_named` gives its meaning."""
    replaces: str | None = None
    """The date that this one was moved from."""
    other_reading: str | None = None
    """Set where the page does not settle whether 03/04/2027 is in March or in April."""
    confidence: float = 1.0
    words: str = ""
    """The date as the page writes it."""
    context: str = ""
    """The line that holds `words`."""


@dataclass(frozen=True, kw_only=True)
class Call:
    is_cfp: bool = False
    acronym: str | None = None
    name: str | None = None
    year: int | None = None
    """Of this edition."""
    start: str | None = None
    end: str | None = None
    location: str | None = None
    abstract_deadline: str | None = None
    paper_deadline: str | None = None
    notification: str | None = None
    camera_ready: str | None = None
    timezone: str | None = None
    """Of the paper deadline."""
    site: str | None = None
    contact: str | None = None
    topics: list[str] = field(default_factory=list)
    committee: list[str] = field(default_factory=list)
    deadlines: list[Deadline] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    """The page's own words for `acronym`, `name`, `dates` and `location`."""
