"""Chooses how much of a page to read, and how."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.methods.keywords.parsing import parse
from companion.methods.keywords.segmenting import segment
from companion.methods.keywords.tokens import Token
from companion.methods.text.languages import ENGLISH, language_of

if TYPE_CHECKING:
    from spacy.language import Language

CHARACTERS = 12_000
"""About 2,000 words. The rest of a page is not read, so that a page's cost is bounded."""
TITLE_CHARACTERS = 300
# Addresses and other long runs without a space hold no keywords, and are slow to tokenise.
_NOT_WORDS = re.compile(
    r"(?:https?://|www\.)[!-~]+|[!-~]{45,}|[^\w\s]{5,}|\[\d{1,3}\]|[\x00-\x08\x0e-\x1b\x7f]"
)
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\ufeff\ud800-\udfff]|\x1b\[[\d;]*m")
_WRAPPED_LINE = re.compile(r"(?<=[^\n]{55}[a-z,])\r?\n(?=[a-z])")


@dataclass(frozen=True)
class Reading:
    tokens: list[Token]
    language: str

    @property
    def parsed(self) -> bool:
        return bool(self.tokens and self.tokens[0].relation)


def read(
    pages: Sequence[tuple[str, str]], parser: Callable[[], "Language | None"], *, characters: int = CHARACTERS
) -> list[Reading]:
    """Each page is a title and a text. The parser is asked for only if one of them is in English."""
    lines = [_lines(title, text, characters) for title, text in pages]
    languages = [language_of("\n".join(page)) for page in lines]
    english = [place for place, code in enumerate(languages) if code == ENGLISH and any(lines[place])]
    parsed = {}
    if english and (loaded := parser()):
        parsed = dict(zip(english, parse(loaded, [lines[place] for place in english]), strict=True))
    return [
        Reading(parsed.get(place) or segment(lines[place], language, thorough=True), language)
        for place, language in enumerate(languages)
    ]


def skim(title: str, text: str, *, characters: int) -> Reading:
    """A reading that needs no model and no dictionary."""
    lines = _lines(title, text, characters)
    language = language_of("\n".join(lines))
    return Reading(segment(lines, language, thorough=False), language)


def _lines(title: str, text: str, characters: int) -> list[str]:
    title = " ".join(_cleaned(title, TITLE_CHARACTERS).split())
    lines = (
        " ".join(line.split()) for line in _WRAPPED_LINE.sub(" ", _cleaned(text, characters)).splitlines()
    )
    # A line that comes again is a menu, a caption or the title: it says nothing new.
    return list(dict.fromkeys([title, *filter(None, lines)]))


def _cleaned(text: str, characters: int) -> str:
    if len(text) > characters:
        text = re.sub(r"(?<=\s)\S{1,30}\Z", "", text[:characters])
    return _NOT_WORDS.sub(" ; ", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))
