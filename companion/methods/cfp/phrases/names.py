"""Phrases that could be a conference's name: those around a word such as "Workshop", and titles."""

import functools
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from companion.methods.cfp.language import names as words
from companion.methods.cfp.language.dates import MONTHS
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.acronyms import initials_fit
from companion.methods.cfp.phrases.phrase import Phrase, band

NO_EVENT = "names no event"
_TOKEN = re.compile(
    r"Ph\.D\.?|\d\d?\.(?= [A-Z])|\w+(?:(?:[-'’/&+]|\.(?=\d)|-\s(?=[a-z]))\w+)*(?:(?<=s)['’])?|\n|\S"
)
_WORD = re.compile(r"[^\W\d_][\w-]{3,15}")
_ORDINAL = re.compile(rf"(?:{words.ORDINALS})$", re.IGNORECASE)
_TITLE_WORD = r"[A-ZÀ-Þ][^\W\d]{1,25}(?:[-/'’][^\W\d]{1,25}){0,2}\b"
_TITLE = re.compile(
    rf"(?<![\w/-]){_TITLE_WORD}"
    rf"(?:,? (?:(?:{'|'.join(map(re.escape, sorted(words.LINKS)))}) ){{0,2}}{_TITLE_WORD}){{1,14}}"
)
_TWO_CAPITALISED = re.compile(r"[A-Z][a-z]+ (?:and )?[A-Z][a-z]+ $")
_BREAKS = {",": "comma", ":": "colon", "\n": "line", "-": "dash", "–": "dash", '"': "quote", "“": "quote"}
_TITLE_CHARACTERS = 2500
_MOST_EVENT_WORDS = 25
_MOST_BEGINNINGS = 3
_MOST_ENDINGS = 5
_MOST_LOWER_WORDS = 6

Token = tuple[str, re.Match[str]]
Edges = dict[int, list[str]]
"""The places where a name could begin, or end, each with its cues."""


def find_names(page: Page, others: Sequence[Phrase]) -> list[Phrase]:
    """`others` are the page's acronyms, places and dates, which end a name or confirm it."""
    acronyms = [
        each
        for each in others
        if each.sort == "acronym" and not page.text[each.start + 1 : each.end].islower()
    ]
    with_year = [each for each in acronyms if each.end - each.start > len(each.value)]
    stops = {
        each.start: str(each.sort)
        for each in others
        if each.sort == "date" or "begins with a city" in each.cues
    }
    stops |= {each.start: "acronym" for each in with_year}
    beginning, ending = {each.start: each for each in acronyms}, {each.end: each for each in acronyms}
    leading = next(iter(with_year or acronyms), None)
    commonest = next((each for each in acronyms if "most with year=True" in each.cues), None)
    names = {(each.start, each.end): each for each in [*_titles(page, stops), *_events(page.text, stops)]}
    kept = []
    for name in names.values():
        if not _says_what_it_is_about(name.value) or (page.titles and _runs_on(page, name)):
            continue
        related = {
            "next": next((beginning[at] for at in range(name.end, name.end + 9) if at in beginning), None),
            "previous": next(
                (ending[at] for at in range(name.start, name.start - 5, -1) if at in ending), None
            ),
            "leading": leading,
            "commonest": commonest,
        }
        fits = [_compare(name, acronym, which, leading) for which, acronym in related.items() if acronym]
        # Any heading is a title, so one with no event word must fit an acronym or open the page.
        if NO_EVENT not in name.cues or max(fits, default=0) > 1 or _is_first_heading(page, name):
            kept.append(name)
    _tell_first_name(kept, [each for each in others if each.sort == "acronym"])
    return kept


def _tell_first_name(names: Sequence[Phrase], acronyms: Sequence[Phrase]) -> None:
    """Tell each acronym how well the first event that the page names spells it."""
    events = [name for name in names if NO_EVENT not in name.cues]
    if first := min(events, key=lambda name: (name.start, -name.end), default=None):
        fit = functools.cache(lambda acronym: band(initials_fit(acronym, first.value), 0.5, 0.7, 0.99))
        for acronym in acronyms:
            acronym.cues.append(f"first name fits={fit(acronym.value)} length={min(len(acronym.value), 4)}")


def _is_first_heading(page: Page, name: Phrase) -> bool:
    number = page.line_number(name.start)
    line = page.lines[number]
    return number < 3 and (
        line in page.titles
        or (not line.heading and name.start == line.start and len(line.text) < 2 * len(name.value))
    )


def _runs_on(page: Page, name: Phrase) -> bool:
    """On a web page, the line after "Workshop day" is another thing, as is a paragraph after a heading."""
    first, _, rest = page.text[name.start : name.end].partition("\n")
    if not (first.split() and rest.split()):
        return False
    above, below = page.line_at(name.start), page.line_at(name.start + len(first) + 1)
    is_apart = below.opens_block and (above is page.lines[0] or above.heading != below.heading)
    if _says_what_it_is_about(first) and not is_apart:
        return False
    return not words.LINKS & {first.split()[-1].lower(), rest.split()[0].lower()}


def _says_what_it_is_about(name: str) -> bool:
    """Unlike "Main Conference" or "ACL 2027 Industry Track"."""
    parts = re.findall(r"[^\W\d_]{3,}", name)
    spelt_out = {part.lower() for part in parts if part[1:].islower() or (part.isupper() and len(part) > 6)}
    return bool(spelt_out - words.LINKS - words.EVENTS - words.GENERIC)


