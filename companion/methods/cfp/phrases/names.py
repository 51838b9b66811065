"""Phrases that could be a conference's name: those around a word such as "Workshop", and the page's titles."""

import re
from collections.abc import Iterator, Sequence

from companion.methods.cfp.language import names as words
from companion.methods.cfp.language.dates import MONTHS
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.acronyms import initials_fit
from companion.methods.cfp.phrases.phrase import Phrase, Sort, band

_TOKEN = re.compile(
    r"Ph\.D\.?|\d\d?\.(?= [A-Z])|\w+(?:(?:[-'’/&+]|\.(?=\d)|-\s(?=[a-z]))\w+)*(?:(?<=s)['’])?|\n|\S"
)
_EVENT = re.compile(r"[^\W\d_][\w-]{3,15}")
_ORDINAL = re.compile(rf"(?:{words.ORDINALS})$", re.IGNORECASE)
_TITLE_PART = re.compile(r"(?:[^\W\d]|[ ,&/'’]|(?<! )-|-(?! ))+")
_BREAKS = {",": "comma", ":": "colon", "\n": "line", "-": "dash", "–": "dash", '"': "quote", "“": "quote"}
_TITLE_LINES = 20
_MOST_EVENT_WORDS = 25
_MOST_ENDINGS = 5

Reading = tuple[int, list[str]]


def find_names(page: Page, others: Sequence[Phrase]) -> list[Phrase]:
    """`others` are the page's acronyms, places and dates, which end a name or confirm it."""
    sorts = {each.start: each.sort for each in others if each.sort == "date" or "," in each.value}
    acronyms = [each for each in others if each.sort == "acronym"]
    dated = [each for each in acronyms if each.end - each.start > len(each.value)]
    sorts |= {each.start: each.sort for each in dated}
    phrases = {(each.start, each.end): each for each in [*_titles(page), *_around_event_words(page, sorts)]}
    beginning = {each.start: each for each in acronyms}
    ending = {each.end: each for each in acronyms}
    leading = next(iter(dated or acronyms), None)
    commonest = next((each for each in acronyms if "most with year=True" in each.cues), None)
    for name in phrases.values():
        neighbours = {
            "next": next((beginning[at] for at in range(name.end, name.end + 9) if at in beginning), None),
            "previous": next(
                (ending[at] for at in range(name.start, name.start - 5, -1) if at in ending), None
            ),
            "leading": leading,
            "commonest": commonest,
        }
        for which, acronym in neighbours.items():
            if acronym:
                _compare(name, acronym, which)
                name.cues.append(
                    f"{which} acronym is leading={bool(leading and acronym.value == leading.value)}"
                )
    return list(phrases.values())


def _compare(name: Phrase, acronym: Phrase, which: str) -> None:
    fit = band(initials_fit(acronym.value, name.value), 0.5, 0.7, 0.99)
    last_letter = [letter for letter in acronym.value if letter.isupper()][-1]
    ends_alike = name.value.split()[-1][0].upper() == last_letter
    name.cues += [f"{which} acronym fits={fit}", f"{which} acronym fits={fit} ends alike={ends_alike}"]
    if which in ("next", "previous") and (cue := f"{which} to a name that fits={fit}") not in acronym.cues:
        acronym.cues.append(cue)


def _phrase(page: Page, start: int, end: int, cues: list[str]) -> Phrase:
    value = " ".join(page.text[start:end].split())
    parts = value.lower().split()
    cues = [
        *cues,
        f"words={band(len(parts), 3, 4, 6, 9, 12, 16)}",
        f"w:first={parts[0]}",
        f"w:last={parts[-1]}",
    ]
    return Phrase("name", start, end, value, cues + [f"w:holds={part}" for part in dict.fromkeys(parts)])


def _titles(page: Page) -> Iterator[Phrase]:
    for line in page.lines[:_TITLE_LINES]:
        for part in _TITLE_PART.finditer(line.text if len(line.text) < 160 else ""):
            title = part[0].strip(" ,'’")
            parts = title.split()
            lowered = set(title.lower().split())
            if len(parts) < 2 or lowered & (words.NOT_IN_NAMES | MONTHS.keys()) or parts[-1] in words.LINKS:
                continue
            if title[0].isupper() and all(not each.islower() or each in words.LINKS for each in parts):
                start = line.start + part.start() + part[0].index(title)
                cues = [f"title with event word={bool(lowered & words.EVENTS)}"]
                yield _phrase(page, start, start + len(title), cues)


