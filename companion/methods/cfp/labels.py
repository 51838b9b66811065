"""Finds the words that a page gives each date, wherever its layout puts them, and says what they mean."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby
from typing import Literal, NamedTuple

from companion.methods.cfp.language import labels as words
from companion.methods.cfp.language.dates import MONTHS
from companion.methods.cfp.language.sections import CALL_HEADING
from companion.methods.cfp.mentions import Mention, is_filler
from companion.methods.cfp.page import Line, Page

Place = Literal["before", "after", "above", "below", "column", "prose"]
_KINDS = {kind: re.compile(pattern) for kind, pattern in words.KINDS.items()}
_TRACKS = {track: re.compile(pattern) for track, pattern in words.TRACKS.items()}
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[ap]\.m)(?<!\.\.)(?<![?\ufffd])[.!?] (?=[A-Z(])|[。;]|(?<=다)\. "
)
_EDITION = re.compile(r"\W*\w*[A-Z]\w*[A-Z][\w-]*\W{0,2}(?:20)?\d\d\W*")
_REMARK = re.compile(r"(?i)\((?!abstracts?\))[^()]*\)")
_VAGUE_DATE = re.compile(
    rf"(?i){words.NO_DAY_YET}|(?:(?:early|mid|late|end of)[- ])?(?:{'|'.join(MONTHS)})\.?(?:,? 20\d\d)?"
)
_REACH = 200
_LONGEST_LABEL = 110
_LONGEST_REMARK = 40
_LONGEST_SECTION_NAME = 60
_SECTION_LINES = 14
_HEADLINE_LINES = 5


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    place: Place
    kind: str
    """A key of `language.labels.KINDS`, or empty."""
    kinds: tuple[str, ...]
    """Every kind whose words it has."""
    track: str | None
    round_name: str | None
    section: str
    extended: bool


class _Found(NamedTuple):
    text: str
    place: Place
    column: str = ""
    """The heading of its column, or of its row, where that tells one schedule from another."""
    is_main: bool = True


def find_labels(page: Page, mentions: Sequence[Mention]) -> list[Label]:
    by_line = {number: list(on_line) for number, on_line in groupby(mentions, lambda each: each.line)}
    detached = _detached_labels(page, by_line)
    labelling = {source for source, _ in detached.values()}
    labels, section, section_line, header, header_line = list[Label](), "", 0, list[str](), 0
    for number, line in enumerate(page.lines):
        if number not in by_line:
            if not (header and "|" in line.text and line.text.count("|") == len(header) - 1):
                header, header_line = line.text.split("|") if "|" in line.text else [], number
            if number not in labelling and _names_a_section(line):
                section, section_line = line.text[:_REACH].strip("| "), number
            continue
        section = section if number - section_line <= _SECTION_LINES else ""
        on_line = by_line[number]
        if number in detached:
            source, place = detached[number]
            is_headline = place == "below" and _is_headline(page, source)
            found = [_Found("" if is_headline else page.lines[source].text, place)]
        else:
            found = _in_columns(line, on_line, header, number == header_line + 1) or _on_line(
                page, line, on_line, is_news=bool(re.fullmatch(words.NEWS, section.lower()))
            )
        # A row that names only a track goes on with the kind of the row above, whose cell spans both.
        is_next_row = "|" in line.text and number - 1 in by_line
        spans = is_next_row and _names_a_track(labels[-1].text) and _names_a_track(found[0].text)
        heading = labels[-1].kinds if spans else _kinds_in(section) if len(section) < _LONGEST_REMARK else ()
        labels += [
            _label(each, section, heading, mention) for each, mention in zip(found, on_line, strict=True)
        ]
    return labels


def _is_headline(page: Page, number: int) -> bool:
    """The date above "Call for papers" is the banner's, or the day on which the page was posted."""
    line = page.lines[number]
    is_title = line.heading and not re.search(words.DUE, line.text.lower())
    return (is_title or number < _HEADLINE_LINES) and bool(re.match(CALL_HEADING, line.text.lower()))


def _names_a_section(line: Line) -> bool:
    is_plain = len(line.text) <= _LONGEST_SECTION_NAME and not re.search(r"\w *[|:] *\w|\.$", line.text)
    return line.heading or is_plain


def _kinds_in(text: str) -> tuple[str, ...]:
    lowered = text.lower()
    return tuple(kind for kind, pattern in _KINDS.items() if pattern.search(lowered))


def _track_in(text: str) -> str | None:
    lowered = text.lower()
    track = next((track for track, pattern in _TRACKS.items() if pattern.search(lowered)), None)
    return None if track in words.SHARES_MAIN_DATES and re.search(words.MAIN_TRACK, lowered) else track


def _names_a_track(text: str) -> bool:
    return bool(_track_in(text) or re.search(words.MAIN_TRACK, text.lower()))


