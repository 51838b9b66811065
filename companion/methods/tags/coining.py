"""New tags: the phrases of a page that could become one, written as the user writes theirs."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from companion.methods.tags.cues import LONGEST_NAME, Cues, Name, name_of
from companion.methods.text.stop_words import STOP_WORDS

MAX_CHARACTERS = 30
_SEPARATORS = re.compile(r"[ _-]+")
_CASED = r"[\p{Lu}\p{Ll}\d]"
_WORD = regex.compile(rf"{_CASED}+(?:[.-]{_CASED}+)*(?:\+\+|#)?")
_VERSION = re.compile(r"v?[\d.-]+(?:st|nd|rd|th|s|x)?", re.IGNORECASE)


class Style:
    """How the user writes a tag of several words, and whether with capitals."""

    def __init__(self) -> None:
        self._separators = Counter({" ": 0.5})
        self._joined: set[str] = set()
        self._capitals = self._tags = 0

    def learn(self, tag: str) -> None:
        """Once for each tag of the vocabulary."""
        self._separators.update({mark for mark in " _-" if mark in tag})
        self._capitals += tag != tag.lower()
        self._tags += tag.lower() != tag.upper()

    def learn_joined(self, tag: str) -> None:
        """This tag runs together what its page writes as two words."""
        self._joined.add(tag)
        self._separators[""] = len(self._joined)

    @property
    def compound_share(self) -> float:
        return (self._separators.total() + 1) / (self._tags + 10)

    def write(self, phrase: str) -> str:
        separator = self._separators.most_common(1)[0][0]
        tag = _SEPARATORS.sub(separator, phrase) if " " in phrase or not separator else phrase
        return tag if self._capitals > self._tags / 2 else tag.lower()


@dataclass
class Coinage:
    phrase: str
    name: Name
    keyword_rank: int | None = None
    """Among the page's keywords, where it is one."""
    capitals: list[bool] = field(default_factory=list)
    """For each time that it stands within a sentence of the body, whether with capitals."""


def coinages(cues: Cues, keywords: Sequence[str]) -> dict[str, Coinage]:
    """By the stem of their name: the keywords, the words of the page, and pairs that look like names."""
    found: dict[str, Coinage] = {}

    def note(phrase: str) -> Coinage | None:
        if not 1 < len(phrase) <= MAX_CHARACTERS or len(phrase.split()) > LONGEST_NAME:
            return None
        name = name_of(phrase)
        return found.setdefault(name.stem, Coinage(phrase, name)) if name.exact else None

    for rank, keyword in enumerate(keywords):
        if (coinage := note(keyword)) and coinage.keyword_rank is None:
            coinage.keyword_rank = rank
    for text, is_title in (cues.title, True), (cues.body, False):
        previous = None
        for match in _WORD.finditer(text):
            word, before = match[0], text[max(0, match.start() - 2) : match.start()]
            if word.lower() in STOP_WORDS or _VERSION.fullmatch(word):
                previous = None
                continue
            capital = word != word.lower()
            if (coinage := note(word)) and not is_title and before and before[0] not in ".!?:\n":
                coinage.capitals.append(capital)
            if previous and previous.end() + 1 == match.start() and before[-1] == " ":
                named = capital and previous[0][0].isupper()
                if (named or is_title) and (coinage := note(f"{previous[0]} {word}")) and not is_title:
                    coinage.capitals.append(named)
            previous = match
    return found
