"""Fetching saved pages' text, and finding dead links."""

from pydantic import Field

from companion.library import browsing, lookup
from companion.library.fetching.rounds import FetchProblem, fetch_pages
from companion.library.jobs import Job
from companion.web.api.bookmarks import OneBookmark
from companion.web.endpoints import Api, Id, Model, library

api = Api("fetching")


class FetchOptions(Model):
    ids: list[Id] | None = Field(None, max_length=1_000_000)
    """These pages, now. If left out: the web pages that have no text and were not tried lately."""
    check: bool = False
    """Check the links of pages that have their text, too."""
    again: bool = False
    """Take the pages that were tried lately, too."""


class FetchedBookmark(OneBookmark):
    problem: FetchProblem | None


@api.operation("POST", "fetch")
def start_fetching(body: FetchOptions) -> Job:
    """Get pages' text and mark dead links. The job's result is the report. Run again, it resumes."""
    served = library()
    return served.jobs.start(
        "fetch",
        "Check links" if body.check else "Fetch page text",
        lambda progress: fetch_pages(
            served, ids=body.ids, check=body.check, again=body.again, progress=progress
        ),
    )


@api.operation("POST", "bookmarks/<id:page_id>/fetch")
def fetch_bookmark(page_id: int) -> FetchedBookmark:
    """Fetch one saved page now. Text that the browser captured is kept."""
    problems = fetch_pages(library(), ids=[page_id]).problems
    page = browsing.details(library(), lookup.page_with_id(library(), page_id))
    return FetchedBookmark(bookmark=page, problem=problems[0] if problems else None)
