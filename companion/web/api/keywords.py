"""Keywords, similar pages, and the notes on a search engine's results."""

from typing import Annotated

from pydantic import Field

from companion.library import annotate
from companion.library.annotate import Annotations
from companion.library.keywords import asking, similar
from companion.library.keywords.asking import PageKeywords
from companion.library.keywords.extraction import KeywordMethod
from companion.library.keywords.similar import SimilarPages
from companion.web.endpoints import Api, Id, Limit, Model, PageIn, library

api = Api("keywords")
MOST_RESULTS = 100


class KeywordRequest(PageIn):
    """With only a `url`, the page that is saved there."""

    method: KeywordMethod | None = None
    limit: Limit | None = None


class PageToRead(Model):
    url: str = Field(min_length=1)


class SimilarRequest(PageIn):
    """With only a `url`, the page that is saved there."""

    candidates: Annotated[list[Id], Field(max_length=MOST_RESULTS)] | None = None
    """The pages to compare it with; by default those that share most keywords with it."""
    depth: Annotated[int, Field(ge=1, le=similar.DEEPEST)] = similar.SIMILAR_DEPTH
    threshold: Annotated[float, Field(ge=0, le=1e6)] | None = None
    """In the paper's units. By default, what marks the same story for a page of this length."""


class EngineResult(Model):
    url: str | None = None
    host: str | None = None
    """Where the link is encrypted and `url` is left out: the host, or the breadcrumb that begins with it."""
    title: str | None = None
    snippet: str | None = None


class EnginePage(Model):
    query: str = ""
    results: Annotated[list[EngineResult], Field(max_length=MOST_RESULTS)]
    matches: Annotated[int, Field(ge=0, le=MOST_RESULTS)] = 5
    """How many saved pages that match the query to give."""


@api.operation("POST", "keywords")
def extract_keywords(body: KeywordRequest) -> PageKeywords:
    """A page's keywords, and how they modify and accompany one another."""
    return asking.extract(library(), body.page(), method=body.method, limit=body.limit)


@api.operation("POST", "keywords/read")
def read_keywords(body: PageToRead) -> PageKeywords:
    """Fetch a page for its keywords. Nothing is stored."""
    return asking.extract(library(), asking.fetched(body.url))


@api.operation("POST", "similar")
def find_similar(body: SimilarRequest) -> SimilarPages:
    """The saved pages that tell the same story as this one."""
    page = asking.given_or_saved(library(), body.page())
    return similar.same_story(library(), page, body.candidates, depth=body.depth, threshold=body.threshold)


@api.operation("POST", "annotate")
def annotate_results(body: EnginePage) -> Annotations:
    """All that one page of a search engine's results needs."""
    results = [annotate.Result(**result.model_dump(exclude_none=True)) for result in body.results]
    return annotate.annotate(library(), body.query, results, matches=body.matches)
