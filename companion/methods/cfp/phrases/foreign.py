"""Marks the phrases that are about something else: a host conference, an earlier edition, an affiliation."""

import re
from collections.abc import Sequence

from companion.methods.cfp.language import names as words
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.acronyms import initials_fit
from companion.methods.cfp.phrases.phrase import Phrase

IS_HOST = "first named as the host"
PAST = "only earlier years on its line"
AFFILIATION = "follows an institution, far from any date"
STRAY = "a lone town, with nothing to make it the venue"
CITED = "among the references"
STRUCK = "struck out"
_REACH = 60
_OPENING = 20_000
_OPENING_LINES = 10
_MOST_HOSTS = 5


def mark_foreign(page: Page, phrases: Sequence[Phrase], edition: int | None) -> None:
    """`phrases` are in the page's order."""
    dated_lines = {
        page.line_number(phrase.start)
        for phrase in phrases
        if phrase.dated and phrase.dated.label.kind != "none"
    }
    citations, addresses = _lines_under(page, words.REFERENCES), _lines_under(page, words.PEOPLE)
    earlier = _lines_under(page, words.EARLIER_EDITIONS)
    for phrase in phrases:
        number = page.line_number(phrase.start)
        before, after = _beside(page, phrase)
        phrase.cues += [CITED] * (number in citations)
        if phrase.dated:
            is_looking_back = number in earlier or bool(re.search(words.EARLIER, before))
            is_past = phrase.dated.last.year < (edition or 0) and is_looking_back
        else:
            years = re.findall(r"\b20\d\d\b", f"{before} {page.text[phrase.start : phrase.end]} {after}")
            is_past = (
                int(max(years)) < (edition or 0) if years else number in earlier and page.lines[number].item
            )
        phrase.cues += [PAST] * is_past
        if phrase.sort == "place":
            phrase.cues += [STRUCK] * page.is_struck(phrase.start)
            is_placed = re.search(rf"{words.HELD}|\b{words.IN} $|\b{words.VENUE}\b|20\d\d [·|–] $", before)
            if not (is_placed or dated_lines & {number - 1, number, number + 1}):
                is_buried = number >= _OPENING_LINES or len(before) == _REACH
                is_lone = {"parts=city", "town's count=0"} <= {*phrase.cues} and is_buried
                is_address = number in addresses or bool(re.search(words.ADDRESS, before))
                phrase.cues += [AFFILIATION] * is_address + [STRAY] * is_lone
    _mark_hosts(page, [phrase for phrase in phrases if phrase.sort in ("acronym", "name")])


def is_of_a_workshop(page: Page) -> bool:
    opening = page.text[:_OPENING].lower()
    in_title = any(re.search(r"workshop\b", line.text.lower()) for line in page.titles)
    as_workshop = len(re.findall(words.THIS_WORKSHOP, opening)) + 2 * in_title
    return as_workshop > len(re.findall(words.THIS_CONFERENCE, opening))


def _beside(page: Page, phrase: Phrase) -> tuple[str, str]:
    line = page.line_at(phrase.start)
    return (
        page.text[max(line.start, phrase.start - _REACH) : phrase.start].lower(),
        page.text[phrase.end : min(line.end, phrase.end + _REACH // 2)].lower(),
    )


def _lines_under(page: Page, heading: str) -> set[int]:
    """The lines between such a heading and the next."""
    numbers, is_inside = set(), False
    for number, line in enumerate(page.lines):
        if line.heading:
            is_inside = bool(re.fullmatch(rf"\W*(?:{heading})\W*", line.text.lower()))
        elif is_inside:
            numbers.add(number)
    return numbers


def _mark_hosts(page: Page, phrases: Sequence[Phrase]) -> None:
    """How a name or an acronym is first introduced settles it for the whole page."""
    is_workshop = is_of_a_workshop(page)
    is_host = dict.fromkeys(words.LARGE_CONFERENCES if is_workshop else (), True)
    ends: set[int] = set()
    for phrase in phrases:
        lead = page.text[max(0, phrase.start - _REACH) : phrase.start].lower()
        if phrase.sort == "acronym":
            is_implied = phrase.start - 2 in ends or _precedes_a_workshop(page, phrase)
        else:
            is_implied = phrase.end in ends
        if is_host.setdefault(phrase.key, is_implied or bool(re.search(words.HOSTED_BY, lead))):
            ends.add(phrase.end)
    hosts = [each.value for each in phrases if each.sort == "acronym" and is_host[each.key]]
    hosts = list(dict.fromkeys(hosts))[:_MOST_HOSTS] if is_workshop else []
    for phrase in phrases:
        if is_host[phrase.key] or (phrase.sort == "name" and any(_spells(phrase.value, it) for it in hosts)):
            phrase.cues.append(IS_HOST)


def _precedes_a_workshop(page: Page, acronym: Phrase) -> bool:
    """As in "an OWLS 2027 Workshop on …". With no year, as in "the 2nd HOOT Workshop on …", it is its own."""
    has_year = acronym.end - acronym.start > len(acronym.value)
    return has_year and bool(re.match(words.HOSTS, _beside(page, acronym)[1]))


def _spells(name: str, host: str) -> bool:
    return "workshop" not in name.lower() and len(host) > 2 and initials_fit(host, name) == 1
