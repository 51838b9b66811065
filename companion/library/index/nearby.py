"""Finds the pages that may be close to a given one, by words and by meaning, ready to be compared with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from companion.library.core import Library
from companion.library.index.memory import Index, current
from companion.library.index.reading import body_of, is_in_english, quantised_embeddings, telling_counts_of
from companion.methods.retrieval import bags, likeness
from companion.methods.retrieval.arrays import Ids, Mask, Scores, best
from companion.methods.retrieval.likeness import Comparison
from companion.methods.retrieval.meanings import restore
from companion.methods.text.terms import spellings
from companion.methods.vectors import Vectors
from store import bookmarks
from store.derived import index as stored
from store.fulltext import Phrase
from store.records import Bookmark

CANDIDATES = 50
"""From each of the two sources."""
UNREAD_CANDIDATES = 10
UNREAD_WORDS = 8
# A page that must be read while the user waits is read this far.
CHARACTERS_READ = 20_000
# Terms that the vocabulary lacks get ids from here on, for the length of one look-up.
FIRST_PASSING_ID = 2**30

Among = Sequence[int] | Ids | None
"""The pages to choose from. None stands for all."""


@dataclass(frozen=True)
class Nearby:
    ids: Ids
    comparison: Comparison
    meaning: Scores
    """The cosine of each one's embedding, or NaN."""
    terms: dict[int, str]
    """Those of the page that was asked about."""


class Packer:
    """Makes bags of pages that analysis has not seen, without writing anything."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._passing = count(FIRST_PASSING_ID)
        self.ids: dict[str, int] = {}

    def pack(self, page: Bookmark) -> bags.Bag:
        counts = telling_counts_of(page, characters=CHARACTERS_READ)
        new = [term for term in bags.terms_in([counts]) if term not in self.ids]
        known = stored.term_ids(self._library.derived, new)
        self.ids |= {term: known.get(term) or next(self._passing) for term in new}
        return bags.pack(counts, self.ids)


def meanings_of(library: Library, pages: Sequence[Bookmark]) -> list[Vectors | None]:
    """Each page's embedding, where the model is there and can read it."""
    legible = [place for place, page in enumerate(pages) if is_in_english(page)]
    vectors = quantised_embeddings(library, [pages[place] for place in legible], whole=True)
    found = {} if vectors is None else dict(zip(legible, restore(vectors), strict=True))
    return [found.get(place) for place in range(len(pages))]


def nearby(
    library: Library,
    page: Bookmark,
    meaning: Vectors | None,
    *,
    candidates: int = CANDIDATES,
    among: Among = None,
) -> Nearby:
    """The page comes with its text. It is not among the answers."""
    packer = Packer(library)
    bag = packer.pack(page)
    terms = {id_: term for term, id_ in packer.ids.items()}
    with current(library) as index:
        allowed = _allowed(index, among) & ~index.mask([page.id])
        found = best(likeness.rough_likeness(bag, index.postings, len(allowed)) * allowed, candidates)
        if meaning is not None:
            found = np.union1d(found, index.meanings.nearest(meaning, allowed, candidates)[0])
        unread = allowed & index.unread
        fresh = bookmarks.by_ids(library.db, _unread_alike(index, page, bag, terms, unread), with_text=True)
        read = found[~index.mask([other.id for other in fresh])[found]]
        packed = stored.bags(library.derived, read.tolist())
        theirs = [packed.get(id_, b"") for id_ in read.tolist()] + [packer.pack(p).tobytes() for p in fresh]
        ids = np.array([*read, *(other.id for other in fresh)], dtype=np.intp)
        comparison = Comparison(bag, bags.Bags(theirs), index.postings)
        return Nearby(ids, comparison, likeness.dense_cosines(meaning, index.meanings.of(ids)), terms)


def neighbours(
    library: Library, page: Bookmark, limit: int, *, among: Among = None
) -> list[tuple[int, float]]:
    """The closest pages however far they are, with scores from 0 to 1. The page's tags play no part."""
    near = nearby(
        library,
        replace(page, tags=[]),
        meanings_of(library, [page])[0],
        candidates=max(CANDIDATES, limit),
        among=among,
    )
    text = near.comparison.text_cosine()
    scores = np.where(np.isnan(near.meaning), text, (text + near.meaning) / 2)
    return [(int(near.ids[place]), float(scores[place])) for place in best(scores, limit)]


def nearest_in_meaning(
    library: Library, vector: Vectors, limit: int, *, among: Among = None
) -> list[tuple[int, float]]:
    """The analysed pages whose embeddings are closest to one from `embeddings_of`, with their cosines."""
    with current(library) as index:
        ids, cosines = index.meanings.nearest(vector, _allowed(index, among), limit)
    return list(zip(ids.tolist(), cosines.tolist(), strict=True))


def _allowed(index: Index, among: Among) -> Mask:
    return index.present if among is None else index.present & index.mask(among)


def _unread_alike(
    index: Index, page: Bookmark, bag: bags.Bag, terms: dict[int, str], unread: Mask
) -> list[int]:
    """The pages awaiting analysis that hold most of this one's telling words."""
    if np.count_nonzero(unread) <= UNREAD_CANDIDATES:
        return [int(id_) for id_ in np.flatnonzero(unread)]
    spelt = spellings(" ".join([page.title, *page.tags, body_of(page)])[:CHARACTERS_READ])
    weights = np.log1p(bags.word_counts(bag)) * index.postings.idf(bag["term"])
    scores = np.zeros(len(unread))
    for place in best(weights, UNREAD_WORDS):
        if word := spelt.get(terms[bag["term"][place]]):
            holding = index.holding([Phrase((word.folded,))], unread)
            scores += holding * bags.inverse_frequency(np.count_nonzero(holding), len(unread))
    return [int(id_) for id_ in best(scores, UNREAD_CANDIDATES)]
