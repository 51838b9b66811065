"""A call as lines of clean text, with what its layout says of each."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from itertools import takewhile

from companion.methods.cfp.language.dates import MONTHS
from companion.methods.cfp.language.names import FUNCTION_WORDS

Span = tuple[int, int]
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_BORDER = " *=#_+>•·●○■□◆◇▶►▪‣–—-"
_STRUCK = re.compile(r"(?<!~)~~([^~](?:[^~]|~(?!~)){0,1000})~~")
_MONTH = f"(?:{'|'.join(MONTHS)})"
_DAYS = r"\d\d?(?:[-–]\d\d?)?"
# A date drawn as a calendar's leaf has its month and its day on two lines.
_TILE = re.compile(rf"{_MONTH}\.? {_DAYS}|{_DAYS} {_MONTH}\.?(?:,? 20\d\d)?|{_MONTH} 20\d\d", re.IGNORECASE)
_WRAPPED_WIDTHS = range(50, 140)
_TITLE_LINES = 5
_LONGEST_TITLE = 250


@dataclass(slots=True)
class Line:
    text: str
    heading: bool
    item: bool
    """It is a list's item or a table's row."""
    opens_block: bool
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Page:
    """Reads plain text, and the marks of `formats.layout`. Prose that was wrapped is joined again."""

    def __init__(self, text: str) -> None:
        self.lines = _lines(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
        self.struck: list[Span] = []
        offset = 0
        for line in self.lines:
            line.start = offset
            if "~~" in line.text:
                self._unmark(line)
            offset = line.end + 1
        self.text = "\n".join(line.text for line in self.lines)
        self._starts = [line.start for line in self.lines]
        opening = self.lines[:_TITLE_LINES] if self.lines and self.lines[0].heading else []
        opening = list(takewhile(_is_short_of_a_sentence, opening))
        self.titles = [line for line in opening if line.heading]
        """A web page's title and the headings that open it. Plain text has none."""

    def line_number(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def line_at(self, offset: int) -> Line:
        return self.lines[self.line_number(offset)]

    def is_struck(self, offset: int) -> bool:
        at = bisect_right(self.struck, offset, key=lambda span: span[0])
        return at > 0 and offset < self.struck[at - 1][1]

    def _unmark(self, line: Line) -> None:
        pieces, offset = _STRUCK.split(line.text), line.start
        for number, piece in enumerate(pieces):
            if number % 2:
                self.struck.append((offset, offset + len(piece)))
            offset += len(piece)
        line.text = "".join(pieces)


def _is_short_of_a_sentence(line: Line) -> bool:
    return len(line.text) <= _LONGEST_TITLE and (line.heading or len(line.text) < 100 or line.text[-1] != ".")


def _lines(text: str) -> list[Line]:
    lines: list[Line] = []
    pieces: list[list[str]] = []
    blank = True
    for raw in text.splitlines():
        raw = re.sub(r"(?<=[^\s:])\t+(?=\S)", " | ", raw.strip())
        words = " ".join(raw.replace("**", "").split()).strip(_BORDER)
        if not re.search(r"\w", words):
            blank = blank or "|" not in words
            continue
        item = raw[0] in _BORDER + "|" and raw[0] not in "#>" and raw[-1] != raw[0]
        line = Line(words, bool(re.match(r"#+ .*[^#]$", raw)), item, blank)
        may_wrap = not (blank or item or line.heading or lines[-1].heading)
        if pieces and (_is_tile(pieces[-1][-1], words) or (may_wrap and _wraps(pieces[-1][-1], words))):
            pieces[-1].append(words)
        else:
            lines.append(line)
            pieces.append([words])
        blank = False
    for line, parts in zip(lines, pieces, strict=True):
        line.text = " ".join(parts)
    return lines


def _is_tile(above: str, below: str) -> bool:
    return len(above) + len(below) < 20 and bool(_TILE.fullmatch(f"{above} {below}"))


def _wraps(above: str, below: str) -> bool:
    if len(above) not in _WRAPPED_WIDTHS or above[-1] in ".:!?" or "|" in below:
        return False
    words = above.split()
    if words[-1] in FUNCTION_WORDS:
        return True
    if re.match(r"[^:]{0,45}:(?!\d)|www\.", below):
        return False
    is_prose = (
        sum(map(str.islower, words)) >= 6
        and ": " not in above
        and not (above[0].isdigit() or above[-1].isdigit())
    )
    return below[0].islower() or is_prose