def _label(found: _Found, section: str, heading: tuple[str, ...], mention: Mention) -> Label:
    text = " ".join(found.text.replace("|", " ").split())
    section = "" if found.place == "prose" else found.column or section
    lowered = text.lower()
    named = re.search(words.ROUND, lowered) or re.search(words.ROUND, section.lower())
    track = _track_in(text) or (None if re.search(words.MAIN_TRACK, lowered) else _track_in(section))
    if not (track or named or found.is_main or re.search(words.MAIN_TRACK, found.column.lower())):
        track = found.column or None
    kinds = _kinds_in(text)
    # "Long papers: 1 May" is whatever its heading says.
    is_bare = kinds in ((), ("paper",)) and not re.search(f"{words.DUE}|submi", lowered)
    if is_bare and found.place != "prose" and heading[:1] in (("notification",), ("camera_ready",)):
        kinds = heading[:1] + kinds
    return Label(
        text=re.sub(r"(?<!\w)\( ?\)", "", text).strip(" :-–—,.*=>"),
        place=found.place,
        kind=_kind(text, kinds, is_range=mention.first != mention.last),
        kinds=kinds,
        track=track,
        round_name=named[0] if named else None,
        section=section,
        extended=bool(mention.replaces or re.search(words.EXTENDED, lowered)),
    )


def _kind(text: str, kinds: tuple[str, ...], *, is_range: bool) -> str:
    if "(" in text:
        # What is in brackets is a remark: "Submission (no separate abstract deadline)".
        kinds = _kinds_in(_REMARK.sub("", text)) or kinds
    if kinds[:1] in (("opening",), ("aside",), ("registration",)):
        kinds = _kinds_of_first_clause(text, kinds[0]) or kinds
    if kinds[:1] == ("opening",) and (is_range or kinds[1:2] == ("event",)):
        kinds = kinds[1:]
    if kinds[:2] == ("abstract", "paper") and re.search(words.PAPER_TOO, text.lower()):
        kinds = kinds[1:]
    return kinds[0] if kinds else "event" if _EDITION.fullmatch(text[:40]) else ""


def _kinds_of_first_clause(text: str, whole: str) -> tuple[str, ...]:
    """ "Camera-ready copy and video upload" is the copy's date, but "Submission and review opens" is none."""
    clause = re.split(words.AND, text.lower())[0]
    kinds = _kinds_in(clause)
    if kinds[:1] in (("notification",), ("camera_ready",)):
        return kinds
    if whole == "aside" and kinds == ("event",):
        return kinds
    return kinds if whole != "opening" and re.search(words.SUBMISSION, clause) else ()


