"""Carries out a split or a filing, as one action that can be undone."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.library.editing import change_pages
from companion.library.tidying import one_line, tidy_folder
from store.actions import Action
from store.records import Bookmark, Folder

Label = TypeVar("Label")


@dataclass(frozen=True)
class NamedPages:
    name: str
    ids: Sequence[int]


@dataclass(frozen=True)
class Filing:
    path: Folder
    ids: Sequence[int]


def split_into_folders(library: Library, groups: Sequence[NamedPages], parent: Folder) -> Action:
    """Each group becomes a folder in `parent`. Its pages leave `parent` itself, and stay in any other."""
    parent = tidy_folder(parent)
    filings = [(tidy_folder((*parent, name)), ids) for name, ids in _named(groups)]

    def change(page: Bookmark, folders: list[Folder]) -> Bookmark:
        return replace(page, folders=[folder for folder in page.folders if folder != parent] + folders)

    return _apply(library, filings, change, f"Split into folders{f' in {parent[-1]}' if parent else ''}")


def split_into_tags(library: Library, groups: Sequence[NamedPages]) -> Action:
    return _apply(
        library, _named(groups), lambda page, tags: replace(page, tags=page.tags + tags), "Split into tags"
    )


def file_pages(library: Library, filings: Sequence[Filing]) -> Action:
    """A page keeps any folder that it has been given since the preview."""
    return _apply(
        library,
        [(filing.path, filing.ids) for filing in filings],
        lambda page, folders: replace(page, folders=page.folders + folders),
        "File into folders",
    )


def _named(groups: Sequence[NamedPages]) -> list[tuple[str, Sequence[int]]]:
    named = [(one_line(group.name), group.ids) for group in groups if group.ids]
    if not all(name for name, _ in named):
        raise KinmarkError("Every group needs a name.")
    return named


def _apply(
    library: Library,
    groups: Iterable[tuple[Label, Sequence[int]]],
    change: Callable[[Bookmark, list[Label]], Bookmark],
    label: str,
) -> Action:
    """Pages that were trashed since the preview are left as they are."""
    labels: defaultdict[int, list[Label]] = defaultdict(list)
    for name, ids in groups:
        for id_ in ids:
            labels[id_].append(name)
    return change_pages(
        library,
        list(labels),
        lambda page: page if page.trashed else change(page, labels[page.id]),
        label=label,
    )
