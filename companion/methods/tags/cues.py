"""What a page offers to tag it by: its words, pairs of words and site, and the names that it mentions."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.terms import stems
from companion.methods.text.words import is_unspaced, words

CHARACTERS = 1500
"""How much of a page is read. A page says what it is about early, and further on mentions all sorts."""
LONGEST_NAME = 3
_DIGITS = re.compile(r"\d+")
_NUMBER = re.compile(r"0(?:[./-]0)*")


class Name(NamedTuple):
    """A tag as a text would mention it: `machine-learning` and `Machine Learning` have one name."""

    exact: str
    stem: str
    parts: list[str]
    """The stems of its words."""


def name_of(tag: str) -> Name:
    parts = words(tag)
    # `words` repeats the last character of a run without spaces, which within a longer run it would not.
    if len(parts) > 1 and len(parts[-1]) == 1 and is_unspaced(parts[-1]):
        parts.pop()
    exact = "".join(parts[:LONGEST_NAME])
    return Name(exact, stems([exact])[0], stems(parts))


class Mentions:
    """The names in one field of a page, whether they are written as one word or as several."""

    def __init__(self, text: str) -> None:
        self.words = words(text)
        self.exact: set[str] = set()
        self.counts: Counter[str] = Counter()
        self.first: dict[str, int] = {}
        for length in range(1, LONGEST_NAME + 1):
            joined = _joined(self.words, length)
            found = stems(joined)
            self.exact.update(joined)
            self.counts.update(found)
            self.first |= dict(zip(reversed(found), range(len(found) - 1, -1, -1), strict=True))


@dataclass(frozen=True)
class Cues:
    title: str
    body: str
    """No longer than `CHARACTERS`."""
    address: str
    """Host and path, with no scheme."""

    @cached_property
    def single(self) -> set[str]:
        return {stem for field in self._words for stem in stems([w for w in field if w not in STOP_WORDS])}

    @cached_property
    def paired(self) -> set[str]:
        pairs = [
            first + second
            for field in self._words
            for first, second in pairwise(field)
            if first not in STOP_WORDS and second not in STOP_WORDS
        ]
        return set(stems(pairs)) - self.single

    @cached_property
    def headline(self) -> set[str]:
        """The title's words once more, as cues of their own, and the shapes of its numbers: `0.0.0`."""
        shapes = _NUMBER.findall(_DIGITS.sub("0", self.title))
        return {f"^{cue}" for cue in stems([w for w in self._words[0] if w not in STOP_WORDS]) + shapes}

    @cached_property
    def site(self) -> list[str]:
        """The host, then the host with its first folder and with its first two."""
        steps = self.address.partition("?")[0].lower().split("/")
        return [f"@{'/'.join(steps[:depth])}/{depth}" for depth in (1, 2, 3)] if self.address else []

    def every(self) -> list[str]:
        return [*self.site, *self.single, *self.paired, *self.headline]

    @cached_property
    def _words(self) -> list[list[str]]:
        return [words(self.title), words(self.body), words(self.address)]


def tag_cue(key: str) -> str:
    return f"#{key}"


def _joined(parts: Sequence[str], length: int) -> list[str]:
    return list(map("".join, zip(*(parts[start:] for start in range(length)), strict=False)))
