"""Flat lists in markup: Pocket's and Instapaper's HTML, and Pinboard's and Delicious's XML."""

import re
from collections.abc import Iterator

from companion.formats.exports import markup
from companion.formats.exports.markup import unescape
from companion.formats.exports.source import CUT_OFF, Export, Reading, Source
from store.records import Bookmark

_SERVICE = re.compile(r"<title>\s*(pocket|instapaper):? export|<a\s[^<>]{0,4000}\btime_added=", re.IGNORECASE)
_ITEM = re.compile(
    rf"<h1>([^<]*+)|<li>\s*+<a\b({markup.ATTRIBUTES})>?((?:[^<]++|<(?!/a>|li>))*+)(</a>)?", re.IGNORECASE
)
_POSTS = re.compile(r"<posts[\s>]")
_POST = re.compile(r"""<post\s((?:[^<>"]++|"[^"]*+")*+)(>?)""")


def file_under(page: Bookmark, section: str) -> Bookmark:
    """A read-later service lists unread and archived pages as if those were folders."""
    match section.strip().lower():
        case "unread" | "home":
            page.unread = True
        case "archive" | "read archive":
            page.archived = True
        case _:
            page.folders.append((section,))
    return page


def read_html(source: Source) -> Export | None:
    service = source.head.startswith("<") and _SERVICE.search(source.head)
    if not service:
        return None
    text = source.text()
    return Export(
        f"{(service[1] or 'Pocket').title()} HTML", text.count("<li>"), _links(text, source.reading)
    )


def read_xml(source: Source) -> Export | None:
    if not (source.head.startswith("<") and _POSTS.search(source.head[:1000])):
        return None
    text = source.text()
    return Export("Pinboard or Delicious XML", text.count("<post "), _posts(text, source.reading))


def _links(text: str, reading: Reading) -> Iterator[Bookmark]:
    section = ""
    for item in _ITEM.finditer(text):
        heading, tag, title, closed = item.groups()
        if heading is not None:
            section = unescape(heading)
        elif not closed:
            reading.skipped.add(CUT_OFF, item[0])
        else:
            attributes = markup.attributes(tag)
            page = Bookmark(
                url=unescape(attributes.get("href", "")),
                title=unescape(title),
                tags=markup.tag_list(attributes.get("tags", "")),
                added=reading.date(attributes.get("time_added")),
            )
            yield file_under(page, section)


def _posts(text: str, reading: Reading) -> Iterator[Bookmark]:
    for post in _POST.finditer(text):
        if not post[2]:
            reading.skipped.add(CUT_OFF, post[0])
            continue
        escaped = markup.attributes(post[1].replace("\n", "&#10;"))
        attributes = {name: unescape(value) for name, value in escaped.items()}
        yield Bookmark(
            url=attributes.get("href", ""),
            title=attributes.get("description", ""),
            notes=attributes.get("extended", ""),
            tags=attributes.get("tag", "").split(),
            added=reading.date(attributes.get("time")),
            unread=attributes.get("toread") == "yes",
        )
