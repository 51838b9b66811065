"""Words that could be a conference's acronym."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from companion.methods.cfp.language import names as words
from companion.methods.cfp.language.dates import MONTHS, WEEKDAYS
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.phrase import MOST_OF_A_SORT, Phrase, band
from companion.methods.cfp.zones import zone_named

ONLY_IN_ADDRESS = "only in an address"
_HYPHENATED = re.compile(r"[A-Z][a-z]{2,}(?:-[A-Z][a-z]{2,})+")
_WORD = re.compile(r"(?<![A-Za-z\d/.=])[A-Za-z\d]{1,20}(?:[-+&/.][A-Za-z\d]{1,20}){0,3}")
_OWN_YEAR = re.compile(r"(?<=[A-Za-z\d])(?:-?20[0-4]\d|(?<=[A-Za-z])-?[0-3]\d)$")
_YEAR_AFTER = re.compile(
    r"\)? ?[-–_'’`´?\ufffd]{0,3} ?(?:20[0-4]\d|(?<![A-Za-z\d])[0-3]\d)(?!\d|:\d\d|,? 20\d\d|-\d|th)"
    rf"(?<! \d\d(?= (?i:{'|'.join(MONTHS)})\b))"
)
_ADDRESS = re.compile(r"(?:https?://|www\.)\S{1,200}")
_ADDRESS_PART = re.compile(r"(?<=[/.=~-])([A-Za-z]{3,10})(?:[-_]?((?:20)?[0-3]\d)\b|(?=/?$|\.html?$))")
_NEVER = {*MONTHS, *WEEKDAYS, *words.PUBLISHERS, *words.EVENTS, *words.LINKS, *words.GENERIC}
_NOT_WITHOUT_A_YEAR = words.NOT_IN_NAMES | words.JARGON
_MOST_PLAIN_MENTIONS = 3


def find_acronyms(page: Page) -> list[Phrase]:
    found: list[tuple[Phrase, bool]] = []
    ordinary = set()
    for word in _WORD.finditer(page.text):
        if word[0].islower() or word[0].istitle():
            ordinary.add(word[0].lower())
        if not word[0].islower() and (marked := _acronym(page.text, word)):
            found.append(marked)
        if len(found) == MOST_OF_A_SORT:
            break
    counts = Counter(phrase.value.lower() for phrase, _ in found)
    with_year = Counter(phrase.value.lower() for phrase, has_year in found if has_year)
    most = max(with_year.values(), default=0)
    addresses = " ".join(_ADDRESS.findall(page.text)[:20]).lower()
    first_with_year = next((phrase.value.lower() for phrase, has_year in found if has_year), None)
    phrases, seen = [], Counter[str]()
    for phrase, has_year in found:
        key = phrase.value.lower()
        seen[key] += 1
        if seen[key] <= _MOST_PLAIN_MENTIONS * (1 + has_year):
            around = page.text[max(0, phrase.start - 12) : phrase.end + 12]
            phrase.cues += [
                f"count={band(counts[key], 2, 3, 5, 8)}",
                f"also an ordinary word={key in ordinary} year={has_year}",
                f"amid capitals={around.isupper()} year={has_year}",
                f"count with year={band(with_year[key], 1, 2, 3, 5)}",
                f"most with year={with_year[key] == most > 0}",
                f"first with year={key == first_with_year}",
                f"in an address={key.replace('-', '') in addresses.replace('-', '')}",
            ]
            phrases.append(phrase)
    written = {phrase.key for phrase in phrases}
    return phrases + [each for each in _in_addresses(page.text) if each.key not in written]


def _in_addresses(text: str) -> Iterator[Phrase]:
    """Some calls give their acronym only in their site's address, as in `example.org/wmt27`."""
    for address in islice(_ADDRESS.finditer(text), 3):
        for part in _ADDRESS_PART.finditer(text, *address.span()):
            if part[1].lower() not in _NEVER:
                is_last = part.end() >= address.end() - 6
                cues = [
                    ONLY_IN_ADDRESS,
                    f"in an address year={bool(part[2])} last={is_last}",
                    f"w:is={part[1].lower()}",
                ]
                yield Phrase("acronym", *part.span(), part[1].upper() if part[1].islower() else part[1], cues)


def initials_fit(acronym: str, name: str) -> float:
    """The share of the acronym's capitals that the name's words begin with, in order."""
    capitals = [letter for letter in acronym if letter.isupper()][:12]
    initials = [word[0].upper() for word in re.findall(r"[^\W\d_]+", name)]
    if len(capitals) < 2:
        return 0.0
    longest = [0] * (len(capitals) + 1)
    for initial in initials:
        if initial in capitals:
            above = longest[:]
            for at, capital in enumerate(capitals):
                longest[at + 1] = above[at] + 1 if capital == initial else max(above[at + 1], longest[at])
    return longest[-1] / len(capitals)


def _acronym(text: str, word: re.Match[str]) -> tuple[Phrase, bool] | None:
    value = _OWN_YEAR.sub("", word[0])
    capitals = sum(map(str.isupper, value))
    after = _YEAR_AFTER.match(text, word.end()) if value == word[0] else None
    has_year = value != word[0] or bool(after)
    bracketed = text[word.start() - 1 : word.start()] == "(" and text[word.end() : word.end() + 1] == ")"
    lowered = value.lower()
    if len(value) < 2 or not capitals or (capitals == 1 and not (has_year or bracketed)):
        return None
    if (
        lowered in _NEVER
        or lowered.removeprefix("mid-") in MONTHS
        or (
            not has_year
            and (lowered in _NOT_WITHOUT_A_YEAR or _HYPHENATED.fullmatch(value) or zone_named(value))
        )
    ):
        return None
    shape = "capitals" if value.isupper() else "mixed" if capitals > 1 else "word"
    cues = [
        f"shape={shape} year={has_year}",
        f"shape={shape} length={band(len(value), 3, 4, 7, 9, 12)}",
        f"bracketed={bracketed}",
        f"compound={''.join(sorted(set(value) & set('-+&/.')))}",
        f"w:is={lowered}",
    ]
    end = after.end() if after and ")" not in after[0] else word.end()
    return Phrase("acronym", word.start(), end, value, cues), has_year
