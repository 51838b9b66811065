"""Saving, finding, listing and changing bookmarks."""

from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, datetime
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.library import browsing, editing, history, lookup, saving
from companion.library.browsing import Details, Listing
from companion.library.editing import BulkEdit, Edit
from companion.web.endpoints import Api, CheckedFilter, Id, Limit, Model, Offset, PageIn, library
from store import listing
from store.actions import Action
from store.listing import Filter, Order
from store.records import Folder, timestamp

api = Api("bookmarks")
MOST_PAGES = 2_000_000
PageIds = Annotated[list[Id], Field(max_length=MOST_PAGES)]


def _in_range(moment: datetime) -> datetime:
    if not MINYEAR < moment.year < MAXYEAR:
        raise ValueError("the year is out of range")
    return moment


class NewBookmark(PageIn):
    url: str = Field(min_length=1)
    notes: str | None = None
    tags: list[str] | None = None
    folders: list[Folder] | None = None
    added: Annotated[datetime, AfterValidator(_in_range)] | None = None
    unread: bool = False
    archived: bool = False


class OneBookmark(Model):
    bookmark: Details


class Address(Model):
    url: str
    text: bool = True
    """False leaves the page's text out of the answer."""


class Lookup(Model):
    bookmark: Details | None
    match: lookup.Match | None
    """Whether it is saved under this very address, at another anchor, or as the same paper."""


class Choice(Model):
    filter: CheckedFilter = Filter()
    order: Order = "newest"


class Window(Choice):
    offset: Offset = 0
    limit: Limit = 50


class Ids(Model):
    ids: list[Id]


class PageEdit(Model):
    set: Edit


class Edited(OneBookmark):
    action: Action


class PagesEdit(Model):
    ids: PageIds
    change: BulkEdit


class Doomed(Model):
    ids: PageIds | None = None
    """All of the trash, if left out."""


class Erased(Model):
    erased: int


class Actions(Model):
    actions: list[Action]


@api.operation("POST", "bookmarks")
def save_bookmark(body: NewBookmark) -> OneBookmark:
    """Save a page. Saving it again adds to what is there and wipes nothing."""
    page = replace(
        body.page(),
        notes=body.notes or "",
        tags=body.tags or [],
        folders=body.folders or [],
        added=timestamp(body.added) if body.added else None,
        unread=body.unread,
        archived=body.archived,
    )
    return OneBookmark(bookmark=browsing.details(library(), saving.save(library(), page)))


@api.operation("GET", "lookup")
def look_up(query: Address) -> Lookup:
    """Is this page saved?"""
    found = lookup.find(library(), query.url)
    if not found:
        return Lookup(bookmark=None, match=None)
    details = browsing.details(library(), lookup.page_with_id(library(), found.page.id))
    return Lookup(bookmark=details if query.text else replace(details, text=""), match=found.match)


@api.operation("GET", "bookmarks/<id:page_id>")
def get_bookmark(page_id: int) -> OneBookmark:
    """One page in full."""
    return OneBookmark(bookmark=browsing.details(library(), lookup.page_with_id(library(), page_id)))


@api.operation("PATCH", "bookmarks/<id:page_id>")
def edit_bookmark(page_id: int, body: PageEdit) -> Edited:
    """Replace some of a page's fields."""
    page, action = editing.edit_page(library(), page_id, body.set)
    return Edited(bookmark=browsing.details(library(), page), action=action)


@api.operation("DELETE", "bookmarks/<id:page_id>")
def trash_bookmark(page_id: int) -> Action:
    """Move a page to the trash."""
    return editing.edit_pages(library(), [lookup.page_with_id(library(), page_id).id], BulkEdit(trashed=True))


@api.operation("POST", "bookmarks/list")
def list_bookmarks(body: Window) -> Listing:
    """A stretch of the pages that a filter chooses."""
    return browsing.list_pages(library(), body.filter, order=body.order, offset=body.offset, limit=body.limit)


@api.operation("POST", "bookmarks/ids")
def list_ids(body: Choice) -> Ids:
    """The ids of all the pages that a filter chooses."""
    return Ids(ids=listing.ids(library().db, body.filter, order=body.order))


@api.operation("POST", "bookmarks/edit")
def edit_bookmarks(body: PagesEdit) -> Action:
    """Tag, file, mark, trash or restore many pages as one action."""
    return editing.edit_pages(library(), body.ids, body.change)


@api.operation("POST", "trash/empty")
def empty_trash(body: Doomed) -> Erased:
    """Erase trashed pages for good."""
    return Erased(erased=editing.empty_trash(library(), body.ids))


@api.operation("GET", "actions")
def list_actions() -> Actions:
    """The latest actions that can be undone."""
    return Actions(actions=history.recent(library()))


@api.operation("POST", "actions/<id:action_id>/undo")
def undo_action(action_id: int) -> Action:
    """Undo an action, keeping what has been changed since."""
    return history.undo(library(), action_id)
