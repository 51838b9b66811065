"""Finds the time zone that a text states, and says what a zone's name means."""

import functools
import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from companion.methods.cfp.language import zones as words

_OFFSET = r"(?:UTC|GMT) ?(?P<sign>[-+−–]) ?(?P<hours>\d\d?)(?:[:.]?(?P<minutes>[0-5]\d|(?<=\.)5))?(?!\d)"
_ISO_OFFSET = r"T\d\d:\d\d(?::\d\d)?(?:Z|(?P<sign>[-+])(?P<hours>\d\d):?(?P<minutes>\d\d))"
_ABBREVIATION = "|".join([*words.OFFSETS, *words.AMBIGUOUS])
# `PT`, `ET` and a name in lower case are zones only after a time of day.
_AFTER_A_TIME = (
    rf"(?:\d\d|[ap]\.?m\.?|[AP]\.?M\.?|noon|midnight) \(?({'|'.join(words.REGION_ABBREVIATIONS)}"
    rf"|(?:(?<=m )|(?<=:\d\d ))(?:{_ABBREVIATION.lower()}))\b"
)


def zone_named(name: str) -> tzinfo | None:
    """None for a name that is unknown, or that means several zones, as IST does."""
    name = name.strip()
    if re.fullmatch(words.ANYWHERE_ON_EARTH, name, re.I):
        return timezone(timedelta(hours=-12), "AoE")
    if stated := re.fullmatch(_OFFSET, name, re.I):
        offset = timedelta(hours=int(stated["hours"]), minutes=_minutes(stated))
        if offset > timedelta(hours=14):
            return None
        return timezone(offset if stated["sign"] == "+" else -offset)
    if name.upper() in words.OFFSETS:
        return timezone(timedelta(hours=words.OFFSETS[name.upper()]), name.upper())
    region = words.REGION_ABBREVIATIONS.get(name.upper()) or _regions().get(name.lower())
    return ZoneInfo(region) if region else None


def stated_zone(text: str) -> str | None:
    """The most exact name that `text` gives for a zone."""
    if re.search(rf"(?<![a-z])(?<!not )(?:{words.ANYWHERE_ON_EARTH})", text, re.I):
        return "AoE"
    if offset := re.search(_OFFSET, text) or re.search(_ISO_OFFSET, text):
        return _offset_name(offset)
    short = re.search(rf"(?<![A-Z])({_ABBREVIATION})(?![A-Za-z])", text) or re.search(_AFTER_A_TIME, text)
    if short and short[1].upper() not in words.AMBIGUOUS:
        return short[1].upper()
    lowered = text.lower()
    for phrase, name in words.PHRASES.items():
        if re.search(phrase, lowered):
            return name
    region = re.search(r"\b(?:Africa|America|Asia|Australia|Europe|Pacific)/\w+", text)
    return _regions().get(region[0].lower()) if region else short and short[1].upper()


def earliest_moment(local: datetime, zone: str) -> datetime | None:
    """In UTC. Calls write PST or CET all the year round, and in summer may mean either of two hours."""
    readings = filter(None, (zone_named(zone), zone_named(words.WITH_SUMMER_TIME.get(zone.upper(), ""))))
    return min((local.replace(tzinfo=each).astimezone(UTC) for each in readings), default=None)


def _offset_name(offset: re.Match[str]) -> str:
    hours, minutes = int(offset["hours"] or 0), _minutes(offset)
    if not (hours or minutes):
        return "UTC"
    return f"UTC{'+' if offset['sign'] == '+' else '-'}{hours}" + f":{minutes:02}" * bool(minutes)


def _minutes(offset: re.Match[str]) -> int:
    return 30 if offset["minutes"] == "5" else int(offset["minutes"] or 0)


@functools.cache
def _regions() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() if "/" in name}