def _around_event_words(page: Page, sorts: dict[int, Sort]) -> Iterator[Phrase]:
    taken = 0
    for word in _EVENT.finditer(page.text):
        if word[0].lower() not in words.EVENTS:
            continue
        if word[0].islower() and not page.text.startswith(" on ", word.end()):
            continue
        before = list(_TOKEN.finditer(page.text, max(0, word.start() - 150), word.start()))
        after = list(_TOKEN.finditer(page.text, word.end(), word.end() + 260))
        for start, opening in _beginnings(word, before[::-1], sorts):
            for end, closing in _endings(word, after, sorts):
                if (start, end) != word.span():
                    whole = f"event={word[0].lower()} before={start < word.start()} after={end > word.end()}"
                    sides = f"before={start < word.start()} after={end > word.end()}"
                    yield _phrase(page, start, end, [*opening, *closing, f"w:{whole}", sides])
        if (taken := taken + 1) == _MOST_EVENT_WORDS:
            return


def _token_sort(token: re.Match[str], sorts: dict[int, Sort]) -> str:
    text = token[0]
    if token.start() in sorts:
        return sorts[token.start()]
    if text.lower() in words.NOT_IN_NAMES or text.lower() in MONTHS:
        return "stop"
    if text.lower() in words.LINKS:
        return "link"
    if text in _BREAKS:
        return _BREAKS[text]
    if _ORDINAL.match(text):
        return "ordinal"
    if text.isdigit():
        return "year" if len(text) == 4 else "stop"
    return "stop" if not text[0].isalnum() else "lower" if text.islower() else "capital"


def _beginnings(word: re.Match[str], tokens: list[re.Match[str]], sorts: dict[int, Sort]) -> list[Reading]:
    readings: dict[int, list[str]] = {}
    start, crossed, first = word.start(), set[str](), "event"
    for token in tokens:
        sort = _token_sort(token, sorts)
        if token[0].lower() in ("annual", "international"):
            sort = "capital"
        if sort not in ("capital", "ordinal") or first == "ordinal":
            if sort != "year" or first != "ordinal":
                cues = [f"begins with {first} after {sort}", *(f"begins across {each}" for each in crossed)]
                readings.setdefault(start, cues)
            crossed.add(sort)
        if token[0].lower() == "the" and start in readings:
            readings[token.start()] = readings.pop(start)
            break
        if sort not in ("capital", "ordinal", "year", "link", "line", "comma") or len(readings) > 2:
            break
        if sort not in ("link", "line", "comma"):
            start, first = token.start(), sort
    else:
        readings.setdefault(
            start, [f"begins with {first} after line", *(f"begins across {each}" for each in crossed)]
        )
    return list(readings.items())


def _endings(word: re.Match[str], tokens: list[re.Match[str]], sorts: dict[int, Sort]) -> list[Reading]:
    readings: dict[int, list[str]] = {}
    end, crossed, pending = word.end(), list[str](), list[str]()
    for token in [*tokens, None]:
        sort = _token_sort(token, sorts) if token else "stop"
        if (
            token
            and sort in ("capital", "ordinal", "lower")
            and not (sort == "lower" and end == word.end() and not pending)
        ):
            if pending and (pending != ["link"] or sort == "lower"):
                joint = f"{'+'.join(pending[:3])}+{sort}"
                if "link" not in pending[:1] or sort == "lower":
                    readings.setdefault(end, [f"ends before {joint}", *crossed])
                crossed.append(f"ends across {joint}")
            elif sort == "lower" and "ends across lower" not in crossed:
                readings.setdefault(end, ["ends before lower", *crossed])
                crossed.append("ends across lower")
            end, pending = token.end(), []
        elif sort == "link" or sort in _BREAKS.values():
            pending.append(sort)
        else:
            readings.setdefault(end, [f"ends before {'+'.join([*pending[:2], sort])}", *crossed])
            break
        if len(readings) == _MOST_ENDINGS:
            break
    return list(readings.items())
