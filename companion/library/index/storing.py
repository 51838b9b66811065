"""The analyser's side of the index: it stores each page's terms and embedding, and counts the terms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.library.core import Library
from companion.library.index.reading import counts_of, digest, gist_of, quantised_embeddings
from companion.methods.retrieval import bags
from companion.methods.retrieval.meanings import is_legible
from store import meta
from store.database import Database, reading, writing
from store.derived import index
from store.derived.index import Indexed
from store.records import Bookmark

_PAGES = "indexed pages"


class Frequencies(NamedTuple):
    pages: int
    """How many have been analysed."""
    holding: dict[str, int]
    """How many of them hold each term. A term that none holds is left out."""


def document_frequencies(library: Library, terms: Iterable[str]) -> Frequencies:
    db = library.derived
    with reading(db):
        return Frequencies(count_pages(db), index.pages_holding(db, terms))


def count_pages(db: Database) -> int:
    return int(meta.get(db, _PAGES) or 0)


def store_pages(library: Library, pages: Sequence[Bookmark]) -> None:
    counted = [counts_of(page) for page in pages]
    vectors = quantised_embeddings(library, pages, whole=True)
    db = library.derived
    with writing(db):
        term_ids = index.add_terms(db, bags.terms_in(counted))
        rows = []
        for place, (page, counts) in enumerate(zip(pages, counted, strict=True)):
            gist = gist_of(page)
            embedding = None if vectors is None else vectors[place].tobytes()
            bag = bags.pack(counts, term_ids).tobytes()
            rows.append(Indexed(page.id, bag, embedding, digest(gist), is_legible(gist)))
        _replace(db, rows)


def forget_pages(library: Library, ids: Sequence[int]) -> None:
    db = library.derived
    with writing(db):
        _replace(db, [Indexed(id_, None) for id_ in index.bags(db, ids)])


def _replace(db: Database, rows: Sequence[Indexed]) -> None:
    old = list(index.bags(db, (row.bookmark_id for row in rows)).values())
    new = [row.bag for row in rows if row.bag is not None]
    gains = Counter(bags.Bags(new).terms.tolist())
    gains.subtract(bags.Bags(old).terms.tolist())
    index.recount_terms(db, gains)
    index.put(db, rows)
    meta.put(db, _PAGES, str(count_pages(db) + len(new) - len(old)))
