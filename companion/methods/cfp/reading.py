"""Prepares a page for the HMM: its phrases in order, each with the three words either side and its layout."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from companion.methods.cfp.columns import with_columns
from companion.methods.cfp.labels import find_labels
from companion.methods.cfp.language import names as words
from companion.methods.cfp.mentions import find_mentions
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.acronyms import find_acronyms
from companion.methods.cfp.phrases.dates import date_phrases
from companion.methods.cfp.phrases.foreign import mark_foreign
from companion.methods.cfp.phrases.names import find_names
from companion.methods.cfp.phrases.phrase import MOST_OF_A_SORT, Phrase, band
from companion.methods.cfp.phrases.places import find_places
from companion.methods.cfp.years import edition_year, settle

WINDOW = 3
_WORD = re.compile(r"[^\W\d_]+|\d+|\n|\S")
_CONTEXTS = {
    name: re.compile(pattern)
    for name, pattern in (("host", words.HOST), ("earlier", words.EARLIER), ("sponsor", words.SPONSORS))
}
_HELD = re.compile(rf"{words.HELD}|{words.VENUE} ?:")


@dataclass(frozen=True)
class Reading:
    page: Page
    edition: int | None
    phrases: list[Phrase]


def read(text: str, url: str = "") -> Reading:
    page = Page(with_columns(text))
    mentions = find_mentions(page)[:MOST_OF_A_SORT]
    edition = edition_year(page, mentions, url)
    dates = date_phrases(settle(mentions, find_labels(page, mentions), edition), edition)
    phrases = [*dates, *find_acronyms(page), *find_places(page)]
    phrases += find_names(page, phrases)
    phrases.sort(key=lambda phrase: (phrase.start, phrase.end))
    _add_surroundings(page, phrases)
    mark_foreign(page, phrases, edition)
    return Reading(page, edition, phrases)


def _add_surroundings(page: Page, phrases: list[Phrase]) -> None:
    numbers = [page.line_number(phrase.start) for phrase in phrases]
    roles: dict[int, dict[str, None]] = defaultdict(dict)
    for number, phrase in zip(numbers, phrases, strict=True):
        roles[number][_role(phrase)] = None
    repeats = Counter((phrase.sort, phrase.key) for phrase in phrases)
    neighbours = [_neighbours(page.text, phrase) for phrase in phrases]
    hosts = [
        (phrase, number)
        for phrase, number, cues in zip(phrases, numbers, neighbours, strict=True)
        if "host within=0" in cues and phrase.sort in ("acronym", "name")
    ]
    host_keys, host_lines = {phrase.key for phrase, _ in hosts}, {number for _, number in hosts}
    turns, reached = Counter[str](), dict[str, int]()
    for phrase, number, cues in zip(phrases, numbers, neighbours, strict=True):
        line = page.lines[number]
        # Readings of one stretch of text share a turn.
        turns[phrase.sort] += phrase.start >= reached.get(phrase.sort, 0)
        reached[phrase.sort] = max(phrase.end, reached.get(phrase.sort, 0))
        phrase.cues += [
            f"turn={band(turns[phrase.sort], 2, 3, 4, 6, 10)}",
            f"line={band(number, 1, 3, 6, 10, 20, 40)}",
            f"line's length={band(len(line.text) - (phrase.end - phrase.start), 3, 20, 50, 120)}",
            f"repeats={min(repeats[phrase.sort, phrase.key], 3)}",
            *(f"{role} at line {step:+}" for step in (-1, 0, 1) for role in roles.get(number + step, ())),
            f"a host somewhere={phrase.key in host_keys}",
            f"near a host={bool(host_lines & {number, number - 1})}",
            *cues,
        ]


def _role(phrase: Phrase) -> str:
    if phrase.dated and phrase.dated.first != phrase.dated.last:
        return "span"
    return "town" if phrase.sort == "place" and "," not in phrase.value else phrase.sort


def _neighbours(text: str, phrase: Phrase) -> list[str]:
    lead = text[max(0, phrase.start - 130) : phrase.start].lower()
    before = _window(_WORD.findall(lead[-40:])[::-1])
    after = _window(_WORD.findall(text[phrase.end : phrase.end + 40].lower()))
    sentence = lead.rpartition(". ")[2]
    cues = [
        f"between {_mark(before[0])} and {_mark(after[0])}",
        f"w:previous={before[0]}",
        f"w:next={after[0]}",
        *(f"w:before={word}" for word in before),
        *(f"w:after={word}" for word in after),
        f"held={bool(_HELD.search(sentence[-70:]))}",
    ]
    for name, pattern in _CONTEXTS.items():
        if found := list(pattern.finditer(sentence)):
            cues.append(f"{name} within={band(len(sentence) - found[-1].end(), 12, 40)}")
    return cues


def _window(nearest_first: list[str]) -> list[str]:
    """A number counts only by its length, and the page's edge as a line's end."""
    return ["0" * len(word[:4]) if word.isdigit() else word for word in nearest_first[:WINDOW]] or ["\n"]


def _mark(word: str) -> str:
    return "line" if word == "\n" else "word" if word.isalpha() else word
