"""The typed records that the store keeps."""

import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

Folder = tuple[str, ...]
LinkState = Literal["ok", "dead", "blocked", "down"]


@dataclass(slots=True, kw_only=True)
class Bookmark:
    """All that the user owns about one page. Times are UTC, as `timestamp` writes them."""

    url: str
    title: str = ""
    description: str = ""
    """What the page says of itself."""
    notes: str = ""
    """What the user says."""
    tags: list[str] = field(default_factory=list)
    folders: list[Folder] = field(default_factory=list)
    added: str | None = None
    text: str = ""
    text_fetched: bool = False
    """The companion fetched the text, so what the browser captures may replace it."""
    unread: bool = False
    archived: bool = False
    trashed: str | None = None
    papers: list[str] = field(default_factory=list)
    """Identifiers from the page's citation metadata, such as `arxiv:1706.03762` and `doi:10.1000/182`."""
    tag_counts: dict[str, int] = field(default_factory=dict)
    """How many people gave each tag, where a social bookmarking service knew it."""
    link_state: LinkState | None = None
    link_checked: str | None = None
    id: int = 0
    """Zero until the page is stored. It means nothing outside its library."""


def timestamp(moment: datetime | None = None) -> str:
    """A moment, by default the present one, as `2023-11-14T22:13:20Z`. One with no zone is in UTC."""
    moment = moment or datetime.now(UTC)
    return (moment.astimezone(UTC) if moment.tzinfo else moment).isoformat(timespec="seconds")[:19] + "Z"


def tag_key(tag: str) -> str:
    """A tag's identity: case and Unicode form do not make a new tag."""
    if tag.isascii():
        return tag.lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", tag).casefold())
