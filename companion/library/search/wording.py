"""Finds the pages that hold a query's words: as typed, completed, or with a typo mended."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.library.core import Library
from companion.library.index.memory import Index
from companion.methods.retrieval import ranking, spelling
from companion.methods.retrieval.arrays import Scores
from companion.methods.retrieval.bags import TITLE_WEIGHT, inverse_frequency
from companion.methods.retrieval.passages import Highlighter
from companion.methods.retrieval.query import Query
from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.terms import stems
from companion.methods.text.words import is_unspaced, located_words
from store.derived import index as stored
from store.fulltext import Phrase

# A last word that so many pages hold is taken to be whole: `java` is then not the start of `javascript`.
PAGES_OF_A_WHOLE_WORD = 10
COMPLETIONS = 30
COMPLETION_WEIGHT = 0.4
MENDINGS = 3


@dataclass
class Wording:
    """Its arrays have a place for each page id."""

    scores: Scores
    """BM25."""
    coverage: Scores
    """The sum of the idf of the words that a page holds."""
    full_coverage: float = 0.0
    """What a page with all the words would have."""
    terms: list[dict[str, int]] = field(default_factory=list)
    """For each word that some page holds, the terms that stood for it with their ids, likeliest first."""
    starts: list[str] = field(default_factory=list)
    completed: dict[str, str] = field(default_factory=dict)
    mended: dict[str, str] = field(default_factory=dict)

    def highlighter(self) -> Highlighter:
        return Highlighter((term for terms in self.terms for term in terms), self.starts)

    def meant(self, query: Query) -> str:
        return respelt(query.text, self.completed | self.mended)


def respelt(text: str, replacements: dict[str, str]) -> str:
    for word in reversed(list(located_words(text))):
        if word.folded in replacements:
            text = text[: word.start] + replacements[word.folded] + text[word.start + len(word.written) :]
    return text


class WordMatcher:
    def __init__(self, library: Library, index: Index) -> None:
        self._library, self._index, self._db = library, index, library.derived
        self._size, self._pages = len(index.present), int(np.count_nonzero(index.present))
        lengths = index.postings.lengths[: self._size] / index.postings.mean_length()
        self._lengths = np.where(lengths > 0, lengths, 1)
        self._wording = Wording(np.zeros(self._size, np.float32), np.zeros(self._size, np.float32))

    def match(self, query: Query) -> Wording:
        typed, wording = query.words(), self._wording
        # In another language, nothing tells a typo from a word that the library lacks.
        english = not query.foreign_stop_words
        for word, times in Counter(typed).items():
            counts = self._seek(word, unfinished=query.unfinished and word == typed[-1], mend=english)
            pages = np.flatnonzero(counts)
            weight = np.log2(1 + times) * inverse_frequency(len(pages), self._pages)
            wording.scores[pages] += weight * ranking.bm25(counts[pages], self._lengths[pages])
            wording.coverage[pages] += weight
            wording.full_coverage += weight
        return wording

    def _seek(self, word: str, *, unfinished: bool, mend: bool) -> Scores:
        """How often each page holds the word."""
        terms, lone_character = stems([word]), len(word) == 1 and is_unspaced(word)
        # The index holds neither stop words nor lone characters, but the full-text table does.
        counts = self._counts(terms, [Phrase((word,), lone_character)], lone_character or word in STOP_WORDS)
        found = np.count_nonzero(counts)
        if lone_character:
            self._wording.starts.append(word)
        elif not is_unspaced(word) and not found and not self._is_real(word):
            terms, counts = self._guess(word, mend=mend)
        elif not is_unspaced(word) and unfinished and found < PAGES_OF_A_WHOLE_WORD:
            longer, more = self._complete(word)
            terms, counts = terms + longer, np.where(counts, counts, np.minimum(more, 1) * COMPLETION_WEIGHT)
        if counts.any():
            ids = stored.term_ids(self._db, terms)
            self._wording.terms.append({term: ids.get(term, 0) for term in terms})
        return counts

    def _is_real(self, word: str) -> bool:
        """A word that the model knows is whole and no typo, though the library may lack it."""
        embed = self._library.models.embedder()
        return embed is not None and word.isascii() and embed.count_tokens(word) == 1

    def _guess(self, word: str, *, mend: bool) -> tuple[list[str], Scores]:
        terms, counts = self._complete(word)
        if counts.any():
            self._wording.completed[word] = next(iter(terms), word)
        elif mend and (mendings := self._mend(word)):
            self._wording.mended[word], terms = mendings[0], stems(mendings)
            counts = self._counts(terms, [Phrase((mending,)) for mending in mendings])
        return terms, counts

    def _complete(self, start: str) -> tuple[list[str], Scores]:
        self._wording.starts.append(start)
        whole = spelling.completions(start)
        terms = [
            *stored.terms_beginning(self._db, start, COMPLETIONS),
            *stored.pages_holding(self._db, stems(whole)),
        ]
        return terms, self._counts(terms, [Phrase((start,), True), *(Phrase((word,)) for word in whole)])

    def _mend(self, word: str) -> list[str]:
        """Likeliest first."""
        slips = spelling.one_slip_away(word)
        by_term = dict(zip(stems(slips)[::-1], slips[::-1], strict=True))
        holding = Counter(stored.pages_holding(self._db, by_term))
        return [by_term[term] for term, _ in holding.most_common(MENDINGS)] or self._in_unread(slips)

    def _in_unread(self, words: Sequence[str]) -> list[str]:
        """The first of them that a page awaiting analysis holds, found by halving."""
        if not self._index.holding([Phrase((word,)) for word in words], self._index.unread).any():
            return []
        half = len(words) // 2
        return self._in_unread(words[:half]) or self._in_unread(words[half:]) if half else list(words)

    def _counts(self, terms: list[str], phrases: list[Phrase], unindexed: bool = False) -> Scores:
        """From the index; for pages that it has not read, a guess from the full-text table."""
        index = self._index
        found = index.postings.occurrences(np.array(list(stored.term_ids(self._db, terms).values()), np.intp))
        counts = np.zeros(self._size, np.float32)
        np.add.at(counts, found.pages, found.counts.astype(np.float32))
        asked = index.present if unindexed else index.unread
        if asked.any():
            holding = index.holding(phrases, asked)
            guess = np.where(index.holding(phrases, holding, headings_only=True)[holding], TITLE_WEIGHT, 1)
            counts[asked & ~holding] = 0
            counts[holding] = np.maximum(counts[holding], guess)
        return counts * index.present
