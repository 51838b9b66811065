"""The pages that a split is asked for."""

from dataclasses import dataclass

from companion.errors import KinmarkError, NotFoundError
from companion.library.core import Library
from companion.library.search import matching_ids
from companion.library.tidying import tidy_folder, tidy_tags
from store import listing
from store.listing import Filter
from store.records import Folder


@dataclass(frozen=True, kw_only=True)
class Source:
    """Exactly one of these."""

    folder: Folder | None = None
    """The pages directly in it."""
    tag: str | None = None
    q: str | None = None
    unfiled: bool = False

    @property
    def name(self) -> str:
        return self.folder[-1] if self.folder else self.tag or self.q or "Unfiled"


def pages_in(library: Library, source: Source) -> list[int]:
    if sum(part is not None for part in (source.folder, source.tag, source.q)) + source.unfiled != 1:
        raise KinmarkError("Say what to split: one folder, one tag, one search or the unfiled pages.")
    if source.q is not None:
        return matching_ids(library, source.q)
    if source.tag is not None:
        return _tagged(library, tuple(tidy_tags([source.tag])))
    if folder := tidy_folder(source.folder or ()):
        if not listing.count(library.db, Filter(folders=(folder,))):
            raise NotFoundError(f"There is no folder “{' / '.join(folder)}”.")
        return listing.ids(library.db, Filter(folders=(folder,), subfolders=False))
    return listing.ids(library.db, Filter(state="unfiled"))


def _tagged(library: Library, tags: tuple[str, ...]) -> list[int]:
    if tags and (ids := listing.ids(library.db, Filter(tags=tags))):
        return ids
    raise NotFoundError(f"No page has the tag “{''.join(tags)}”.")
