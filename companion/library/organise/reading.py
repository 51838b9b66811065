"""What a split reads of each page: a few lines, as in the paper's directory, and its embedding."""

from collections.abc import Sequence

import numpy as np

from companion.library.core import Library
from companion.library.editing import batches
from companion.library.index import embeddings_of
from companion.methods import addresses
from companion.methods.clustering.naming import Described
from companion.methods.retrieval.meanings import DIMENSIONS
from companion.methods.vectors import Vectors
from store import bookmarks, organising
from store.derived import index
from store.records import Bookmark

CHARACTERS = 600
EMBEDDED_WHILE_WAITING = 200


def openings(library: Library, ids: Sequence[int]) -> list[Bookmark]:
    """The pages with only the start of their text, in the order of their addresses."""
    texts = organising.text_openings(library.db, ids, CHARACTERS)
    pages = bookmarks.by_ids(library.db, ids)
    for page in pages:
        page.text = texts.get(page.id, "")
    return sorted(pages, key=lambda page: page.url)


def described(page: Bookmark) -> Described:
    body = "\n".join(filter(None, (page.notes, page.description, page.text)))[:CHARACTERS]
    title = page.title if page.title != page.url else ""
    if not (title or body):
        title = addresses.readable(addresses.identify(page.url).key).replace("/", " / ").replace("-", " ")
    return Described(title[:CHARACTERS], body, page.tags)


def text_of(page: Described) -> str:
    return "\n".join([page.title, page.text, *page.tags])


def meanings_of(library: Library, pages: Sequence[Bookmark]) -> tuple[Vectors, int]:
    """The embeddings, and how many pages have zeros for one because analysis has yet to reach them."""
    meanings = np.zeros((len(pages), DIMENSIONS), np.float32)
    if not library.models.has("embedder"):
        return meanings, 0
    lacking: list[int] = []
    for rows in batches(range(len(pages))):
        stored = index.by_ids(library.derived, (pages[row].id for row in rows))
        held = {id_ for id_, indexed in stored.items() if indexed.embedding}
        lacking += [row for row in rows if pages[row].id not in held]
    left_out = lacking if len(lacking) > EMBEDDED_WHILE_WAITING else []
    for rows in batches(sorted(set(range(len(pages))).difference(left_out))):
        # The model may turn out to be damaged only now.
        if (vectors := embeddings_of(library, [pages[row] for row in rows])) is not None:
            meanings[rows] = vectors
    return meanings, len(left_out)
