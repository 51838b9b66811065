"""No index holds the trash, so it is searched by reading: titles, tags, notes, descriptions and addresses."""

from companion.library.core import Library
from companion.library.index.memory import Index
from companion.library.search import conditions
from companion.methods.retrieval.query import Query
from companion.methods.text.words import words
from store import bookmarks
from store.listing import Filter
from store.records import Bookmark


def search_trash(library: Library, index: Index, query: Query, within: Filter) -> list[int]:
    """The pages in which every word begins one, newest first."""
    phrases = [condition for condition in query.conditions if condition.operator == "phrase"]
    others = [condition for condition in query.conditions if condition.operator != "phrase"]
    ids = conditions.newest_first(library, conditions.allowed(library, index, others, within))
    wanted = [(f" {word}", True) for word in query.words()]
    wanted += [(_spaced(phrase.value), not phrase.negated) for phrase in phrases]
    texts = {page.id: _spaced(_said(page)) for page in bookmarks.by_ids(library.db, ids)}
    return [id_ for id_, text in texts.items() if all((part in text) == held for part, held in wanted)]


def _said(page: Bookmark) -> str:
    return " ".join([page.title, *page.tags, page.notes, page.description, page.url])


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "
