"""Reads a query as people type it. No text is an error: what is not an operator is words."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, cast

from companion.methods.text.languages import language_of, stop_terms
from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.terms import stems
from companion.methods.text.words import is_unspaced, words

MOST_CHARACTERS = 1000
MOST_WORDS = 64
_QUOTES = str.maketrans(dict.fromkeys("“”„«»＂", '"'))
_TOKEN = re.compile(
    r"""(?P<minus>(?<!\S)-(?=[\w"]))?
    (?: (?P<operator>tag|site|folder|before|after): \ ? (?: "(?P<quoted>[^"]*)"? | (?P<value>\S*) )
      | "(?P<phrase>[^"]*)"
      | (?P<plain>[^\s"]+) )""",
    re.VERBOSE | re.IGNORECASE,
)
_DATE = re.compile(r"([0-9]{4})(?:[-/.]([0-9]{1,2})(?:[-/.]([0-9]{1,2}))?)?")

Operator = Literal["tag", "site", "folder", "before", "after", "phrase"]


class Condition(NamedTuple):
    operator: Operator
    value: str
    negated: bool


@dataclass
class Query:
    text: str = ""
    """What is sought, without the operators."""
    conditions: list[Condition] = field(default_factory=list)
    unfinished: bool = False
    """It ends in a word that may still be being typed."""
    foreign_stop_words: frozenset[str] = frozenset()
    """Those in the text, if it is not English. What knows only English must then keep out of the search."""

    def words(self) -> list[str]:
        """Those that say something. Where none does, as in `the who`, they all count."""
        typed = _without_run_ends(words(self.text))
        empty = STOP_WORDS | self.foreign_stop_words
        return ([word for word in typed if word not in empty] or typed)[:MOST_WORDS]


def parse(typed: str) -> Query:
    typed = typed[:MOST_CHARACTERS].encode(errors="replace").decode().translate(_QUOTES)
    query, sought = Query(), []
    for token in _TOKEN.finditer(typed):
        negated, text = bool(token["minus"]), token["phrase"] or token["plain"] or ""
        if token["operator"]:
            operator = cast(Operator, token["operator"].casefold())
            given = (token["quoted"] or token["value"] or "").strip()
            if value := _first_day(given) if operator in ("before", "after") else given:
                query.conditions.append(Condition(operator, value, negated))
            else:
                text = given
        elif (negated or token["phrase"]) and words(text):
            query.conditions.append(Condition("phrase", text, negated))
        if not negated:
            sought.append(text)
        query.unfinished = bool(token["plain"]) and not negated and typed[token.end() - 1 :].isalnum()
    query.text = " ".join(filter(None, sought))
    query.foreign_stop_words = _foreign_stop_words(query.text)
    return query


def _foreign_stop_words(text: str) -> frozenset[str]:
    """In an unspaced script every character counts, since any substring can be sought."""
    spaced, empty = [word for word in words(text) if not is_unspaced(word)], stop_terms(language_of(text))
    return frozenset(word for word, term in zip(spaced, stems(spaced), strict=True) if term in empty)


def _first_day(period: str) -> str | None:
    """Of a year, a month or a day."""
    parts = _DATE.fullmatch(period)
    try:
        return parts and date(*(int(part or 1) for part in parts.groups())).isoformat()
    except ValueError:
        return None


def _without_run_ends(found: list[str]) -> list[str]:
    """A run of unspaced script ends in a lone character, which its last pair has already asked for."""
    return [
        word
        for before, word in zip(["", *found], found, strict=False)
        if not (is_unspaced(word) and len(before) == 2 and before[1] == word)
    ]
