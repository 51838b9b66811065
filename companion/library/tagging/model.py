"""The library's mixture model: fitted in the background, and again as the library grows."""

import io
import json
import threading
import zipfile
from contextlib import suppress

import numpy as np
from scipy.sparse import csr_array

from companion.library.core import Library
from companion.library.tagging.tag_sets import tag_sets
from companion.methods.tags.wset import TagModel
from store import changes, taggings
from store.derived import tag_model
from store.derived.tag_model import Stamp

STALE_SHARE = 0.1
STALE_PAGES = 500
# So small a library is fitted in a moment, and each new page changes what its tags mean.
SMALL_LIBRARY_PAGES = 30


def refit_if_stale(library: Library) -> None:
    if _is_stale(library, tag_model.stamp(library.derived)):
        revision = changes.revision(library.db)
        pages = list(tag_sets(library).values())
        content = _packed(TagModel.fit(pages)) if pages else b""
        tag_model.put(library.derived, Stamp(revision, len(pages)), content)


def latest_model(library: Library) -> TagModel | None:
    """The model without waiting for a long fit. None while there is none yet, or no page has tags."""
    stamp = tag_model.stamp(library.derived)
    if _is_stale(library, stamp) and taggings.at_most(library.db, SMALL_LIBRARY_PAGES):
        return fresh_model(library)
    return library.cached(_Models).stored(stamp)


def fresh_model(library: Library, classes: int | None = None) -> TagModel | None:
    """A model that is not stale, fitted here if it has to be. None when no page has tags."""
    models, stamp = library.cached(_Models), tag_model.stamp(library.derived)
    if classes is None and not _is_stale(library, stamp) and (model := models.stored(stamp)):
        return model
    return models.fitted(classes)


class _Models:
    """What this process keeps: the stored model, and the last one that it fitted for itself."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._loading, self._fitting = threading.Lock(), threading.Lock()
        self._stored: tuple[Stamp | None, TagModel | None] = None, None
        self._fitted: tuple[Stamp | None, int | None, TagModel | None] = None, None, None

    def stored(self, stamp: Stamp | None) -> TagModel | None:
        with self._loading:
            if stamp != self._stored[0]:
                self._stored = stamp, _unpacked(tag_model.arrays(self._library.derived))
            return self._stored[1]

    def fitted(self, classes: int | None) -> TagModel | None:
        with self._fitting:
            if classes != self._fitted[1] or _is_stale(self._library, self._fitted[0]):
                revision = changes.revision(self._library.db)
                pages = list(tag_sets(self._library).values())
                model = TagModel.fit(pages, classes) if pages else None
                self._fitted = Stamp(revision, len(pages)), classes, model
            return self._fitted[2]


def _is_stale(library: Library, stamp: Stamp | None) -> bool:
    if stamp is None:
        return True
    return taggings.count_changed(library.db, stamp.revision) > min(STALE_SHARE * stamp.pages, STALE_PAGES)


def _packed(model: TagModel) -> bytes:
    content = io.BytesIO()
    np.savez(
        content,
        tags=np.frombuffer(json.dumps(list(model.columns)).encode(), np.uint8),
        class_weights=model.class_weights,
        tag_given_class=model.tag_given_class,
        indices=model.pairs.indices,
        starts=model.pairs.indptr,
    )
    return content.getvalue()


def _unpacked(content: bytes) -> TagModel | None:
    with suppress(EOFError, ValueError, zipfile.BadZipFile), np.load(io.BytesIO(content)) as arrays:
        columns = {tag: column for column, tag in enumerate(json.loads(arrays["tags"].tobytes()))}
        pairs = csr_array((np.ones(len(arrays["indices"]), np.float32), arrays["indices"], arrays["starts"]))
        return TagModel(columns, arrays["class_weights"], arrays["tag_given_class"], pairs)
    return None
