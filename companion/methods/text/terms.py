"""Index terms: the words that carry meaning, cut to their stems."""

import threading
from collections.abc import Sequence

import Stemmer

from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.words import words


class _Stemmers(threading.local):
    """A Snowball stemmer keeps state, so each thread has its own."""

    def __init__(self) -> None:
        self.english = Stemmer.Stemmer("english", 100_000)


_stemmers = _Stemmers()


def stems(folded_words: Sequence[str]) -> list[str]:
    return list(_stemmers.english.stemWords(folded_words))


def terms(text: str) -> list[str]:
    return stems([word for word in words(text) if word not in STOP_WORDS])
