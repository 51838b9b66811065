"""Tracked calls for papers, and their calendar."""

from dataclasses import replace

from apiflask import APIBlueprint, HTTPError
from flask import Response, url_for
from pydantic import Base64Bytes, Field

from companion import access
from companion.formats.pdf import read_pdf
from companion.library.deadlines import tracking, updates, viewing
from companion.library.deadlines.calendars import calendar, calendar_of
from companion.library.deadlines.tracking import PageReading
from companion.library.deadlines.updates import Checked
from companion.methods.cfp.call import Method
from companion.methods.deadlines.conference import Conference
from companion.methods.deadlines.tracked import Corrections, Reading
from companion.web.endpoints import Api, Model, PageIn, library
from companion.web.guard import same_secret
from store.records import Bookmark

api = Api("deadlines")
feed = APIBlueprint("feed", __name__, enable_openapi=False)


class CallPage(PageIn):
    url: str = Field(min_length=1)
    selection: str | None = None
    """Read this part of the page alone."""
    pdf: Base64Bytes | None = None
    """The page, where it is a PDF."""
    method: Method | None = None

    def page(self) -> Bookmark:
        return replace(super().page(), text=read_pdf(self.pdf).text) if self.pdf else super().page()

    def reading(self) -> Reading:
        part = read_pdf(self.pdf).text if self.pdf else self.selection
        html, text = (None, part) if part else (self.html, self.text)
        return tracking.read(library(), self.url, html=html, text=text, method=self.method)

    def look(self, reading: Reading) -> PageReading:
        whole = not (self.selection or self.method)
        return tracking.look_at(library(), self.url, reading, whole_page=whole)


class Conferences(Model):
    conferences: list[Conference]
    feed: str
    """The address that a calendar program on this computer subscribes to."""


class ConferenceEdit(Model):
    corrections: Corrections | None = None
    active: bool | None = None
    """False stops tracking it; its pages stay saved and its corrections are kept."""


class CalendarChoice(Model):
    conference: str | None = None
    """Every tracked conference, if left out."""


@api.operation("GET", "deadlines")
def list_conferences() -> Conferences:
    """The tracked conferences, soonest deadline first."""
    address = url_for("feed.calendar_feed", token=access.feed_token(library().home), _external=True)
    return Conferences(conferences=viewing.all_conferences(library()), feed=address)


@api.operation("POST", "deadlines/read")
def read_call(body: CallPage) -> PageReading:
    """Read a page as a call. If it is tracked and has changed, the changes are listed for accepting."""
    return body.look(body.reading())


@api.operation("POST", "deadlines/track")
def track_call(body: CallPage) -> Conference:
    """Save a page and track its call."""
    reading = body.reading()
    return tracking.track(library(), body.page(), reading.call, reading.text)


@api.operation("POST", "deadlines/calendar")
def page_calendar(body: CallPage) -> Response:
    """The .ics file of a page's call, tracked or not."""
    reading = body.reading()
    seen = body.look(reading)
    if seen.tracked:
        return _ics(calendar(library(), [seen.conference]))
    return _ics(calendar_of(reading.call, body.url))


@api.operation("GET", "deadlines/calendar")
def tracked_calendar(query: CalendarChoice) -> Response:
    """The .ics file of one tracked conference, or of all."""
    if query.conference:
        return _ics(calendar(library(), [viewing.one_conference(library(), query.conference)]))
    return _ics(calendar(library(), viewing.all_conferences(library())))


@api.operation("PATCH", "conferences/<conference_id>")
def edit_conference(conference_id: str, body: ConferenceEdit) -> Conference:
    """Correct a conference, or stop or resume tracking it."""
    if body.corrections:
        tracking.correct(library(), conference_id, body.corrections)
    if body.active is not None:
        tracking.set_active(library(), conference_id, active=body.active)
    return viewing.one_conference(library(), conference_id)


@api.operation("POST", "conferences/<conference_id>/check")
def check_conference(conference_id: str) -> Checked:
    """Fetch its pages and list what has changed."""
    return updates.check_for_changes(library(), conference_id)


@api.operation("POST", "conferences/<conference_id>/accept")
def accept_changes(conference_id: str) -> Conference:
    """Take the listed changes."""
    return updates.accept_changes(library(), conference_id)


@api.operation("POST", "conferences/<conference_id>/dismiss")
def dismiss_changes(conference_id: str) -> Conference:
    """Keep what is there, and do not list these changes again."""
    return updates.dismiss_changes(library(), conference_id)


@feed.get("/calendar/<token>.ics")
def calendar_feed(token: str) -> Response:
    if not same_secret(token, access.feed_token(library().home)):
        raise HTTPError(
            403, "That is not this library's feed; `kinmark deadlines --feed` prints its address."
        )
    return _ics(calendar(library(), viewing.all_conferences(library())))


def _ics(content: bytes) -> Response:
    disposition = {"Content-Disposition": 'attachment; filename="deadlines.ics"'}
    return Response(content, mimetype="text/calendar", headers=disposition)
