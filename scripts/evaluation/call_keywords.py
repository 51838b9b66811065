"""The baseline for reading calls: the first line with each field's keywords, and no learning."""

import re

from companion.methods.cfp.dates import Written, find_dates

_DEADLINES = {
    "camera_ready": r"camera|final (?:version|paper|manuscript)",
    "notification": r"notif|acceptance|decision",
    "abstract_deadline": r"abstract",
    "paper_deadline": r"submi|deadline|\bdue\b",
}
_WORD = r"(?:[A-Z][\w-]*|and|of|for|in|the|&)"
_FIELDS = {
    "name": rf"((?:(?:[A-Z][\w/-]*|\d+\w\w) )*(?:Conference|Workshop|Symposium) on(?:,?\s+{_WORD})+)",
    "acronym": r"\b(?!IEEE|ACM)([A-Z][A-Za-z-]*[A-Z][a-z]*)[ '’-]?(?:20)?[0-3]\d\b",
    "location": (
        r"(?m)(?:^|\bin |\d, )"
        r"([A-Z][a-z]+(?: [A-Z][a-z]+)?(?:, [A-Z][A-Za-z]+(?: [A-Z][a-z]+)?){1,2})[ .,]*(?:$|\d|on )"
    ),
}


def by_keywords(text: str) -> dict[str, str]:
    """Empty for what it does not take to be a call."""
    year = int(named[0]) if (named := re.search(r"20\d\d", text)) else 0
    answer = {field: found[1] for field, pattern in _FIELDS.items() if (found := re.search(pattern, text))}
    for line in re.sub(r"~~.*?~~(?=.*\d)", "", text).splitlines():
        if dates := find_dates(line):
            field = next((name for name, words in _DEADLINES.items() if re.search(words, line.lower())), None)
            if field:
                answer.setdefault(field, _days(dates[-1], year)[1])
            elif "start" not in answer:
                answer["start"], answer["end"] = _days(dates[0], year)
    if "paper_deadline" not in answer and "abstract_deadline" in answer:
        answer["paper_deadline"] = answer.pop("abstract_deadline")
    return answer if "paper_deadline" in answer else {}


def _days(written: Written, year: int) -> list[str]:
    return [f"{day.year or year}-{day.month:02}-{day.day:02}" for day in (written.first, written.last)]
