"""A saved page as lists show it."""

from dataclasses import dataclass, fields
from typing import Any

from store.records import Bookmark, Folder, LinkState


@dataclass(kw_only=True)
class Card:
    """A result that says more about its page extends this: `Hit(**card_fields(page), score=…)`."""

    id: int
    url: str
    title: str
    description: str
    notes: str
    tags: list[str]
    folders: list[Folder]
    added: str | None
    unread: bool
    archived: bool
    trashed: str | None
    link_state: LinkState | None


_NAMES = [field.name for field in fields(Card)]


def card_fields(page: Bookmark) -> dict[str, Any]:
    return {name: getattr(page, name) for name in _NAMES}


def card(page: Bookmark) -> Card:
    return Card(**card_fields(page))
