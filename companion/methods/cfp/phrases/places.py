"""Phrases that could be a conference's place: chains such as "Falls Church, Virginia, USA"."""

import functools
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import islice
from typing import NamedTuple

from companion.methods.cfp.language import names as words
from companion.methods.cfp.language.dates import MONTHS, WEEKDAYS
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.phrase import MOST_OF_A_SORT, Phrase, band

_CAPITALISED = r"(?:(?:[A-Z]\. ?){2,3}(?![a-z])|St\.|[A-ZÀ-ÞĀ-Ž][^\W\d_]{1,20}(?:['’-][^\W\d_]{1,20}){0,3})"
_RUN = re.compile(
    rf"(?<![\w.@-]){_CAPITALISED}(?: ?(?<=[ .])(?:(?:{words.PLACE_PARTICLES}) )?{_CAPITALISED}){{0,7}}"
)
_SEPARATOR = re.compile(r" ?[,(/–-] ?(?:the )?|\), |,\n")
_CALENDAR = {*MONTHS, *WEEKDAYS}
_LONGEST_CHAIN = 4


class _Part(NamedTuple):
    start: int
    end: int
    sort: str
    """`city`, `region`, `country` or a pair of them; `unknown`, which may be a town; `prefix`; or `other`."""
    is_tail: bool = False
    """It ends a longer name, as Florida ends "University of Florida"."""


def place_key(name: str) -> str:
    """Codes such as `CA` keep their case."""
    if len(name) <= 3 and name.isupper():
        return name
    return unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode().replace("-", " ")


@functools.cache
def _gazetteer() -> dict[str, str]:
    listed = json.loads(files("companion.methods.cfp").joinpath("parameters/places.json").read_bytes())
    listed["region"] += words.REGIONS.split(",")
    listed["country"] += words.COUNTRY_ALIASES.split(",")
    sorts: dict[str, str] = {}
    for sort in "city", "region", "country":
        for key in listed[sort] if sort == "city" else map(place_key, listed[sort]):
            if sorts.get(key) == "city":
                sorts[key] = f"city-{sort}"
            sorts.setdefault(key, sort)
    return {key: sort for key, sort in sorts.items() if key not in words.NOT_PLACES}


def find_places(page: Page) -> list[Phrase]:
    readings = (phrase for chain in _chains(page.text) for phrase in _readings(page.text, chain))
    phrases = list(islice(readings, MOST_OF_A_SORT))
    towns = Counter(town for town, _ in {(_town(phrase), phrase.start) for phrase in phrases})
    for phrase in phrases:
        phrase.cues.append(f"town's count={band(towns[_town(phrase)], 2, 3, 5)}")
    return phrases


def _town(phrase: Phrase) -> str:
    return _SEPARATOR.split(phrase.value)[0].lower()


def _chains(text: str) -> Iterator[list[_Part]]:
    chain: list[_Part] = []
    for run in _RUN.finditer(text):
        for number, part in enumerate(_parts(run)):
            follows = chain and (
                _SEPARATOR.fullmatch(text, chain[-1].end, part.start)
                or (number and "other" not in (part.sort, chain[-1].sort))
            )
            if not follows or len(chain) > 2 * _LONGEST_CHAIN:
                yield chain
                chain = []
            chain.append(part)
    yield chain


def _parts(run: re.Match[str]) -> list[_Part]:
    """A run of capitalised words, with a known place at either end of it set apart."""
    known, name = _gazetteer(), run[0]
    if sort := known.get(place_key(name)):
        return [_Part(*run.span(), sort)]
    cuts = [space.start() for space in re.finditer("[ -]", name)]
    for cut in cuts:
        if sort := known.get(place_key(name[cut + 1 :])):
            head = _Part(run.start(), run.start() + cut, known.get(place_key(name[:cut]), "other"))
            lead = name[:cut].lower()
            is_other = re.search(words.INSTITUTIONS, name) or re.fullmatch(words.BEFORE_NO_PLACE, lead)
            if head.sort == "other" and len(cuts) < 3 and not is_other:
                head = head._replace(sort="unknown" if name[cut] == "-" else "prefix")
            return [head, _Part(run.start() + cut + 1, run.end(), sort, is_tail=True)]
    for cut in reversed(cuts):
        sort = known.get(place_key(name[:cut]), "")
        if "country" in sort or (sort and name[cut + 1 :].lower() in MONTHS):
            return [
                _Part(run.start(), run.start() + cut, sort),
                _Part(run.start() + cut + 1, run.end(), "other"),
            ]
    is_town = len(cuts) < 4 and name.lower() not in _CALENDAR and not re.search(words.INSTITUTIONS, name)
    return [_Part(*run.span(), "unknown" if is_town else "other")]


def _readings(text: str, chain: list[_Part]) -> Iterator[Phrase]:
    for last, part in enumerate(chain):
        following = chain[last + 1].sort if last + 1 < len(chain) else "nothing"
        goes_on = "country" not in part.sort and ("country" in following or "region" in following)
        if goes_on or part.sort in ("other", "unknown", "prefix"):
            continue
        for first in range(last, max(-1, last - _LONGEST_CHAIN), -1):
            sorts = [each.sort for each in chain[first : last + 1]]
            if sorts[0] == "other" or (first < last and sorts[0] == "country"):
                break
            if not any(sort.startswith("city") for sort in sorts) and (first == last or part.sort == "city"):
                continue
            if part.sort == "city" and ({"unknown", "prefix"} & {*sorts} or len(sorts) > 2):
                break
            if first == last and part.is_tail:
                continue
            start, end = chain[first].start, part.end
            end += text.count("(", start, end) > text.count(")", start, end) and text[end : end + 1] == ")"
            if _is_no_place(text[start:end]):
                continue
            preceding = chain[first - 1].sort if first else "nothing"
            cues = [
                f"parts={','.join(sorts)}",
                *["begins with a city"] * (first < last and sorts[0].startswith("city")),
                f"begins with {sorts[0]} after {preceding}",
                f"begins inside a name={chain[first].is_tail}",
                f"ends with {sorts[-1]} before {following}",
                f"w:is={text[start:end].lower()}" if first == last else f"length={len(sorts)}",
            ]
            yield Phrase("place", start, end, " ".join(text[start:end].split()), cues)


def _is_no_place(reading: str) -> bool:
    """It begins inside a bracket, or defines an abbreviation that is also a state's: "Deep Ecology (DE)"."""
    term, _, bracketed = reading.partition(" (")
    initials = "".join(word[0] for word in term.split())
    return reading.count(")") > reading.count("(") or bracketed == f"{initials})"
