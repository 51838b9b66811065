"""The library's mixture model."""

import io
import json
import threading
import zipfile

import numpy as np
from scipy.sparse import csr_array

from companion.library.core import Library
from companion.library.tagging.stored import Stored, is_stale
from companion.library.tagging.tag_sets import tag_sets
from companion.methods.tags.wset import TagModel
from store import changes, taggings
from store.derived.tag_models import Stamp

# So small a library is fitted in a moment, and each new page changes what its tags mean.
SMALL_LIBRARY_PAGES = 30


def refit_if_stale(library: Library) -> None:
    def fit() -> tuple[int, bytes]:
        pages = list(tag_sets(library).values())
        return len(pages), _packed(TagModel.fit(pages)) if pages else b""

    library.cached(_stored).renew(fit)


def latest_model(library: Library) -> TagModel | None:
    """The model without waiting for a long fit. None while there is none yet, or no page has tags."""
    if taggings.at_most(library.db, SMALL_LIBRARY_PAGES):
        return fresh_model(library)
    return library.cached(_stored).get()


def fresh_model(library: Library, classes: int | None = None) -> TagModel | None:
    """A model that is not stale, fitted here if it has to be. None when no page has tags."""
    stored = library.cached(_stored)
    if classes is None and not stored.stale and (model := stored.get()):
        return model
    return library.cached(_OwnFit).get(classes)


def _stored(library: Library) -> Stored[TagModel]:
    return Stored(library, "mixture", _unpacked)


class _OwnFit:
    """The last model that this process fitted for itself."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._stamp: Stamp | None = None
        self._classes: int | None = None
        self._digest = 0
        self._model: TagModel | None = None

    def get(self, classes: int | None) -> TagModel | None:
        with self._lock:
            if classes != self._classes or is_stale(self._library, self._stamp):
                revision = changes.revision(self._library.db)
                pages = list(tag_sets(self._library).values())
                if (digest := hash((classes, *map(tuple, pages)))) != self._digest:
                    self._model = TagModel.fit(pages, classes) if pages else None
                self._stamp, self._classes, self._digest = Stamp(revision, len(pages)), classes, digest
            return self._model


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


def _unpacked(content: bytes) -> TagModel:
    try:
        with np.load(io.BytesIO(content)) as stored:
            arrays = dict(stored)
    except zipfile.BadZipFile as error:
        raise ValueError("the model is damaged") from error
    columns = {tag: column for column, tag in enumerate(json.loads(arrays["tags"].tobytes()))}
    pairs = csr_array((np.ones(len(arrays["indices"]), np.float32), arrays["indices"], arrays["starts"]))
    return TagModel(columns, arrays["class_weights"], arrays["tag_given_class"], pairs)
