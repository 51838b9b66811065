"""The pages that a split is asked for."""

from dataclasses import dataclass

from companion.errors import KinmarkError, NotFoundError
from companion.library.core import Library
from companion.library.search import matching_ids
from companion.library.tidying import tidy_folder, tidy_tags
from store import listing
from store.listing import Filter, State
from store.records import Folder


@dataclass(frozen=True, kw_only=True)
class Source:
    """Conditions that the pages all meet."""

    folder: Folder | None = None
    """The pages directly in it. The empty path holds the unfiled ones."""
    tags: tuple[str, ...] = ()
    q: str | None = None
    state: State | None = None

    @property
    def name(self) -> str:
        return [*(self.folder or ())[-1:], *self.tags, self.q or (self.state or "unfiled").capitalize()][0]


def pages_in(library: Library, source: Source) -> list[int]:
    folder, tags = tidy_folder(source.folder or ()), tuple(tidy_tags(source.tags))
    if source.folder is None and not (tags or source.q or source.state):
        raise KinmarkError("Say what to split: a folder, a tag, a search or the unfiled pages.")
    if source.state == "trash":
        raise KinmarkError("Pages in the trash cannot be split; restore them first.")
    if folder and not listing.count(library.db, Filter(folders=(folder,))):
        raise NotFoundError(f"There is no folder “{' / '.join(folder)}”.")
    if tags and not listing.count(library.db, Filter(tags=tags)):
        raise NotFoundError(f"No page is tagged “{', '.join(tags)}”.")
    state = source.state or ("all" if folder or source.folder is None else "unfiled")
    chosen = Filter(state=state, tags=tags, folders=(folder,) if folder else (), subfolders=False)
    return matching_ids(library, source.q, within=chosen) if source.q else listing.ids(library.db, chosen)
