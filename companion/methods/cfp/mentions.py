"""The dates of a page as it means them: one that was struck out or extended belongs to its replacement."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from companion.methods.cfp.dates import Day, Written, find_dates
from companion.methods.cfp.language import dates as date_words
from companion.methods.cfp.language import labels as words
from companion.methods.cfp.page import Page, Span

_FILLER = re.compile(rf"{words.FILLER}|\b(?:{'|'.join(date_words.WEEKDAYS)})\b|[\W\d_]")
_LONE_DAY = re.compile(rf"\W*([0-3]?\d){date_words.ORDINAL_ENDING}?(?:{date_words.DAY_MARK})?\W*")
_ARROW = r"[-=]>|==\)|[→⇒➔➡]"
_LONGEST_FILLER = 80


@dataclass(slots=True)
class Mention:
    span: Span
    extent: Span
    """With the dates that it replaced."""
    line: int
    """On which its extent begins."""
    first: Day
    last: Day
    weekday: int | None
    order: str
    struck: bool
    replaces: Day | None = None
    is_guess: bool = False
    """Nothing but its place says that it replaced the other, which might be another column's."""


def is_filler(text: str) -> bool:
    """Whether it holds only times, zones, punctuation and remarks such as "firm"."""
    return len(text) <= _LONGEST_FILLER and len(_FILLER.sub("", re.sub(r"\d", " ", text.lower()))) < 2


def find_mentions(page: Page) -> list[Mention]:
    text, old_days = _without_struck_days(page)
    mentions: list[Mention] = []
    for written in find_dates(text):
        mention = _mention(page, written, old_days)
        if mentions and (kept := _survivor(page, mentions[-1], mention)):
            earlier = mentions.pop()
            kept.replaces = (mention if kept is earlier else earlier).last
            kept.is_guess = not (earlier.struck or mention.struck or _says_moved(page, mention))
            kept.extent, kept.line = (earlier.extent[0], mention.extent[1]), earlier.line
            mention = kept
        mentions.append(mention)
    return mentions


def _without_struck_days(page: Page) -> tuple[str, list[tuple[int, int, int]]]:
    """Blank the 1 of "Aug ~~1~~ 4", and keep apart the two dates of "~~Aug 1~~ - Aug 4"."""
    pieces, old_days, done = [], [], 0
    for start, end in page.struck:
        if day := _LONE_DAY.fullmatch(page.text, start, end):
            pieces += [page.text[done:start], " " * (end - start)]
            old_days.append((start, end, int(day[1])))
            done = end
        elif page.text[end : end + 1] == " ":
            is_year_next = re.match(r"[ ,]+20\d\d", page.text[end : end + 8])
            pieces += [page.text[done:end], " " if is_year_next else "\0"]
            done = end + 1
    return "".join([*pieces, page.text[done:]]), old_days


def _mention(page: Page, written: Written, old_days: list[tuple[int, int, int]]) -> Mention:
    span = written.start, written.end
    struck = page.is_struck(written.start) and page.is_struck(min(written.end - 1, written.start + 4))
    mention = Mention(
        span,
        span,
        page.line_number(span[0]),
        written.first,
        written.last,
        written.weekday,
        written.order,
        struck,
    )
    nearest = bisect_left(old_days, (written.end,)) - 1
    if nearest >= 0 and old_days[nearest][1] >= written.start - 3:
        mention.replaces = written.last._replace(day=old_days[nearest][2])
    return mention


def _survivor(page: Page, earlier: Mention, later: Mention) -> Mention | None:
    """Of two neighbours, the one that replaced the other, if either did."""
    between = page.text[earlier.extent[1] : later.extent[0]].lower()
    if not is_filler(re.sub(words.DUE, "", between)) or between.count("\n") > 1:
        return None
    rest = page.text[later.extent[1] : min(page.lines[later.line].end, later.extent[1] + 2 * _LONGEST_FILLER)]
    # A remark that closes a table's cell is about that cell's date.
    link = re.sub(r"\([^|]*\) \|", "|", between)
    says_moved = re.search(f"{words.EXTENDED}|{_ARROW}", link + rest.lower() * ("\n" in between))
    is_apart = "|" in between or "\n" in between
    if is_apart and not (says_moved or earlier.struck > later.struck):
        return None
    if "\n" in between and not is_filler(rest):
        return None
    if earlier.struck != later.struck:
        return earlier if later.struck else later
    if re.search(words.FORMER + r"|\bfrom\b", between):
        return earlier
    lead = page.text[max(0, earlier.extent[0] - 30) : earlier.extent[0]].lower()
    if says_moved or earlier.struck or re.search(words.MOVED_FROM, lead):
        return later if _is_after(later.last, earlier.last) or earlier.struck else earlier
    # A page copied as text loses its strokes, and leaves the two dates side by side, each with its hour.
    is_beside = not between.strip() or _is_own_clock(between)
    return later if is_beside and _is_after(later.last, earlier.last) else None


def _says_moved(page: Page, mention: Mention) -> bool:
    around = page.text[max(0, mention.span[0] - _LONGEST_FILLER) : mention.span[1] + _LONGEST_FILLER // 2]
    return bool(re.search(f"{words.EXTENDED}|{words.FORMER}|{_ARROW}", around.lower()))


def _is_own_clock(between: str) -> bool:
    """It ends what the date before says, and does not lead to another: the same moment elsewhere, say."""
    is_closed = between.count("(") == between.count(")") and re.search(r"[a-z\d)] $", between)
    return bool(is_closed) and not re.search(rf"{words.DUE}|\b(?:{date_words.UNTIL}|on|at) $", between)


def _is_after(day: Day, other: Day) -> bool:
    if day.year and other.year:
        return day > other
    return 0 < ((day.month - other.month) * 31 + day.day - other.day) % 372 < 186
