"""Finds the time of day that a text states."""

import re

from companion.methods.cfp.language import dates as words

_HALF = f"{words.MORNING}|{words.AFTERNOON}"
TIME = re.compile(
    rf"(?:(?P<lead>{_HALF}) ?)?(?<![\d:.])(?<!utc[-+−])(?<!gmt[-+−])(?P<hour>[0-2]?\d)"
    rf"(?::(?P<minute>[0-5]\d)(?::\d\d)?(?!\d)|(?:\.(?P<dotted>[0-5]\d))?(?= ?(?:{_HALF}|{words.HOUR_MARK}))"
    r"|\.(?P<last>59)\b)"
    rf"(?: ?(?:{words.HOUR_MARK}) ?(?P<marked>[0-5]\d)?[分분]?)?(?: ?(?P<half>{_HALF}))?",
    re.IGNORECASE,
)


def stated_time(text: str) -> str | None:
    """As `23:59`. A day's midnight is taken to be its end."""
    for found in TIME.finditer(text):
        hour = int(found["hour"])
        minute = int(found["minute"] or found["dotted"] or found["last"] or found["marked"] or 0)
        if hour == 24 or (hour == 12 and re.search(words.MIDNIGHT, text, re.I)):
            return "23:59"
        if (half := found["half"] or found["lead"]) and hour <= 12:
            hour = hour % 12 + (12 if re.fullmatch(words.AFTERNOON, half, re.I) else 0)
        if hour < 24:
            return f"{hour:02}:{minute:02}"
    if re.search(words.NOON, text, re.I):
        return "12:00"
    return "23:59" if re.search(words.MIDNIGHT, text, re.I) else None
