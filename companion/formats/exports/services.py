"""The services that export a JSON list with one record to a bookmark."""

from collections.abc import Callable
from typing import Any, NamedTuple

from companion.errors import KinmarkError
from companion.formats import pdf
from companion.formats.decoding import decode
from companion.formats.exports import values
from companion.formats.exports.source import Export, Source
from companion.formats.exports.values import Record, flag, text
from companion.formats.page import article_text
from store.records import Bookmark

SAMPLE = 20
_WALLABAG_FAILED = "wallabag can't retrieve contents for this article"


def _pinboard(entry: Record, source: Source) -> Bookmark:
    return Bookmark(
        url=text(entry.get("href")),
        title=text(entry.get("description") or ""),  # false, where there is none
        notes=text(entry.get("extended") or ""),
        tags=values.tags(entry.get("tags"), None),
        added=source.reading.date(entry.get("time")),
        unread=flag(entry.get("toread")),
    )


def _delicious(entry: Record, source: Source) -> Bookmark:
    return Bookmark(
        url=text(entry.get("url")),
        title=text(entry.get("title")),
        notes=text(entry.get("description")),
        tags=values.tags(entry.get("tags")),
        added=source.reading.date(entry.get("created")),
    )


def _wallabag(entry: Record, source: Source) -> Bookmark:
    archived = flag(entry.get("is_archived") or entry.get("is_read"))
    annotations = map(values.record, values.items(entry.get("annotations")))
    content = text(entry.get("content"))
    return Bookmark(
        url=text(entry.get("url")),
        title=text(entry.get("title")),
        notes=values.paragraphs(each.get(part) for each in annotations for part in ("quote", "text")),
        tags=values.tags(entry.get("tags")),
        folders=values.starred(entry.get("is_starred") or entry.get("is_fav")),
        added=source.reading.date(entry.get("created_at")),
        text="" if content.startswith(_WALLABAG_FAILED) else article_text(content),
        unread=not archived,
        archived=archived,
    )


def _omnivore(entry: Record, source: Source) -> Bookmark:
    """In its zip, the articles and the highlights lie in folders beside the list."""
    slug = text(entry.get("slug"))
    archived = text(entry.get("state")).lower() == "archived"
    page = Bookmark(
        url=text(entry.get("url")),
        title=text(entry.get("title")),
        description=text(entry.get("description")),
        notes=decode(source.beside(f"highlights/{slug}.md")),
        tags=values.tags(entry.get("labels")),
        added=source.reading.date(entry.get("savedAt")),
        text=article_text(decode(source.beside(f"content/{slug}.html"))),
        unread=not archived and entry.get("readingProgress") != 100,
        archived=archived,
    )
    if paper := source.beside(f"content/{slug}.pdf"):
        try:
            page.text = pdf.read_pdf(paper).text
        except KinmarkError as error:
            source.reading.warnings.add(str(error), page.url)
    return page


def _pocket_highlights(entry: Record, source: Source) -> Bookmark:
    quotes = (values.record(each).get("quote") for each in values.items(entry.get("highlights")))
    return Bookmark(
        url=text(entry.get("url")), title=text(entry.get("title")), notes=values.paragraphs(quotes)
    )


class _Service(NamedTuple):
    name: str
    signs: tuple[str, ...]
    """Any of these keys tells its records from those of the services below it."""
    convert: Callable[[Record, Source], Bookmark]


_SERVICES = (
    _Service("Pinboard JSON", ("href",), _pinboard),
    _Service("Wallabag JSON", ("is_archived", "is_read", "is_starred"), _wallabag),
    _Service("Omnivore JSON", ("savedAt", "slug"), _omnivore),
    _Service("Delicious JSON", ("others", "owner", "created"), _delicious),
    _Service("Pocket highlights", ("highlights",), _pocket_highlights),
)


def read(document: Any, source: Source) -> Export | None:
    if not isinstance(document, list):
        return None
    keys = {key for entry in document[:SAMPLE] if isinstance(entry, dict) for key in entry}
    service = next((each for each in _SERVICES if not keys.isdisjoint(each.signs)), None)
    if service is None or keys.isdisjoint({"url", "href"}):
        return None
    pages = source.reading.each(document, lambda entry: service.convert(values.record(entry), source))
    return Export(service.name, len(document), pages)