def _on_line(page: Page, line: Line, mentions: Sequence[Mention], *, is_news: bool) -> list[_Found]:
    edges = [line.start, *(edge for each in mentions for edge in each.extent), line.end]
    gaps = [page.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if shared := _under_one_head(gaps):
        return shared
    dates_lead = is_filler(gaps[0])
    found = [_Found(words.POSTED, "after")] if is_news and dates_lead else []
    dates_lead = dates_lead and not is_news
    for number in range(len(found), len(mentions)):
        before = _SENTENCE_END.split(gaps[number][-_REACH:])[-1]
        after = _SENTENCE_END.split(gaps[number + 1][:_REACH])[0]
        is_prose = len(before) + len(after) > _LONGEST_LABEL or before != gaps[number]
        is_prose = is_prose or bool(re.search(words.VERB, before) or re.search(words.FINAL_VERB, after))
        if number and "|" not in before:
            # The time and zone that open it are the previous date's.
            before = " ".join(dropwhile(is_filler, before.split()))
        if number and re.fullmatch(words.AND_CLOSES, before):
            found.append(_Found(re.sub(words.OPENS, "closes", found[-1].text), found[-1].place))
        elif dates_lead and not (number and is_prose):
            found.append(_Found(after, "after"))
        elif number and "|" in before:
            cell = before.rstrip("| ").rpartition("|")[2]
            remark = after.partition("|")[0] if re.search(words.EXTENDED, after.lower()) else ""
            found.append(_Found(found[-1].text + remark if is_filler(cell) else cell, "before"))
        elif is_prose:
            found.append(_Found(before if _kinds_in(before) else f"{before} {after}", "prose"))
        else:
            is_own = number == len(mentions) - 1 and (len(after) < _LONGEST_REMARK or not _kinds_in(before))
            says_more = not is_filler(after) or re.search(words.EXTENDED, after.lower())
            found.append(_Found(f"{before} {after}" if is_own and says_more else before, "before"))
    return found


def _under_one_head(gaps: list[str]) -> list[_Found]:
    """As in "Due: 1 May (abstracts), 8 May (papers)" and "Abstract / paper: 1 May / 8 May"."""
    head, *rest = gaps
    if len(rest) < 2 or len(head) > _LONGEST_LABEL:
        return []
    if all(gap.strip() == "/" for gap in rest[:-1]) and head.count("/") == len(rest) - 1:
        return [_Found(part, "before") for part in head.split("/")]
    remarks = [found[1] for gap in rest if (found := re.fullmatch(r" \(([^()]{3,40})\)(?:\W|and)*", gap))]
    if len(remarks) == len(rest) and not any(map(is_filler, remarks)):
        return [_Found(f"{head} {remark}", "before") for remark in remarks]
    return []


def _in_columns(line: Line, mentions: Sequence[Mention], header: list[str], is_top: bool) -> list[_Found]:
    """A table's row, where the header names the kinds, or else the tracks or rounds."""
    # Cells that reach down from the row above leave a row short at its left.
    missing = len(header) - 1 - line.text.count("|")
    if len(header) < 2 or len(line.text) > 5 * _REACH or missing < 0 or (missing and len(mentions) < 2):
        return []
    leads = [line.text[: each.extent[0] - line.start] for each in mentions]
    columns = [missing + lead.count("|") for lead in leads]
    cells = [""] * missing + line.text.split("|")
    row = next((cell.strip() for at, cell in enumerate(cells) if at not in columns and cell.strip()), "")
    if len({_kinds_in(header[at])[:1] for at in columns}) > 1 or not _kinds_in(row):
        if any(_kinds_in(header[at]) for at in columns) and not _is_schedule_heading(header[columns[0]]):
            return [
                _Found(_said_in_cell(lead) + header[at], "column", row, is_top)
                for at, lead in zip(columns, leads, strict=True)
            ]
    elif len(set(columns)) > 1:
        main = next((at for at in columns[::-1] if re.search(words.EXTENDED, header[at].lower())), columns[0])
        return [_Found(row, "column", header[at].strip(), at == main) for at in columns]
    return []


def _said_in_cell(lead: str) -> str:
    """As in a cell that holds "Abstracts: 1 May Papers: 8 May"."""
    said = re.search(r"[^\W\d][^\d|:]*: $", lead[-_LONGEST_REMARK:])
    return said[0] if said else ""


def _is_schedule_heading(text: str) -> bool:
    return bool(re.fullmatch(rf"(?:\W|{words.SCHEDULE}|and|when|deadline|due){{1,30}}", text.lower()))


def _detached_labels(page: Page, by_line: dict[int, list[Mention]]) -> dict[int, tuple[int, Place]]:
    """For lines that hold only a date, the line that labels each. A run has its labels on one side."""

    def is_free(number: int) -> bool:
        return (
            0 <= number < len(page.lines) and number not in by_line and len(page.lines[number].text) <= _REACH
        )

    @functools.cache
    def weight(number: int) -> float:
        text = page.lines[number].text if is_free(number) else ""
        if len(text) > _LONGEST_LABEL or not (kinds := _kinds_in(text)) or _is_schedule_heading(text):
            return 0
        return (0.6 if kinds[0] == "event" else 1) + 0.5 * text.endswith(":")

    found: dict[int, tuple[int, Place]] = {}
    for run in _runs_of_lone_dates(page, by_line):
        # Two columns side by side come as all the labels, and then all the dates.
        if run[-1] - run[0] == len(run) - 1 > 0 and all(weight(number - len(run)) for number in run):
            found |= {number: (number - len(run), "above") for number in run}
            continue
        above, below = (sum(weight(number + step) for number in run) for step in (-1, 1))
        below += 0.3 * sum(page.lines[number].heading for number in run) - 0.45 * (len(run) == 1)
        side: tuple[int, Place] = (1, "below") if below > above else (-1, "above")
        found |= {number: (number + side[0], side[1]) for number in run if is_free(number + side[0])}
        # A date that was moved may stand over its successor, under one label.
        found |= {number: found[number - 1] for number in run if number not in found and number - 1 in found}
    return found


def _runs_of_lone_dates(page: Page, by_line: dict[int, list[Mention]]) -> list[list[int]]:
    """A line such as "TBA" or "Mid-October" counts as one, or its label would go to a neighbour."""
    runs: list[list[int]] = []
    for number, line in enumerate(page.lines):
        if number in by_line:
            start, end = by_line[number][0].extent
            rest = page.text[line.start : start] + page.text[end : line.end]
            is_lone = len(by_line[number]) == 1 and is_filler(rest)
        else:
            is_lone = bool(_VAGUE_DATE.fullmatch(line.text))
        if is_lone and runs and number - runs[-1][-1] <= 3:
            runs[-1].append(number)
        elif is_lone:
            runs.append([number])
    return runs
