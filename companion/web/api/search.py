"""Search, related pages, and the state of LSI."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from companion.library import lookup, related, search
from companion.library.index import latent
from companion.library.index.latent import LsiState, Updating
from companion.library.known import as_known
from companion.library.related import RelatedMethod, Relative
from companion.library.search import SearchMethod, SearchResults
from companion.library.tidying import tidy_tags
from companion.web.api.bookmarks import Ids
from companion.web.endpoints import Api, CheckedFilter, Limit, Model, Offset, PageIn, library
from store.listing import Filter
from store.records import Bookmark

api = Api("search")


class Sought(Model):
    q: str
    """Words, with any of `tag:`, `site:`, `folder:`, `before:`, `after:`, "a phrase" and `-word`."""
    method: SearchMethod | None = None


class SoughtWindow(Sought):
    limit: Limit = 20
    offset: Offset = 0


class SoughtWithin(Sought):
    filter: CheckedFilter = Filter()


class SoughtWindowWithin(SoughtWindow, SoughtWithin):
    pass


class RelatedOptions(Model):
    limit: Limit = 10
    method: RelatedMethod | None = None
    classes: Annotated[int, Field(ge=1, le=200)] | None = None
    """For `wset`: K. It is chosen from the data if left out."""
    depth: Annotated[int, Field(ge=1, le=6)] | None = None
    """For `similar`: how far the modifier trees are walked."""
    threshold: Annotated[float, Field(ge=0, le=1e6)] | None = None
    """For `shared-keywords` and `similar`: the score that a page must exceed."""


class RelatedToSaved(RelatedOptions):
    url: str


class RelatedToAny(RelatedOptions, PageIn):
    tags: list[str] = Field([], max_length=1000)


class Relatives(Model):
    results: list[Relative]


class LsiChoice(Model):
    updating: Updating


@api.operation("GET", "search")
def search_library(query: SoughtWindow) -> SearchResults:
    """Search the whole library. No text is a syntax error."""
    return search.search(library(), query.q, limit=query.limit, offset=query.offset, method=query.method)


@api.operation("POST", "search")
def search_within(body: SoughtWindowWithin) -> SearchResults:
    """Search the pages that a filter chooses."""
    return search.search(
        library(), body.q, limit=body.limit, offset=body.offset, method=body.method, within=body.filter
    )


@api.operation("POST", "search/ids")
def search_ids(body: SoughtWithin) -> Ids:
    """The ids of all the matches, best first."""
    return Ids(ids=search.matching_ids(library(), body.q, method=body.method, within=body.filter))


@api.operation("GET", "related")
def related_to_saved(query: RelatedToSaved) -> Relatives:
    """The pages that are related to a saved one. There are none when nothing is really close."""
    return _relatives(lookup.page_at(library(), query.url), query)


@api.operation("POST", "related")
def related_to_any(body: RelatedToAny) -> Relatives:
    """The same for a page that need not be saved. Nothing of it is stored."""
    return _relatives(as_known(library(), replace(body.page(), tags=tidy_tags(body.tags))), body)


@api.operation("GET", "lsi")
def get_lsi() -> LsiState:
    """The size of the LSI factors, and how far they have drifted."""
    return latent.lsi_state(library())


@api.operation("PUT", "lsi")
def set_lsi(body: LsiChoice) -> LsiState:
    """Choose how changes enter the factors."""
    return latent.choose_updating(library(), body.updating)


def _relatives(page: Bookmark, options: RelatedOptions) -> Relatives:
    chosen = options.model_dump(include=set(RelatedOptions.model_fields))
    return Relatives(results=related.related(library(), page, **chosen))
