"""Tags and folders as wholes."""

from pydantic import Field

from companion.library import labels
from companion.library.labels import FolderCount, TagCount
from companion.web.endpoints import Api, Model, library
from store.actions import Action
from store.records import Folder

api = Api("labels")


class Tags(Model):
    tags: list[TagCount]


class Folders(Model):
    folders: list[FolderCount]


class TagRename(Model):
    tags: list[str] = Field(max_length=1000)
    to: str
    """The empty name takes the tags off their pages."""


class FolderMove(Model):
    folder: Folder
    to: Folder
    """The folder's whole new path. The empty path dissolves it into the top level."""


@api.operation("GET", "tags")
def list_tags() -> Tags:
    """Every tag with its count, most used first."""
    return Tags(tags=labels.all_tags(library()))


@api.operation("POST", "tags/rename")
def rename_tags(body: TagRename) -> Action:
    """Rename a tag, or merge several."""
    return labels.rename_tags(library(), body.tags, body.to)


@api.operation("GET", "folders")
def list_folders() -> Folders:
    """Every folder with its counts, in the order of a tree."""
    return Folders(folders=labels.all_folders(library()))


@api.operation("POST", "folders/move")
def move_folder(body: FolderMove) -> Action:
    """Rename or move a folder with all that it holds."""
    return labels.move_folder(library(), body.folder, body.to)
