"""A model of the whole library: fitted in the background, stored, and fitted again as the library grows."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from companion.library.core import Library
from store import changes, taggings
from store.derived import tag_models
from store.derived.tag_models import Stamp

T = TypeVar("T")
STALE_SHARE = 0.1
STALE_PAGES = 500


class Stored(Generic[T]):
    """`unpack` raises `ValueError` for what it cannot read, and the model is then fitted anew."""

    def __init__(self, library: Library, name: str, unpack: Callable[[bytes], T]) -> None:
        self._library, self._name, self._unpack = library, name, unpack
        self._lock = threading.Lock()
        self._stamp: Stamp | None = None
        self._model: T | None = None

    @property
    def stale(self) -> bool:
        return is_stale(self._library, tag_models.stamp(self._library.derived, self._name))

    def get(self) -> T | None:
        """As last stored by any process."""
        db = self._library.derived
        with self._lock:
            if (stamp := tag_models.stamp(db, self._name)) != self._stamp:
                content = tag_models.content(db, self._name)
                try:
                    self._stamp, self._model = stamp, self._unpack(content) if content else None
                except ValueError:
                    self._stamp, self._model = None, None
                    tag_models.drop(db, self._name)
            return self._model

    def renew(self, fit: Callable[[], tuple[int, bytes]]) -> None:
        """If it is stale. `fit` gives the number of pages that it read, and the model or else no bytes."""
        if self.stale:
            revision = changes.revision(self._library.db)
            pages, content = fit()
            tag_models.put(self._library.derived, self._name, Stamp(revision, pages), content)


def is_stale(library: Library, stamp: Stamp | None) -> bool:
    if stamp is None:
        return True
    return taggings.count_changed(library.db, stamp.revision) > min(STALE_SHARE * stamp.pages, STALE_PAGES)
