"""Names and places that are no candidates: those with no event word or capitals, or not in the gazetteer."""

import re
from collections.abc import Sequence

from companion.methods.cfp.language import names as words
from companion.methods.cfp.language.labels import NO_DAY_YET
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.acronyms import initials_fit
from companion.methods.cfp.phrases.phrase import Phrase

_OPENING = 6000
_TITLE_BREAK = re.compile(r" [-|–—·•@/] |^[^:]{0,20}\d: |^\S+: ")
_TITLE_REMARKS = re.compile(r" ?\([^()]*\)$| 20\d\d$|^20\d\d ")
_TOWN = rf"[A-ZÀ-Þ][a-zß-ž]*(?:[ -](?:(?:{words.PLACE_PARTICLES}) )?[A-ZÀ-Þ][a-zß-ž]+){{0,2}}"
_NO_TOWNS = words.EVENTS | words.GENERIC | words.NOT_IN_NAMES | words.NOT_PLACES
_LINK = "|".join(map(re.escape, sorted(words.LINKS)))
_TITLE_CASE = re.compile(rf"[A-Z][\w-]+(?:[,:]? (?:(?:{_LINK}) ){{0,2}}[A-Z][\w-]+){{3,14}}")
_FEWEST_WORDS = 3
_LEAST_FIT = 0.5


def name(page: Page, found: str | None, acronym: str | None) -> str | None:
    """`found` is the likeliest candidate, which a title that holds it may complete."""
    titled = _titled_name(page)
    if found:
        return (
            titled
            if titled and found in titled and not _has_event_word(found)
            else _without_host(page, found)
        )
    unspaced = re.search(words.CJK_NAME, page.text[:_OPENING])
    if unspaced:
        return unspaced[0].strip()
    return (acronym and (_defined_name(page, acronym) or _banner_name(page, acronym))) or titled


def place(page: Page, days: Sequence[Phrase]) -> str | None:
    """One after a label such as "Venue:", the network, or one beside a mention of the event's `days`."""
    opening = page.text[:_OPENING]
    labelled = re.search(rf"(?im)^[| ]{{0,2}}{words.VENUE} ?[:|] ?([^\n|]{{2,60}}?)[ |]*$", opening)
    found = labelled or re.search(words.CJK_PLACE, opening)
    if found and not re.search(rf"\b(?:{NO_DAY_YET}|to be|http)", found[1].lower()):
        return found[1]
    if re.search(words.ONLINE, opening, re.IGNORECASE):
        return "online"
    return next(filter(None, (_town_beside(page, each) for each in days)), None)


def _without_host(page: Page, name: str) -> str:
    """A web page's title often opens with its host, as in "ICML 2027 Workshop on Owls"."""
    hosted = re.fullmatch(r"(?i)(?:the )?([a-z]+)\W?(?:20)?\d\d (.*workshop.*)", name)
    return hosted[2] if page.titles and hosted and hosted[1].lower() in words.LARGE_CONFERENCES else name


def _has_event_word(text: str) -> bool:
    return bool(words.EVENTS & {*text.lower().split()})


def _defined_name(page: Page, acronym: str) -> str | None:
    """As in "the Forest ecology and remote networks (FERN) meeting" and "FERN 2027: Forest Ecology"."""
    edition = rf"{re.escape(acronym)}\W?(?:\d\d){{0,2}}"
    for pattern in (
        rf"(?:^|\b[Tt]he )((?:(?!the )[\w&-]+,? ){{2,12}})\({edition}\)",
        rf"^{edition} ?[:–—-] ([^\n\d|:(.]{{12,120}})$",
    ):
        for found in re.finditer(pattern, page.text[:_OPENING], re.MULTILINE):
            text = found[1].strip()
            following = re.split(r"\W", page.text[found.end() + 1 : found.end() + 20])[0]
            fits = initials_fit(acronym, text) >= _LEAST_FIT or _has_event_word(following)
            if fits and not re.search(words.PAGE_WORDS, text):
                return text
    return None


def _banner_name(page: Page, acronym: str) -> str | None:
    """A line in title case under one that has little but the acronym, in a page's banner or its footer."""
    logo = re.compile(rf"{re.escape(acronym)}\W?(?:\d\d){{0,2}}(?: (?:@|at) \S+ ?\d*)?")
    for number, line in enumerate(page.lines[:-1]):
        if logo.fullmatch(line.text):
            below, *rest = page.lines[number + 1 : number + 3]
            wraps = rest and not rest[0].opens_block and rest[0].text.split()[0] in words.LINKS
            text = f"{below.text} {rest[0].text}" if wraps else below.text.rstrip(":")
            if _TITLE_CASE.fullmatch(text) and not (below.item or _is_of_the_page(text)):
                return text
    return None


def _is_of_the_page(text: str) -> bool:
    return bool(re.search(words.PAGE_WORDS, text) or re.search(words.INSTITUTIONS, text))


def _titled_name(page: Page) -> str | None:
    """The first part of the title that is long enough for a name, and is not about the page."""
    for line in page.titles[:2]:
        for part in _TITLE_BREAK.split(line.text):
            part = _TITLE_REMARKS.sub("", part).strip()
            parts = part.lower().split()
            is_hosted = words.LARGE_CONFERENCES & {*parts} or re.search(r"\d\d(?!st|nd|rd|th)", part)
            if len(parts) >= _FEWEST_WORDS and not (_is_of_the_page(part) or is_hosted):
                return part
    return None


def _town_beside(page: Page, days: Phrase) -> str | None:
    line = page.line_at(days.start)
    before = page.text[max(line.start, days.start - 80) : days.start]
    after = page.text[days.end : min(line.end, days.end + 80)]
    found = re.match(rf"(?:,? {words.IN} ({_TOWN})(?=[.,]|$| [a-z])|, ({_TOWN})$)", after) or re.search(
        rf"(?:^|, )({_TOWN}), $|\bin ({_TOWN}),? (?:on|from) $", before
    )
    town = found[found.lastindex or 0] if found else ""
    is_other = _NO_TOWNS & {*town.lower().split()} or re.search(words.INSTITUTIONS, town)
    return town if len(town) > 3 and not is_other else None
