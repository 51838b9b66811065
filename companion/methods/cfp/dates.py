"""Finds the dates and ranges of dates in a text, as written: a year may be missing, or the order unknown."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from companion.methods.cfp.language import dates as words
from companion.methods.cfp.language.labels import MOVED_FROM

_DAY = rf"(?P<day>[0-3]?\d)(?!\d|:\d|[.,]\d\d\d\b(?!\d)| ?(?:[ap]\.?m\b|pages|%)){words.ORDINAL_ENDING}?"
_YEAR = r"(?P<year>(?:19|20)\d\d(?!\d)|['’]\d\d\b)"
_THEN_YEAR = rf"(?:(?: ?\([A-Za-z.]{{3,9}}\))?(?: ?[,.]\s?| {words.OF} | *|[-/]){_YEAR})?"
_WEEKDAY = "|".join(sorted(words.WEEKDAYS, key=len, reverse=True))
_BRACKETED_WEEKDAY = rf"(?: ?\((?P<weekday>{_WEEKDAY}|[周星][^()]{{1,2}})[^()]{{0,3}}\))?"
_THEN_WEEKDAY = rf"(?:(?:{_WEEKDAY})\b[.,]* )?"
_THROUGH = rf"(?: ?\((?:{_WEEKDAY})\.?\))? *(?:{words.DASH}|{words.UNTIL}) *{_THEN_WEEKDAY}(?:the )?"
_THROUGH_OR_AND = (
    rf"(?:(?:, ?\d\d?{words.ORDINAL_ENDING}?){{0,3}},? ?{words.AND} ?{_THEN_WEEKDAY}"
    rf"|(?:-\d\d?){{0,3}}{_THROUGH})"
)
# What is left of "May 3-5, 2027" with its dash lost, or of "May ~~3~~ 5, 2027" copied as text.
_BARE_GAP = rf"(?<!20\d\d),? (?=\d\d?{words.ORDINAL_ENDING}?,? 20\d\d)"


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_DAY_BEFORE = _compile(rf"(?<!\d)(?<!\d:){_DAY}\.?(?: {words.OF}\s|,? *|-)$")
_DAY_AFTER = _compile(rf"\.?(?:,? *|-|\n(?=\d\d?\w?\w?, ))(?:the )?{_DAY}{_THEN_YEAR}")
_YEAR_AFTER = _compile(rf"\.?{_THEN_YEAR}")
_SHORT_YEAR_AFTER = re.compile(r"[-, ] ?([0-3]\d)(?=$|\n|\)|\. )")
_YEAR_BEFORE = _compile(rf"(?:^|[:(] ?|\b(?:by|on|is|the|before) ){_YEAR}[-,/ ] ?$")
_FIRST_DAY = _compile(rf"(?<![\d:/]){_DAY}\.?{_THROUGH_OR_AND}$")
_LAST_DAY = _compile(
    rf"(?:{_THROUGH_OR_AND}|{_BARE_GAP}){_DAY}(?: ?{words.DAY_MARK})?{_BRACKETED_WEEKDAY}{_THEN_YEAR}"
)
_LAST_MONTH_AND_DAY = _compile(
    rf" ?{words.DASH} ?(?P<month>[01]?\d)[./] ?(?P<day>[0-3]?\d)(?![\d:/]|\.\d)\.?"
)
_WEEKDAY_BEFORE = _compile(rf"\b(?P<weekday>{_WEEKDAY})\b[.,]* (?:the |den )?$")
_JOINS = _compile(rf"{_THROUGH}| {words.AND} ")
_IN_FIGURES = _compile(
    r"(?<![\d/])(?<!\d\.)(?:(?<!\d-)|(?=\d\d?/))(?=\d)(?:"
    rf"(?:(?P<y1>20\d\d) ?{words.YEAR_MARK} ?)?(?P<m1>\d\d?) ?{words.MONTH_MARK} ?"
    rf"(?P<d1>\d\d?) ?{words.DAY_MARK}?"
    r"|(?P<y2>20\d\d)(?P<s2>[-/.]) ?(?P<m2>\d\d?)(?P=s2) ?(?P<d2>\d\d?)(?![\d/])\.?"
    r"|(?P<a>\d\d?)(?P<s3>[-/.]) ?(?P<b>\d\d?)(?:(?P=s3)(?P<y3> ?20\d\d|[0-3]\d)(?![\d/]|\.\d)"
    rf"|(?<=\.\d\d)\.(?![\d\w])|\.?(?= ?\((?:{_WEEKDAY})\)))"
    rf"){_BRACKETED_WEEKDAY}"
)
# A capital begins a word even with no space before it, since two boxes on a page need none between them.
_WORD = re.compile(
    r"(?<![A-ZÀ-Þ])(?:(?:[A-ZÀ-Þ]|(?<![a-zß-ÿ]))[a-zß-ÿ]{2,10}(?![a-zß-ÿ])|[A-ZÀ-Þ]{3,10}(?![A-Za-z]))"
)
_BEFORE_A_YEAR = re.compile(r"(?: \d\d?(?:st|nd|rd|th)?)?,? 20\d\d")
_REACH = 32


class Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def on(self, year: int) -> date | None:
        try:
            return date(year, self.month, self.day)
        except ValueError:
            return None

    @property
    def exists(self) -> bool:
        return self.on(self.year or 2000) is not None

    def swapped(self) -> "Day":
        return Day(self.year, self.day, self.month)


@dataclass(slots=True)
class Written:
    start: int
    end: int
    first: Day
    last: Day
    weekday: int | None = None
    order: str = ""
    """For day and month in figures before the year: `dmy` or `mdy`, or `either`, which is read as `dmy`."""


def find_dates(text: str) -> list[Written]:
    found: list[Written] = []
    for written in sorted([*_with_month_names(text), *_in_figures(text)], key=lambda each: each.start):
        if not written.first.exists or (found and written.start < found[-1].end):
            continue
        if not (found and _join(text, found[-1], written)):
            found.append(written)
    for number, written in enumerate(found):
        floor = max(found[number - 1].end if number else 0, written.start - _REACH)
        ceiling = found[number + 1].start if number + 1 < len(found) else len(text)
        if written.first == written.last:
            _widen(text, written, floor, ceiling)
        if named := _WEEKDAY_BEFORE.search(text, floor, written.start):
            written.start, written.weekday = named.start(), words.WEEKDAYS.get(named["weekday"].lower())
    return found


def _year(written: str | None) -> int | None:
    if not written:
        return None
    year = int(written.lstrip("'’"))
    return year if year > 99 else 2000 + year


def _with_month_names(text: str) -> Iterator[Written]:
    taken = 0
    for word in _WORD.finditer(text):
        month = words.MONTHS.get(word[0].lower()) or (
            _BEFORE_A_YEAR.match(text, word.end()) and _misspelt(word[0])
        )
        found = _around(text, word, month, taken) if month else None
        if found and (found.first.year or word[0] not in words.DOUBTFUL_MONTHS):
            taken = found.end
            yield found


@functools.lru_cache(maxsize=256)
def _misspelt(word: str) -> int | None:
    """The month that "Septmeber" can only be."""
    if len(word) < 5 or not word.istitle():
        return None
    names = [
        name for name in words.ENGLISH_MONTHS if name[0] == word[0].lower() and abs(len(name) - len(word)) < 2
    ]
    close = get_close_matches(word.lower(), names, cutoff=0.8)
    return words.MONTHS[close[0]] if len(close) == 1 else None


def _around(text: str, word: re.Match[str], month: int, taken: int) -> Written | None:
    floor = max(taken, word.start() - _REACH)
    before, after = _DAY_BEFORE.search(text, floor, word.start()), _DAY_AFTER.match(text, word.end())
    # In "Round 2 May 15" the day follows; in "15 May 09" it leads.
    short_year = _SHORT_YEAR_AFTER.match(text, word.end())
    if short_year and before and not (short_year[1][0] == "0" or short_year[0][0] == "-"):
        short_year = None
    if before and (short_year or not after or after[0][0] == "-"):
        tail = short_year or _YEAR_AFTER.match(text, word.end())
        assert tail
        day = Day(_year(tail[1]), month, int(before["day"]))
        return Written(before.start(), tail.end() if day.year else word.end(), day, day)
    if after:
        lead = None if after["year"] else _YEAR_BEFORE.search(text, floor, word.start())
        day = Day(_year((lead or after)["year"]), month, int(after["day"]))
        return Written(lead.start("year") if lead else word.start(), after.end(), day, day)
    return None


def _in_figures(text: str) -> Iterator[Written]:
    for found in _IN_FIGURES.finditer(text):
        order = ""
        if not found["a"]:
            year, month, number = (
                found.group("y1", "m1", "d1") if found["m1"] else found.group("y2", "m2", "d2")
            )
            day = Day(_year(year), int(month), int(number))
        elif found["weekday"] and not found["weekday"].isascii():
            day = Day(_year(found["y3"]), int(found["a"]), int(found["b"]))
        else:
            day = Day(_year(found["y3"]), int(found["b"]), int(found["a"]))
            if not day.exists:
                day, order = day.swapped(), "mdy"
            elif day.day != day.month:
                # Nobody writes the month first with full stops.
                order = "either" if day.swapped().exists and found["s3"] != "." else "dmy"
        yield Written(found.start(), found.end(), day, day, words.WEEKDAYS.get(found["weekday"]), order)


def _join(text: str, earlier: Written, later: Written) -> bool:
    """Make one range of "May 30 to June 2"."""
    between = text[earlier.end : later.start]
    if earlier.first != earlier.last or len(between) > _REACH or not _JOINS.fullmatch(between):
        return False
    lead = text[max(0, earlier.start - _REACH) : earlier.start].lower()
    if re.search(MOVED_FROM, lead):
        return False
    first, last = earlier.first, later.last
    months = (last.month - first.month) % 12
    is_next_day = (months, last.day) in ((0, first.day + 1), (1, 1))
    if re.fullmatch(f" {words.AND} ", between) and not (is_next_day or lead.endswith("between ")):
        return False
    if not later.order and (months > 6 or (months == 0 and last.day <= first.day)):
        return False
    new_year = last.month < first.month
    earlier.first = first._replace(year=first.year or (last.year and last.year - new_year))
    earlier.last = last._replace(year=last.year or (first.year and first.year + new_year))
    earlier.end = later.end
    return True


def _widen(text: str, written: Written, floor: int, ceiling: int) -> None:
    """Take in the other day of "3-5 May" or of "May 3-5"."""
    day = written.first
    lead = _FIRST_DAY.search(text, floor, written.start) if text[written.start].isdigit() else None
    if lead and 0 < int(lead["day"]) < day.day:
        written.start, written.first = lead.start(), day._replace(day=int(lead["day"]))
    elif written.order:
        return
    elif tail := _LAST_MONTH_AND_DAY.match(text, written.end, ceiling):
        _end_with(written, tail, Day(day.year, int(tail["month"]), int(tail["day"])))
    elif tail := _LAST_DAY.match(text, written.end, ceiling):
        _end_with(written, tail, Day(day.year or _year(tail["year"]), day.month, int(tail["day"])))


def _end_with(written: Written, tail: re.Match[str], last: Day) -> None:
    if last[1:] > written.first[1:] and last.exists:
        written.end, written.first, written.last = tail.end(), written.first._replace(year=last.year), last
