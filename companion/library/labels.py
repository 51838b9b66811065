"""The library's tags and folders as wholes: counted, renamed, merged and moved."""

from collections import defaultdict
from dataclasses import dataclass, replace

from companion.errors import KinmarkError, NotFoundError
from companion.library.core import Library
from companion.library.editing import change_pages
from companion.library.tidying import tidy_folder, tidy_tags
from store import labels, listing
from store.actions import Action
from store.listing import Filter
from store.records import Bookmark, Folder, tag_key


@dataclass(frozen=True)
class TagCount:
    name: str
    count: int


@dataclass(frozen=True)
class FolderCount:
    path: Folder
    count: int
    """The pages directly in it."""
    total: int
    """With those of its subfolders, each page once."""


def all_tags(library: Library) -> list[TagCount]:
    """Most used first."""
    return [TagCount(*row) for row in labels.tag_counts(library.db)]


def all_folders(library: Library) -> list[FolderCount]:
    """In the order of a tree: each folder, then its subfolders."""
    direct = dict(labels.filings(library.db))
    within: defaultdict[Folder, set[int]] = defaultdict(set)
    for folder, ids in direct.items():
        for depth in range(1, len(folder) + 1):
            within[folder[:depth]].update(ids)
    paths = sorted(within, key=lambda path: [(name.casefold(), name) for name in path])
    return [FolderCount(path, len(direct.get(path, ())), len(within[path])) for path in paths]


def rename_tags(library: Library, names: list[str], new_name: str) -> Action:
    """Give one name to one tag or several, which merges them. The empty name takes them off their pages."""
    names, new = tidy_tags(names), tidy_tags([new_name])
    keys = {tag_key(name) for name in names + new}
    ids = [id_ for name in names for id_ in listing.ids(library.db, Filter(tags=(name,)))]
    if not ids:
        raise NotFoundError(f"No page has the tag “{', '.join(names)}”.")
    # The pages that have the new tag already take its new spelling too.
    ids += listing.ids(library.db, Filter(tags=tuple(new))) if new else []

    def change(page: Bookmark) -> Bookmark:
        return replace(page, tags=[new_name if tag_key(tag) in keys else tag for tag in page.tags])

    label = f"Rename {', '.join(names)} to {new[0]}" if new else f"Remove the tag {', '.join(names)}"
    return change_pages(library, ids, change, label=label, respell=False)


def move_folder(library: Library, folder: Folder, new_path: Folder) -> Action:
    """Rename or move a folder with all that it holds. Moving it onto another merges the two."""
    folder, new_path = tidy_folder(folder), tidy_folder(new_path)
    ids = listing.ids(library.db, Filter(folders=(folder,)))
    if not ids:
        raise NotFoundError(f"There is no folder “{' / '.join(folder)}”.")
    depth = len(folder)
    if len(new_path) > depth and new_path[:depth] == folder:
        raise KinmarkError("A folder cannot be moved into itself.")

    def change(page: Bookmark) -> Bookmark:
        return replace(
            page, folders=[new_path + f[depth:] if f[:depth] == folder else f for f in page.folders]
        )

    label = f"Move {' / '.join(folder)} to {' / '.join(new_path) or 'the top level'}"
    return change_pages(library, ids, change, label=label)
