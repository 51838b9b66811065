"""What a reader is given, and what it gives back."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from companion.errors import KinmarkError
from companion.formats.decoding import encoding_of
from companion.formats.exports.dates import read_date
from store.records import Bookmark

T = TypeVar("T")
DateOrder = Literal["day-first", "month-first"]
HEAD_CHARACTERS = 64 * 1024
EXAMPLES = 5
FENCE = "```"
CUT_OFF = "The file ends or is damaged in the middle of it."


@dataclass
class Remark:
    reason: str
    count: int = 0
    examples: list[str] = field(default_factory=list)


class Remarks:
    """Counts entries by reason, and keeps the first few of each."""

    def __init__(self) -> None:
        self._by_reason: dict[str, Remark] = {}

    def add(self, reason: str, example: object) -> None:
        remark = self._by_reason.setdefault(reason, Remark(reason))
        remark.count += 1
        if len(remark.examples) < EXAMPLES:
            shown = " ".join(str(example)[:120].encode(errors="replace").decode().split())
            if shown and shown not in remark.examples:
                remark.examples.append(shown)

    def all(self) -> list[Remark]:
        return list(self._by_reason.values())


@dataclass
class Reading:
    """One import's options, and all that its readers find besides bookmarks."""

    date_order: DateOrder | None = None
    skipped: Remarks = field(default_factory=Remarks)
    warnings: Remarks = field(default_factory=Remarks)
    calls: dict[str, Any] = field(default_factory=dict)
    """Tracked calls for papers, by their bookmark's address."""

    def date(self, value: object, *, day_first: bool = False) -> str | None:
        """A date that cannot be read costs the bookmark its date, not its place."""
        try:
            return read_date(value, day_first=day_first or self.date_order == "day-first")
        except ValueError:
            self.warnings.add("A date was not understood, so the bookmark has none.", value)
            return None

    def each(self, entries: Iterable[T], convert: Callable[[T], Bookmark]) -> Iterator[Bookmark]:
        """An entry for which `convert` raises `KinmarkError` is skipped whole, with that reason."""
        for entry in entries:
            try:
                yield convert(entry)
            except KinmarkError as error:
                self.skipped.add(str(error), entry)


class Source:
    """One file, or one member of an archive."""

    def __init__(self, data: bytes, reading: Reading, beside: Callable[[str], bytes] = lambda _: b"") -> None:
        self.data = data
        self.reading = reading
        self.beside = beside
        """The bytes at a path next to this file in its archive; none if there is no such file."""
        self.encoding = encoding_of(data)

    @cached_property
    def head(self) -> str:
        """Enough of the text to tell its format."""
        return _unfenced(self.lines().read(HEAD_CHARACTERS))

    def text(self) -> str:
        return _unfenced(self.lines().read())

    def count(self, sign: str) -> int:
        """How often some ASCII occurs, told without decoding. UTF-16 only puts zeros between its bytes."""
        return self.data.replace(b"\0", b"").count(sign.encode())

    def entries(self) -> Iterator[tuple[int, str]]:
        """The lines that are neither blank nor comments, each with its number."""
        for number, line in enumerate(self.lines(), 1):
            if (line := line.strip().strip("\ufeff\u200b")) and not line.startswith(("#", "//", FENCE)):
                yield number, line

    def lines(self) -> io.TextIOWrapper:
        """Every kind of line end reads as `\\n`."""
        return io.TextIOWrapper(io.BytesIO(self.data), encoding=self.encoding, errors="replace")


def _unfenced(text: str) -> str:
    """What is pasted from a chat or a README comes between Markdown's fences."""
    text = text.lstrip("\ufeff \t\n")
    return text.partition("\n")[2].rstrip().removesuffix(FENCE).lstrip() if text.startswith(FENCE) else text


@dataclass(frozen=True)
class Export:
    format: str
    size: int
    """About how many entries it has, for the progress display."""
    pages: Iterable[Bookmark]
    """Not yet tidy, and to be gone through once."""
