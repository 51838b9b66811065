"""Splits text in any script into comparable words.

Case and accents are folded, `C++` and `C#` stay whole, and scripts that are written without spaces
become overlapping pairs of characters, so that any substring can be found.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"([{_UNSPACED}]+)|[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+", regex.VERSION1)
_ASCII_WORD = re.compile(r"[a-z0-9]+")
# Accents of Latin, Greek and Cyrillic, the optional vowels of Hebrew and Arabic, and the soft hyphen.
_IGNORED = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0640\u00ad\ufe00-\ufe0f]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_NAME_WITH_SIGNS = re.compile(r"(?<![a-z0-9])(?:([a-z]+)\+\+|([a-z])#(?![a-z]))", re.IGNORECASE)
_WRITTEN_WORD = regex.compile(
    rf"([{_UNSPACED}]+)|[[\p{{L}}\p{{N}}\p{{M}}\xad]--[{_UNSPACED}]]+(?:\+\+|(?<=\b\w)#)?",
    regex.VERSION1,
)
_UNSPACED_START = regex.compile(f"[{_UNSPACED}]")


class Word(NamedTuple):
    folded: str
    written: str
    start: int


def fold(text: str) -> str:
    """Text without its case, accents and compatibility forms."""
    if text.isascii():
        return text.lower()
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def words(text: str) -> list[str]:
    folded = _spell_signs(fold(text))
    if folded.isascii():
        return _ASCII_WORD.findall(folded)
    found: list[str] = []
    for match in _WORD.finditer(folded):
        if run := match[1]:
            # The last character stands alone too, so that every character begins a word.
            found += (run[start : start + 2] for start in range(len(run)))
        else:
            found.append(match[0])
    return found


def located_words(text: str) -> Iterator[Word]:
    """The words of a text, each as it was written and with its place."""
    for match in _WRITTEN_WORD.finditer(text):
        written, start = match[0], match.start()
        if written.isascii() and written.isalnum():
            yield Word(written.lower(), written, start)
        elif match[1]:
            pairs = (written[place : place + 2] for place in range(len(written)))
            yield from (Word(fold(pair), pair, place) for place, pair in enumerate(pairs, start))
        else:
            yield from (Word(folded, written, start) for folded in words(written))


def is_unspaced(word: str) -> bool:
    """Whether it is in a script that is indexed as pairs of characters."""
    return bool(_UNSPACED_START.match(word))


def is_plain(text: str) -> bool:
    """Whether a plain ASCII tokeniser splits it into `words(text)` as it stands."""
    return text.isascii() and not _has_signs(text)


def searchable(text: str) -> str:
    """Text that a plain ASCII tokeniser splits into `words(text)`."""
    return _spell_signs(text) if text.isascii() else " ".join(words(text))


def _has_signs(text: str) -> bool:
    return "++" in text or "#" in text


def _spell_signs(text: str) -> str:
    if not _has_signs(text):
        return text
    return _NAME_WITH_SIGNS.sub(lambda name: f"{name[1]}plusplus " if name[1] else f"{name[2]}sharp ", text)
