"""Netscape's bookmark file, which every browser and most services write, each in its own dialect."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TextIO

from companion.formats.exports import markup, values
from companion.formats.exports.markup import unescape
from companion.formats.exports.source import CUT_OFF, Export, Reading, Source
from store.records import Bookmark, Folder

_SIGNS = re.compile(
    r"<!doctype\s+netscape-bookmark|<dt>\s*<(?:a|h3)\s[^<>]{0,4000}\badd_date\s*=|\A<d[lt]>[\s<>pdt]{0,99}<(?:a|h3)\b",
    re.IGNORECASE,
)
# Only these give the file its structure. A list's tag counts where another tag follows it, not within a note.
_MARK = re.compile(
    rf"<(?:dt(?:\s[^<>]*+)?>\s*+<(a|h3)(?=[\s>])({markup.ATTRIBUTES})(>?)"
    r"|(/?dl|hr)(?:[\s/][^<>]*+)?>(?=\s*+(?:<|\Z)|[ \t]*+\n))",
    re.IGNORECASE,
)
_TITLE_END = re.compile(r"</(?:a|h3)\s*>", re.IGNORECASE)
_NOTE_START = re.compile(r"<dd>", re.IGNORECASE)
_CLOSING_TAGS = ("</dd>", "</dt>", "<p>", "</p>", "<dt>", "</body>", "</html>")
_PIECE_CHARACTERS = 32 * 1024
_LINKDING_NOTES = re.compile(r"\[/?linkding-notes]")
_LINKDING_ARCHIVED = {"linkding:archived", "linkding:bookmarks.archived"}


class _Place(NamedTuple):
    folder: Folder = ()
    reading_list: bool = False


def read(source: Source) -> Export | None:
    if not (source.head.startswith("<") and _SIGNS.search(source.head)):
        return None
    size = source.count("<DT><A") or source.count("href")
    return Export("Netscape HTML", size, _pages(source.lines(), source.reading))


def _pages(file: TextIO, reading: Reading) -> Iterator[Bookmark]:
    places = [_Place()]
    heading: _Place | None = None
    for mark, content in _marks(file):
        kind = (mark[1] or mark[4]).lower()
        if kind == "a":
            heading = None
            if content is not None and mark[3]:
                yield _bookmark(markup.attributes(mark[2]), content, places[-1], reading)
            else:
                reading.skipped.add(CUT_OFF, mark[0])
        elif kind == "h3":
            heading = _place(markup.attributes(mark[2]), content or "", places[-1])
        elif kind == "dl":
            places.append(heading or places[-1])
            heading = None
        elif kind == "/dl" and len(places) > 1:
            places.pop()
    if len(places) > 1:
        reading.warnings.add("The file ends before its list does, so bookmarks may be missing from it.", "")


def _marks(file: TextIO) -> Iterator[tuple[re.Match[str], str | None]]:
    """Each mark with all that follows it up to the next: None where the file breaks off within that.

    The file is read in pieces: as one string, a single emoji would make all of it take four bytes a letter.
    """
    text = ""
    while piece := file.read(max(_PIECE_CHARACTERS, len(text))) + file.readline():
        text += piece
        if marks := list(_MARK.finditer(text)):
            for mark, following in pairwise(marks):
                yield mark, text[mark.end() : following.start()]
            text = text[marks[-1].start() :]
    if last := _MARK.match(text):
        yield last, _if_whole(text[last.end() :])


def _if_whole(content: str) -> str | None:
    """The file's last entry is whole if its title is closed, and its note's line is ended."""
    ended, _, unended = content.rpartition("\n")
    if ended and unended.lstrip().startswith("<") and not _NOTE_START.search(unended):
        content, unended = ended, ""
    broken_note = unended.strip() and _NOTE_START.search(content)
    return content if _TITLE_END.search(content) and not broken_note else None


def _place(attributes: dict[str, str], content: str, parent: _Place) -> _Place:
    name = unescape(_title_and_note(content)[0]).strip()
    if "unfiled_bookmarks_folder" in attributes or not name:
        return parent
    reading_list = parent.reading_list or attributes.get("id") == "com.apple.ReadingList"
    return _Place(values.below(parent.folder, name), reading_list)


def _bookmark(attributes: dict[str, str], content: str, place: _Place, reading: Reading) -> Bookmark:
    title, note = _title_and_note(content)
    page = Bookmark(
        url=unescape(attributes.get("href", "")),
        title=unescape(title),
        tags=markup.tag_list(attributes.get("tags", "")),
        folders=[place.folder] if place.folder else [],
        added=reading.date(attributes.get("add_date")),
        unread=place.reading_list or attributes.get("toread") == "1",
        archived=attributes.get("archived") == "1",
    )
    description = attributes.get("description")
    if description == "":  # our own writer's sign that the note is the description
        description, note = note, ""
    elif "[linkding-notes]" in note:
        description, note, *_ = _LINKDING_NOTES.split(note)
    page.description, page.notes = unescape(description or ""), unescape(note)
    if not _LINKDING_ARCHIVED.isdisjoint(page.tags):
        page.tags, page.archived = [tag for tag in page.tags if tag not in _LINKDING_ARCHIVED], True
    if attributes.get("data-important") == "true":  # Raindrop
        page.folders.append(values.STARRED)
    return page


def _title_and_note(content: str) -> tuple[str, str]:
    if end := _TITLE_END.search(content):
        title, notes = content[: end.start()], _NOTE_START.split(content[end.end() :])[1:]
    else:
        title, *notes = _NOTE_START.split(content)
    note = "\n".join(notes).strip()
    return title, "\n".join(map(_without_closing_tags, notes)) if "<" in note else note


def _without_closing_tags(note: str) -> str:
    """A browser that saves the file as a page closes every element."""
    note = note.strip()
    for _ in _CLOSING_TAGS:
        if not (note.endswith(">") and note[-7:].lower().endswith(_CLOSING_TAGS)):
            break
        note = note[: note.rindex("<")].rstrip()
    return note
