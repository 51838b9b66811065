"""Tag suggestions, tagging in bulk, a tag's senses and near-duplicate tags."""

from typing import Annotated

from pydantic import Field

from companion.library.browsing import Listing
from companion.library.tagging import duplicates, senses, suggesting
from companion.library.tagging.duplicates import Spellings
from companion.library.tagging.senses import TagSenses
from companion.library.tagging.suggesting import FITTING, SUGGESTIONS, Suggestion, TagPreview
from companion.web.api.bookmarks import MOST_PAGES, Choice, Ids, PageIds, Window
from companion.web.endpoints import Api, Id, Model, Offset, PageIn, library
from store.actions import Action

api = Api("tagging")

TagList = Annotated[list[str], Field(max_length=1000)]


class PageToTag(PageIn):
    tags: TagList | None = None
    """Those chosen so far: a hint, and left out of the answer. By default, a saved page's own."""
    limit: int = Field(SUGGESTIONS, ge=1, le=50)


class SuggestedTags(Model):
    tags: list[str]
    """Best first."""
    suggestions: list[Suggestion]
    """The same tags in full."""


class PagesToTag(Model):
    ids: PageIds | None = None
    """By default, all untagged pages, newest first."""
    offset: Offset = 0
    limit: int = Field(50, ge=1, le=200)
    confidence: float = Field(FITTING, ge=0, le=1)
    new_tags: bool = True
    """False keeps to the tags that the library has."""


class PageTags(Model):
    id: Id
    tags: TagList


class TagsToAdd(Model):
    pages: list[PageTags] = Field(max_length=MOST_PAGES)


class OneTag(Model):
    tag: str


class SenseChoice(OneTag, Choice):
    sense: str
    """Its name."""


class SenseWindow(SenseChoice, Window):
    pass


class DuplicateTags(Model):
    groups: list[Spellings]


@api.operation("POST", "tags/suggest")
def suggest_tags(body: PageToTag) -> SuggestedTags:
    """Tags for a page, saved or not: the user's own, and new ones from its keywords."""
    found = suggesting.suggest_tags(library(), body.page(), chosen=body.tags, limit=body.limit)
    return SuggestedTags(tags=[each.tag for each in found], suggestions=found)


@api.operation("POST", "tags/auto/preview")
def preview_tags(body: PagesToTag) -> TagPreview:
    """The tags that a stretch of pages would be given. Nothing changes."""
    return suggesting.preview_tags(library(), **body.model_dump())


@api.operation("POST", "tags/auto/apply")
def apply_tags(body: TagsToAdd) -> Action:
    """Add tags to many pages as one action."""
    tags: dict[int, list[str]] = {}
    for page in body.pages:
        tags.setdefault(page.id, []).extend(page.tags)
    return suggesting.apply_tags(library(), tags)


@api.operation("GET", "tags/senses")
def tag_senses(query: OneTag) -> TagSenses:
    """The senses in which a tag is used."""
    return senses.senses_of(library(), query.tag)


@api.operation("POST", "tags/senses/pages")
def sense_pages(body: SenseWindow) -> Listing:
    """A stretch of the pages that use a tag in one sense."""
    return senses.pages_in_sense(
        library(), body.tag, body.sense, body.filter, order=body.order, offset=body.offset, limit=body.limit
    )


@api.operation("POST", "tags/senses/ids")
def sense_ids(body: SenseChoice) -> Ids:
    """The ids of all the pages that use a tag in one sense."""
    return Ids(ids=senses.ids_in_sense(library(), body.tag, body.sense, body.filter, order=body.order))


@api.operation("GET", "tags/duplicates")
def duplicate_tags() -> DuplicateTags:
    """Tags that differ only in separators, accents or a plural ending. `tags/rename` merges them."""
    return DuplicateTags(groups=duplicates.duplicate_tags(library()))
