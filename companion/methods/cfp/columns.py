"""Gives a table its columns back, where a PDF or a copy has left only spaces between its cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from companion.methods.cfp.dates import find_dates
from companion.methods.cfp.language.labels import COLUMN

_COLUMN = re.compile(COLUMN, re.IGNORECASE)
_LONGEST_ROW = 200


def with_columns(text: str) -> str:
    """Under a line that names several stages, each line with as many dates is a row."""
    lines = text.splitlines()
    top, heading, columns = 0, "", list[int]()
    for number, line in enumerate(lines):
        if len(line) > _LONGEST_ROW or re.search(r"[|\t]|~~|: |[a-z]{4}\.(?!\w)", line):
            columns = []
        elif line.strip() and not re.search(r"\d", line):
            top, heading, columns = number, line, [name.start() for name in _COLUMN.finditer(line)]
        elif len(columns) > 1 and len(dates := find_dates(line)) == len(columns):
            lines[top], lines[number] = _cut(heading, columns), _cut(line, [each.start for each in dates])
    return "\n".join(lines)


def _cut(line: str, starts: Sequence[int]) -> str:
    return "| " + " | ".join(line[start:end] for start, end in pairwise([0, *starts, len(line)]))
