"""Bringing bookmarks in and taking them out."""

from dataclasses import replace
from typing import Annotated

from flask import Response, request
from pydantic import Field

from companion.errors import KinmarkError
from companion.formats import pdf
from companion.formats.exports import FORMATS
from companion.formats.exports.source import DateOrder, Reading
from companion.library import browser_bookmarks, browsing, exporting, importing, pdfs
from companion.library.browser_bookmarks import Followed, Node
from companion.library.jobs import Job
from companion.web.api.bookmarks import OneBookmark
from companion.web.endpoints import Api, Model, PageIn, library
from store.records import Bookmark, timestamp

api = Api("transfer")
NODES_AT_ONCE = 1000
NodeId = Annotated[str, Field(max_length=200)]


class ImportOptions(Model):
    name: str = Field("the file", min_length=1, max_length=300)
    dry_run: bool = False
    dates: DateOrder | None = None
    """How to read 01/02/2024, where the file does not show it."""


class ImportFormats(Model):
    formats: list[str]


class ExportOptions(Model):
    format: exporting.Format = "jsonl"


class BrowserBookmark(PageIn):
    id: NodeId
    folder: list[str] = Field([], max_length=10_000)
    added: float | None = None
    """Milliseconds since 1970, as browsers give it."""
    starred: bool = False
    """The user has just made it, so its page comes back if it lies in the trash."""

    def node(self) -> Node:
        try:
            page = self.page()
        except KinmarkError:  # a page too large to read is still a bookmark
            page = Bookmark(url=self.url, title=self.title or "")
        return Node(
            replace(page, folders=[tuple(self.folder)], added=Reading().date(self.added)), self.starred
        )


class BrowserBatch(Model):
    profile: NodeId
    """Tells one browser's ids from another's."""
    bookmarks: list[BrowserBookmark] = Field([], max_length=NODES_AT_ONCE)
    removed: list[NodeId] = Field([], max_length=1000 * NODES_AT_ONCE)


class PdfAddress(Model):
    url: str = Field(min_length=1)


@api.operation("POST", "import")
def import_file(query: ImportOptions) -> Job:
    """Import the file that is the request's body. The job's result is the report."""
    importing.check_size(query.name, request.content_length or 0)
    served, data = library(), request.get_data(cache=False)
    return served.jobs.start(
        "import",
        f"{'Check' if query.dry_run else 'Import'} {query.name}",
        lambda progress: importing.import_file(
            served, query.name, data, dry_run=query.dry_run, date_order=query.dates, progress=progress
        ),
    )


@api.operation("GET", "import/formats")
def list_import_formats() -> ImportFormats:
    """What can be imported."""
    return ImportFormats(formats=list(FORMATS))


@api.operation("GET", "export")
def export_library(query: ExportOptions) -> Response:
    """The whole library as a file."""
    return Response(
        exporting.export(library(), query.format),
        mimetype=exporting.MEDIA_TYPES[query.format],
        headers={"Content-Disposition": f'attachment; filename="kinmark-{timestamp()[:10]}.{query.format}"'},
    )


@api.operation("POST", "browser-bookmarks")
def follow_browser_bookmarks(body: BrowserBatch) -> Followed:
    """Take in the present state of some of a browser's own bookmarks. Sending it again changes nothing."""
    nodes = {each.id: each.node() for each in body.bookmarks}
    return browser_bookmarks.follow(library(), body.profile, nodes, body.removed)


@api.operation("POST", "bookmarks/pdf")
def save_pdf(query: PdfAddress) -> OneBookmark:
    """Save the address, with the text of the PDF that is the request's body."""
    pdf.check_size(request.content_length or 0)
    page = pdfs.save_pdf(library(), query.url, request.get_data(cache=False))
    return OneBookmark(bookmark=browsing.details(library(), page))
