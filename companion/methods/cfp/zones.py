"""Finds the time zone that a text states, and says what a zone's name means."""

import functools
import re
from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from companion.methods.cfp.language import zones as words

_OFFSET = r"(?:UTC|GMT) ?(?P<sign>[-+−–]) ?(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?!\d)"
_ABBREVIATION = "|".join([*words.OFFSETS, *words.AMBIGUOUS])
# `PT` and `ET` are zones only after a time of day.
_AFTER_A_TIME = (
    rf"(?:\d\d|[ap]\.?m\.?|[AP]\.?M\.?|noon|midnight) \(?({'|'.join(words.REGION_ABBREVIATIONS)})\b"
)


def zone_named(name: str) -> tzinfo | None:
    """None for a name that is unknown, or that means several zones, as IST does."""
    name = name.strip()
    if re.fullmatch(words.ANYWHERE_ON_EARTH, name, re.I):
        return timezone(timedelta(hours=-12), "AoE")
    if stated := re.fullmatch(_OFFSET, name, re.I):
        offset = timedelta(hours=int(stated["hours"]), minutes=int(stated["minutes"] or 0))
        if offset > timedelta(hours=14):
            return None
        return timezone(offset if stated["sign"] == "+" else -offset)
    if name.upper() in words.OFFSETS:
        return timezone(timedelta(hours=words.OFFSETS[name.upper()]), name.upper())
    region = words.REGION_ABBREVIATIONS.get(name.upper()) or _regions().get(name.lower())
    return ZoneInfo(region) if region else None


def stated_zone(text: str) -> str | None:
    """The most exact name that `text` gives for a zone."""
    if re.search(rf"(?<![a-z])(?:{words.ANYWHERE_ON_EARTH})", text, re.I):
        return "AoE"
    if offset := re.search(_OFFSET, text):
        if not int(offset["hours"]):
            return "UTC"
        minutes = f":{offset['minutes']}" if int(offset["minutes"] or 0) else ""
        return f"UTC{'+' if offset['sign'] == '+' else '-'}{int(offset['hours'])}{minutes}"
    if short := re.search(rf"(?<![A-Z])({_ABBREVIATION})(?![A-Za-z])", text) or re.search(
        _AFTER_A_TIME, text
    ):
        return short[1]
    lowered = text.lower()
    for phrase, name in words.PHRASES.items():
        if re.search(phrase, lowered):
            return name
    region = re.search(r"\b(?:Africa|America|Asia|Australia|Europe|Pacific)/\w+", text)
    return _regions().get(region[0].lower()) if region else None


@functools.cache
def _regions() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() if "/" in name}
