"""Says in a few words why two pages are related."""

from collections.abc import Sequence
from functools import cached_property

from companion.library.core import Library
from companion.library.index.reading import body_of
from companion.library.keywords import stored_keywords
from companion.methods.text.terms import spellings, terms
from companion.methods.text.words import Word, fold, is_unspaced
from store.records import Bookmark, tag_key

MOST_NAMED = 3
CHARACTERS_READ = 5000


class Reasons:
    """For one page, against each of its relatives."""

    def __init__(self, library: Library, page: Bookmark, others: Sequence[Bookmark]) -> None:
        self._library, self._page = library, page
        self._their_keywords = stored_keywords(library, [other.id for other in others])

    def by_tags(self, other: Bookmark) -> str:
        mine = {tag_key(tag) for tag in self._page.tags}
        shared = [tag for tag in other.tags if tag_key(tag) in mine]
        return f"Both tagged {', '.join(shared[:MOST_NAMED])}" if shared else ""

    def by_words(self, other: Bookmark, shared_terms: Sequence[str] = ()) -> str:
        """Keywords of both pages come first; then `shared_terms`, as this page spells them."""
        named = [word for word in self._their_keywords.get(other.id, []) if _key(word) in self._keywords]
        said = {term for word in named for term in terms(word)}
        for term in shared_terms:
            if len(named) < MOST_NAMED and term not in said and (word := self._spelling(term, shared_terms)):
                named = [*(shorter for shorter in named if shorter not in word), word]
                said.update(terms(word))
        return f"Both mention {', '.join(named[:MOST_NAMED])}" if named else ""

    def _spelling(self, term: str, shared_terms: Sequence[str]) -> str | None:
        word = self._spellings.get(term)
        if word is None or not is_unspaced(term):
            return word and word.written
        # A pair of characters is no word, so it grows for as long as the pairs beside it are shared too.
        text, start, end = self._text, word.start, word.start + len(word.written)
        while start and fold(text[start - 1 : start + 1]) in shared_terms:
            start -= 1
        while end < len(text) and fold(text[end - 1 : end + 1]) in shared_terms:
            end += 1
        return text[start:end] if end - start > 1 else None

    @cached_property
    def _text(self) -> str:
        return f"{self._page.title}\n{body_of(self._page)}"[:CHARACTERS_READ]

    @cached_property
    def _spellings(self) -> dict[str, Word]:
        return spellings(self._text)

    @cached_property
    def _keywords(self) -> set[tuple[str, ...]]:
        """None for a page that is not analysed: its shared terms say enough, and cost nothing."""
        return set(map(_key, stored_keywords(self._library, [self._page.id]).get(self._page.id, [])))


def _key(keyword: str) -> tuple[str, ...]:
    return tuple(terms(keyword))
