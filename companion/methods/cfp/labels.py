"""Finds the words that a page gives each date, wherever its layout puts them, and says what they mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from companion.methods.cfp.language import labels as words
from companion.methods.cfp.mentions import Mention, is_filler
from companion.methods.cfp.page import Line, Page

_KINDS = {kind: re.compile(pattern) for kind, pattern in words.KINDS.items()}
_TRACKS = {track: re.compile(pattern) for track, pattern in words.TRACKS.items()}
_SENTENCE_END = re.compile(r"(?<![A-Z])(?<!\b[ap]\.m)(?<!\.\.)[.!?] (?=[A-Z(])|[。;]|(?<=다)\. ")
_REACH = 200
_LONGEST_LABEL = 110
_LONGEST_SECTION_NAME = 60
_SECTION_LINES = 14


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    place: str
    """Where it stands: `before`, `after`, `above`, `below`, `column` or `prose`."""
    kind: str
    """A key of `language.labels.KINDS`, or empty."""
    track: str | None
    round_name: str | None
    section: str
    extended: bool


def kinds_in(text: str) -> list[str]:
    lowered = text.lower()
    return [kind for kind, pattern in _KINDS.items() if pattern.search(lowered)]


def track_in(text: str) -> str | None:
    lowered = text.lower()
    track = next((track for track, pattern in _TRACKS.items() if pattern.search(lowered)), None)
    is_main = track in ("Short papers", "Posters and demos", "Industry") and re.search(
        words.MAIN_TRACK, lowered
    )
    return None if is_main else track


def find_labels(page: Page, mentions: Sequence[Mention]) -> list[Label]:
    by_line = {number: list(on_line) for number, on_line in groupby(mentions, lambda each: each.line)}
    detached = _detached_labels(page, by_line)
    labelling = {source for source, _ in detached.values()}
    labels, section, section_line, header = [], "", 0, list[str]()
    for number, line in enumerate(page.lines):
        if number not in by_line:
            header = line.text.split("|") if "|" in line.text else []
            if number not in labelling and (line.heading or len(line.text) <= _LONGEST_SECTION_NAME):
                section, section_line = line.text[:_REACH], number
            continue
        section = section if number - section_line <= _SECTION_LINES else ""
        on_line = by_line[number]
        if number in detached:
            source, place = detached[number]
            found = [(page.lines[source].text, place)] * len(on_line)
        else:
            found = _in_columns(line, on_line, header) or _on_line(page, line, on_line)
        for mention, (text, place) in zip(on_line, found, strict=True):
            labels.append(_label(text, place, "" if place == "prose" else section, mention))
    return labels


def _label(text: str, place: str, section: str, mention: Mention) -> Label:
    text = " ".join(text.replace("|", " ").split())
    lowered = text.lower()
    # What is in brackets is a remark: "Submission (no separate abstract deadline)".
    kinds = kinds_in(re.sub(r"\([^()]*\)", "", text)) or kinds_in(text)
    if kinds[:1] == ["opening"] and (mention.first != mention.last or "event" in kinds[1:2]):
        kinds = kinds[1:]
    if kinds[:2] == ["abstract", "paper"] and re.search(
        r"full.paper|papers? (?:and|or|&) |(?:and|or|&|/) ?papers?", lowered
    ):
        kinds = kinds if "title" in lowered else kinds[1:]
    named = re.search(words.ROUND, lowered) or re.search(words.ROUND, section.lower())
    return Label(
        text=text.strip(" :-–—,.*=>"),
        place=place,
        kind=kinds[0] if kinds else "",
        track=track_in(text) or (None if re.search(words.MAIN_TRACK, lowered) else track_in(section)),
        round_name=named[0] if named else None,
        section=section,
        extended=bool(mention.replaces or re.search(words.EXTENDED, lowered)),
    )


def _on_line(page: Page, line: Line, mentions: Sequence[Mention]) -> list[tuple[str, str]]:
    edges = [line.start, *(edge for each in mentions for edge in each.extent), line.end]
    gaps = [page.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    dates_lead = is_filler(gaps[0][-_REACH:])
    found = []
    for number in range(len(mentions)):
        before = _SENTENCE_END.split(gaps[number][-_REACH:])[-1]
        after = _SENTENCE_END.split(gaps[number + 1][:_REACH])[0]
        is_prose = len(before) + len(after) > _LONGEST_LABEL or (
            before != gaps[number] or re.search(r"\b(?:is|are|be|been|will)\b", before)
        )
        if dates_lead and not (number and is_prose):
            found.append((after, "after"))
        elif "|" in before and not is_filler(cell := before.rstrip("| ").rpartition("|")[2]) and number:
            found.append((cell, "before"))
        elif is_prose:
            found.append((before if kinds_in(before) else f"{before} {after}", "prose"))
        else:
            is_last = number == len(mentions) - 1
            remark = after if is_last and (len(after) < 40 or not kinds_in(before)) else ""
            found.append((f"{before} {remark}", "before"))
    return found


def _in_columns(line: Line, mentions: Sequence[Mention], header: list[str]) -> list[tuple[str, str]]:
    """A table's row under a header that names kinds, tracks or rounds."""
    if len(header) < 2 or len(line.text) > 5 * _REACH or line.text.count("|") != len(header) - 1:
        return []
    columns = [line.text.count("|", 0, each.extent[0] - line.start) for each in mentions]
    cells = line.text.split("|")
    row = " ".join(cell for column, cell in enumerate(cells) if column not in columns)
    if len(set(columns)) == 1 and kinds_in(row):
        return []
    return [
        (
            f"{row} ({header[column].strip()})" if kinds_in(row) else f"{header[column]} ({row.strip()})",
            "column",
        )
        for column in columns
    ]


def _detached_labels(page: Page, by_line: dict[int, list[Mention]]) -> dict[int, tuple[int, str]]:
    """For lines that hold only a date, the line that labels each. A run of them is labelled all on one side."""

    def says(number: int) -> float:
        if number in by_line or not 0 <= number < len(page.lines):
            return 0
        text = page.lines[number].text
        if len(text) > _LONGEST_LABEL or not (kinds := kinds_in(text)):
            return 0
        if re.fullmatch(rf"(?:\W|{words.SCHEDULE}|and)+", text.lower()):
            return 0
        return (0.6 if kinds[0] == "event" else 1) + 0.5 * text.endswith(":")

    runs: list[list[int]] = []
    for number, mentions in by_line.items():
        line = page.lines[number]
        rest = page.text[line.start : mentions[0].extent[0]] + page.text[mentions[0].extent[1] : line.end]
        if len(mentions) == 1 and is_filler(rest):
            if runs and number - runs[-1][-1] <= 3:
                runs[-1].append(number)
            else:
                runs.append([number])
    found = {}
    for run in runs:
        above, below = (sum(says(number + step) for number in run) for step in (-1, 1))
        step, place = (1, "below") if below > above + 0.45 * (len(run) == 1) else (-1, "above")
        for number in run:
            source = number + step
            if 0 <= source < len(page.lines) and source not in by_line:
                if len(page.lines[source].text) <= _REACH:
                    found[number] = source, place
    return found
