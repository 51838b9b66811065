"""Index terms: the words that carry meaning, cut to their stems."""

import threading
from collections.abc import Sequence

import Stemmer

from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.words import Word, located_words, words


class _Stemmers(threading.local):
    """A Snowball stemmer keeps state, so each thread has its own."""

    def __init__(self) -> None:
        self.english = Stemmer.Stemmer("english", 100_000)


_stemmers = _Stemmers()


def stems(folded_words: Sequence[str]) -> list[str]:
    return list(_stemmers.english.stemWords(folded_words))


def terms(text: str) -> list[str]:
    return stems([word for word in words(text) if word not in STOP_WORDS])


def spellings(text: str) -> dict[str, Word]:
    """Each term of a text, with the word that it first appears as."""
    found = [word for word in located_words(text) if word.folded not in STOP_WORDS][::-1]
    return dict(zip(stems([word.folded for word in found]), found, strict=True))
