"""Reads a date in whichever unit or spelling an export gives it."""

import re
import time
from datetime import datetime, timedelta

from store.records import timestamp

# Naive, and so in UTC.
EPOCH = datetime.fromisoformat("1970-01-01")
_WINDOWS_EPOCH = datetime.fromisoformat("1601-01-01")
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
_SPREADSHEET_DAYS = range(20_000, 80_000)
"""1954 to 2119. As seconds, these numbers would all fall on the first day of 1970."""
SECONDS = range(10**8, 10**11)
"""The counts that are read as seconds since 1970: from 1973 on."""
_UNITS = (
    (SECONDS, 1, EPOCH),
    (range(10**11, 10**14), 10**3, EPOCH),
    (range(10**14, 10**16), 10**6, EPOCH),
    (range(10**16, 10**17), 10**6, _WINDOWS_EPOCH),  # Chrome
    (range(10**17, 10**20), 10**9, EPOCH),
)

# Eight digits are a date such as 20231114.
_NUMBER = re.compile(r"(?![0-9]{8}$)-?[0-9]{1,20}(?:[.,][0-9]+)?")
_GROUPED = re.compile(r"[0-9]{1,3}(?:[,. '\u00a0\u202f][0-9]{3}){3,}")
_ZONES = {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_ZONES |= {"CET": 1, "CEST": 2, "JST": 9, "KST": 9, "UTC": 0, "GMT": 0, "Z": 0}
_YEAR_LAST = re.compile(r"\s*([0-9]{1,2})([/.-]) ?([0-9]{1,2})\2 ?(?:[0-9]{4}|[0-9]{2})\b")
_LONGEST = 64


def read_date(value: object, *, day_first: bool = False) -> str | None:
    """None where the export gives no date. Raises `ValueError` for one that cannot be read."""
    text = "" if value is None else str(value).strip()
    if len(text) == 10 and text.isdecimal() and text[0] != "0":  # by far the commonest: seconds
        return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(int(text)))
    if not text:
        return None
    try:
        if _GROUPED.fullmatch(text):
            text = re.sub(r"\D", "", text)
        return _from_number(text) if _NUMBER.fullmatch(text) else timestamp(_from_words(text, day_first))
    except ArithmeticError:
        raise ValueError(text) from None


def day_comes_first(text: str) -> bool | None:
    """What `13/01/2024` or `01/13/2024` shows of the order; None for a date that shows nothing."""
    if parts := _YEAR_LAST.match(text):
        if int(parts[1]) > 12 or parts[2] == ".":
            return True
        if int(parts[3]) > 12:
            return False
    return None


def is_ambiguous(text: str) -> bool:
    parts = _YEAR_LAST.match(text)
    return parts is not None and int(parts[1]) != int(parts[3]) and day_comes_first(text) is None


def _from_number(text: str) -> str | None:
    """No two units overlap for dates since 1973, so a number's size tells its unit."""
    number = int(text) if text.isdecimal() else float(text.replace(",", "."))
    if number <= 0:
        return None
    if int(number) in _SPREADSHEET_DAYS:
        return timestamp(_SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400)))
    for counts, per_second, epoch in _UNITS:
        if int(number) in counts:
            return timestamp(epoch + timedelta(seconds=number // per_second))
    raise ValueError(text)


def _from_words(text: str, day_first: bool) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        if len(text) > _LONGEST:
            raise
    from dateutil import parser

    text = re.sub(r"(?<=/[0-9]{4}):", " ", text)  # as in a server's log
    day_first = bool(_YEAR_LAST.match(text)) and (day_first or bool(day_comes_first(text)))
    # dateutil fills in whatever is missing; with two different fillings, a partial date shows itself.
    one, other = (
        parser.parse(text, default=filling, dayfirst=day_first, tzinfos=_offset)
        for filling in (EPOCH, _SPREADSHEET_EPOCH)
    )
    if one != other:
        raise ValueError(text)
    return one


def _offset(zone: str | None, seconds: int | None) -> int:
    if seconds is None and zone is not None and zone not in _ZONES:
        raise ValueError(zone)
    return _ZONES.get(zone or "UTC", 0) * 3600 if seconds is None else seconds
