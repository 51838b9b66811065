"""A page as a list of tokens: the one form that every keyword method reads, whatever the language."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from companion.methods.text.terms import stems
from companion.methods.text.words import words

NO_HEAD = -1
# Where there is no parser, a token is tagged as a noun, a word of unknown class, a number or neither.
NOUN, WORD, NUMBER, OTHER = "NN", "WORD", "CD", "X"
DENSE_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}]")
# Signs belong to `.NET`, `@name`, `C++`, `C#` and `U.S.`.
_WITHOUT_STRAYS = regex.compile(
    r"(?:(?<!\.)[.@](?=\p{L}))?[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?(?:\+\+?|#|(?<=\b\p{L}\.\p{L})\.)?"
)
_POSSESSIVE = regex.compile(r"['’]s\b")


class Token(NamedTuple):
    text: str
    key: str
    """Equal for the forms of one word; empty for punctuation."""
    tag: str
    """From the Penn Treebank's set."""
    spaced: bool
    """A space follows."""
    sentence: int
    """Zero is the title, however many sentences it holds."""
    head: int = NO_HEAD
    """The place of the token that this one modifies."""
    relation: str = ""


Tokens = Sequence[Token]


@lru_cache(maxsize=50_000)
def key_of(text: str) -> str:
    """The stems of a word or phrase, parted by spaces.

    In a script without spaces each character is a stem, so a phrase has one key however it was segmented.
    """
    found = words(_POSSESSIVE.sub("", text))
    return " ".join(stems([word[0] if DENSE_SCRIPT.match(word) else word for word in found]))


def spell(tokens: Tokens) -> str:
    return "".join(token.text + " " * token.spaced for token in tokens).rstrip()


def trimmed(phrase: str) -> str:
    """Without punctuation at its ends. In a search, the `-art` of a snippet cut short would exclude `art`."""
    found = _WITHOUT_STRAYS.search(phrase)
    return found[0] if found else phrase


def joint_key(tokens: Tokens) -> str:
    return " ".join([token.key for token in tokens if token.key])
