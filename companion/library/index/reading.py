"""What the index reads of a page."""

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.methods import addresses
from companion.methods.retrieval import bags
from companion.methods.retrieval.meanings import DIMENSIONS, Quantised, quantise, restore
from companion.methods.text.languages import ENGLISH, language_of, stop_terms
from companion.methods.vectors import Vectors
from store.derived import index
from store.records import Bookmark, tag_key

# The model stops well before this.
GIST_CHARACTERS = 3000


def counts_of(page: Bookmark, *, characters: int | None = None) -> bags.Counts:
    return bags.count(
        title=page.title[:characters],
        body=body_of(page)[:characters],
        address=_address_words(page)[:characters],
        tag_keys=[tag_key(tag) for tag in page.tags],
    )


def telling_counts_of(page: Bookmark, *, characters: int) -> bags.Counts:
    """Without its language's stop words: in a library of English pages, `und` would pass for a rare word."""
    empty = stop_terms(language_of(gist_of(page)))
    return {
        field: Counter({term: times for term, times in held.items() if term not in empty})
        for field, held in counts_of(page, characters=characters).items()
    }


def is_in_english(page: Bookmark) -> bool:
    """The embedding model finds any two pages in another language alike, whatever they say."""
    return language_of(gist_of(page)) == ENGLISH


def body_of(page: Bookmark) -> str:
    return "\n".join(filter(None, (page.description, page.notes, page.text)))


def gist_of(page: Bookmark) -> str:
    """The text that is embedded. Tags are left out, so that tagging never costs a new embedding."""
    return f"{page.title}\n{body_of(page)}"[:GIST_CHARACTERS].strip()


def digest(gist: str) -> int:
    return zlib.crc32(gist.encode(errors="replace"))


def quantised_embeddings(library: Library, pages: Sequence[Bookmark], *, whole: bool) -> Quantised | None:
    """Stored ones, and the rest made now. Of `whole` pages, a stored one must fit the present text."""
    if not library.models.has("embedder"):
        return None
    stored = index.by_ids(library.derived, (page.id for page in pages))
    vectors = np.zeros((len(pages), DIMENSIONS), np.int8)
    lacking = []
    for place, page in enumerate(pages):
        row = stored.get(page.id)
        if row and row.embedding and (not whole or row.source == digest(gist_of(page))):
            vectors[place] = np.frombuffer(row.embedding, np.int8)
        else:
            lacking.append(place)
    if lacking:
        # Only loading it shows whether the model's files are whole.
        if not (embed := library.models.embedder()):
            return None
        vectors[lacking] = quantise(
            embed([gist_of(pages[place]) or _address_words(pages[place]) for place in lacking])
        )
    return vectors


def embeddings_of(library: Library, pages: Sequence[Bookmark]) -> Vectors | None:
    """A unit row for each page, saved or not. None while the model is missing."""
    quantised = quantised_embeddings(library, pages, whole=False)
    return None if quantised is None else restore(quantised)


def _address_words(page: Bookmark) -> str:
    try:
        return addresses.readable(addresses.identify(page.url).key)
    except KinmarkError:
        return ""