def _compare(name: Phrase, acronym: Phrase, which: str, leading: Phrase | None) -> int:
    """Tell both how well the name's initials spell the acronym."""
    fit = band(initials_fit(acronym.value, name.value), 0.5, 0.7, 0.99)
    last_letter = [letter for letter in acronym.value if letter.isupper()][-1]
    ends_alike = name.value.split()[-1][0].upper() == last_letter
    name.cues += [f"{which} acronym fits={fit}", f"{which} acronym fits={fit} ends alike={ends_alike}"]
    if which in ("next", "previous"):
        name.cues.append(f"{which} acronym is leading={bool(leading and acronym.value == leading.value)}")
        if (cue := f"{which} to a name that fits={fit}") not in acronym.cues:
            acronym.cues.append(cue)
    return fit


def _phrase(text: str, start: int, end: int, cues: list[str]) -> Phrase:
    value = " ".join(text[start:end].split())
    parts = value.lower().split()
    own = [
        f"words={band(len(parts), 3, 4, 6, 9, 12, 16)}",
        f"w:first={parts[0]}",
        f"w:last={parts[-1]}",
        *(f"w:holds={part}" for part in dict.fromkeys(parts)),
    ]
    return Phrase("name", start, end, value.removeprefix("the "), cues + own)


def _titles(page: Page, stops: dict[int, str]) -> Iterator[Phrase]:
    for title in _TITLE.finditer(page.text, 0, _TITLE_CHARACTERS):
        parts = set(title[0].lower().replace(",", "").split())
        if not (parts & (words.NOT_IN_NAMES | MONTHS.keys()) or title.start() in stops):
            cue = "title with an event word" if parts & words.EVENTS else NO_EVENT
            yield _phrase(page.text, *title.span(), [cue])


def _events(text: str, stops: dict[int, str]) -> Iterator[Phrase]:
    anchors = (
        word
        for word in _WORD.finditer(text)
        if word[0].lower() in words.EVENTS and (not word[0].islower() or _is_in_a_name(word))
    )
    for word in islice(anchors, _MOST_EVENT_WORDS):
        before = list(_TOKEN.finditer(text, max(0, word.start() - 150), word.start()))
        beginnings = _beginnings(word.start(), _sorted(iter(before[::-1]), stops))
        endings = _endings(word.end(), _sorted(_TOKEN.finditer(text, word.end(), word.end() + 260), stops))
        for start, opening in beginnings.items():
            for end, closing in endings.items():
                sides = f"before={start < word.start()} after={end > word.end()}"
                yield _phrase(
                    text, start, end, [*opening, *closing, sides, f"w:event={word[0].lower()} {sides}"]
                )


def _is_in_a_name(event: re.Match[str]) -> bool:
    """As the lower-case word is in "workshop on Owls" and in "Silent Flight workshop"."""
    lead = event.string[max(0, event.start() - 60) : event.start()]
    return event.string.startswith(" on ", event.end()) or bool(_TWO_CAPITALISED.search(lead))


def _sorted(tokens: Iterator[re.Match[str]], stops: dict[int, str]) -> Iterator[Token]:
    return ((stops.get(token.start()) or _sort_of(token[0]), token) for token in tokens)


def _sort_of(word: str) -> str:
    lowered = word.lower()
    if lowered in words.NOT_IN_NAMES or lowered in MONTHS:
        return "stop"
    if lowered in words.LINKS:
        return "link"
    if _ORDINAL.match(word):
        return "ordinal"
    if word.isdigit():
        return "year" if len(word) == 4 else "stop"
    if not word[0].isalnum():
        return _BREAKS.get(word, "stop")
    return "lower" if word.islower() and word != "international" else "capital"


def _beginnings(start: int, tokens: Iterator[Token]) -> Edges:
    """Walk back from the event word."""
    edges: Edges = {}
    first, crossed = "event", dict[str, None]()
    for sort, token in tokens:
        is_plain = sort in ("capital", "ordinal") and first != "ordinal"
        if not is_plain and (first, sort) not in (("ordinal", "year"), ("year", "acronym")):
            edges.setdefault(start, [f"begins with {first} after {sort}", *crossed])
            crossed[f"begins across {sort}"] = None
        if token[0].lower() == "the":
            edges[token.start()] = edges.pop(start)
            return edges
        if sort in ("capital", "ordinal", "year", "acronym"):
            start, first = token.start(), sort
        elif sort not in ("link", "line", "comma"):
            return edges
        if len(edges) == _MOST_BEGINNINGS:
            return edges
    return {start: [f"begins with {first} after line", *crossed]} | edges


def _endings(end: int, tokens: Iterator[Token]) -> Edges:
    """Walk on from the event word. After a lower-case word, only a line's end or a bracket ends a name."""
    edges: Edges = {}
    crossed, pending, lower_words = list[str](), list[str](), 0
    for sort, token in tokens:
        if token[0] == "The" and pending == ["line"]:
            sort = "stop"
        if sort == "link" or sort in _BREAKS.values():
            pending.append(sort)
            continue
        joint = "+".join([*pending[:2], sort])
        goes_on = sort in ("capital", "ordinal", "lower")
        is_plain = pending == ["link"] and token.string[end : token.start()].strip() not in words.PLACE_LINKS
        could_end = sort == "lower" or not goes_on or (pending and not is_plain)
        if could_end and (not lower_words or pending[:1] == ["line"] or token[0] == "("):
            edges[end] = [f"ends before {joint}", *crossed]
        lower_words += sort == "lower"
        if not goes_on or len(edges) == _MOST_ENDINGS or lower_words > _MOST_LOWER_WORDS:
            return edges
        if (pending or sort == "lower") and f"ends across {joint}" not in crossed:
            crossed.append(f"ends across {joint}")
        end, pending = token.end(), []
    return edges | {end: ["ends before line+capital", *crossed]}
