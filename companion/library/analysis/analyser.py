"""What the queue asks of each kind of derived data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.library.core import Library
from companion.library.models import ModelName
from store.records import Bookmark


@dataclass(frozen=True, kw_only=True)
class Analyser:
    """Its functions run in one process at a time, though not always the same one, and may run twice."""

    name: str
    version: int
    """Raise it when the method changes, and every page is analysed again."""
    models: tuple[ModelName, ...] = ()
    """Every page is analysed again when one of these arrives."""
    reads: Callable[[Bookmark], str]
    """All that the result depends on. A page is passed over while this stays the same."""
    analyse: Callable[[Library, Sequence[Bookmark]], None]
    """Stores the results for new or changed pages, which come with their text."""
    forget: Callable[[Library, Sequence[int]], None]
    """Drops the results for pages that were trashed or erased."""
    settle: Callable[[Library], None] = lambda library: None
    """Brings library-wide models up to date as the queue empties. Quick when there is little to do."""
