"""New tags: the phrases of a page that could become one, written as the user writes theirs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import regex

from companion.methods.tags.cues import LONGEST_NAME, Cues, Name, name_of
from companion.methods.text.languages import language_of, stop_words

MAX_CHARACTERS = 30
# In a script without spaces a word has about a part for each character, and a longer run is a clause.
MAX_PARTS = 9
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
        if phrase.lower() == phrase.upper():
            # A script without capitals is either written without spaces or unreadable without them.
            return phrase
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

    def note(phrase: str) -> Coinage:
        coinage = Coinage(phrase, name_of(phrase))
        short = len(phrase.split()) <= LONGEST_NAME and len(coinage.name.parts) <= MAX_PARTS
        fit = short and coinage.name.exact and 1 < len(phrase) <= MAX_CHARACTERS
        return found.setdefault(coinage.name.stem, coinage) if fit else coinage

    for rank, keyword in enumerate(keywords):
        if (coinage := note(keyword)).keyword_rank is None:
            coinage.keyword_rank = rank
    empty = stop_words(language_of(f"{cues.title}\n{cues.body}"))
    for phrase, _ in _phrases(cues.title, empty, any_pair=True):
        note(phrase)
    for phrase, capitals in _phrases(cues.body, empty, any_pair=False):
        note(phrase).capitals.extend(capitals)
    return found


def _phrases(text: str, empty: frozenset[str], *, any_pair: bool) -> Iterator[tuple[str, list[bool]]]:
    """Words and pairs of words, each with whether it has capitals, unless it opens a sentence."""
    previous = None
    for match in _WORD.finditer(text):
        word, before = match[0], text[max(0, match.start() - 2) : match.start()]
        if word.lower() in empty or _VERSION.fullmatch(word):
            continue
        capital = word != word.lower()
        yield word, [capital] if before and before[0] not in ".!?:\n" else []
        if previous and text[previous.end() : match.start()] == " ":
            named = capital and previous[0][0].isupper()
            if named or any_pair:
                yield f"{previous[0]} {word}", [named]
        previous = match
