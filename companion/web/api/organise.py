"""Splitting folders, and filing pages into them."""

from typing import Annotated, Literal

from pydantic import Field

from companion.library.organise import applying, filing, preview
from companion.library.organise.applying import Filing, NamedPages
from companion.library.organise.filing import FilingPreview, FolderSuggestion, OverfullFolder
from companion.library.organise.preview import MOST_GROUPS, MOST_PAGES, Method, SplitPreview
from companion.library.organise.sources import Source
from companion.web.endpoints import Api, Id, Model, Offset, PageIn, library
from store.actions import Action
from store.listing import State
from store.records import Folder

api = Api("organise")
PageIds = Annotated[list[Id], Field(max_length=MOST_PAGES)]


class SplitRequest(Model):
    """The pages that meet all of `folder`, `tags`, `q` and `state`, of which at least one is given."""

    folder: Folder | None = None
    """The pages directly in this folder."""
    tags: Annotated[tuple[str, ...], Field(max_length=100)] = ()
    q: str | None = None
    """The pages that this search finds."""
    state: State | None = None
    """Such as `unfiled`; `all` is the whole library."""
    groups: Annotated[int, Field(ge=1, le=MOST_GROUPS)] | None = None
    """How many groups to make. Left out, Kinmark chooses."""
    method: Method | None = None


class GroupToMake(Model):
    name: str
    ids: PageIds


class SplitToApply(Model):
    groups: list[GroupToMake] = Field(max_length=1000)
    into: Literal["folders", "tags"]
    parent: Folder = ()
    """Where the new folders go. The pages leave this folder itself, and stay in any other."""


class UnfiledStretch(Model):
    offset: Offset = 0
    limit: Annotated[int, Field(ge=1, le=200)] = 100


class PagesToFile(Model):
    path: Folder
    ids: PageIds


class FilingToApply(Model):
    folders: list[PagesToFile] = Field(max_length=MOST_PAGES)


class FolderSuggestions(Model):
    folders: list[FolderSuggestion]


class OverfullFolders(Model):
    folders: list[OverfullFolder]


@api.operation("GET", "folders/overfull")
def overfull_folders() -> OverfullFolders:
    """The folders that hold more pages than anyone scans, fullest first."""
    return OverfullFolders(folders=filing.overfull_folders(library()))


@api.operation("POST", "folders/split")
def preview_split(body: SplitRequest) -> SplitPreview:
    """Named groups for a folder, a tag, a search or the unfiled pages. It changes nothing."""
    source = Source(folder=body.folder, tags=body.tags, q=body.q, state=body.state)
    return preview.preview_split(library(), source, count=body.groups, method=body.method)


@api.operation("POST", "folders/split/apply")
def apply_split(body: SplitToApply) -> Action:
    """Make each group a folder or a tag, as one action."""
    groups = [NamedPages(group.name, group.ids) for group in body.groups]
    if body.into == "tags":
        return applying.split_into_tags(library(), groups)
    return applying.split_into_folders(library(), groups, body.parent)


@api.operation("POST", "folders/suggest")
def suggest_folders(body: PageIn) -> FolderSuggestions:
    """The folders that a page, saved or not, may belong in."""
    return FolderSuggestions(folders=filing.suggest_folders(library(), body.page()))


@api.operation("POST", "folders/file")
def preview_filing(body: UnfiledStretch) -> FilingPreview:
    """Existing folders for the unfiled pages, newest first. It changes nothing."""
    return filing.preview_filing(library(), offset=body.offset, limit=body.limit)


@api.operation("POST", "folders/file/apply")
def apply_filing(body: FilingToApply) -> Action:
    """Put pages into folders, as one action."""
    return applying.file_pages(library(), [Filing(each.path, each.ids) for each in body.folders])
