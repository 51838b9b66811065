"""Linkwarden and Karakeep, whose JSON lists folders apart, each with its parent's id."""

from typing import Any

from companion.errors import KinmarkError
from companion.formats.exports import values
from companion.formats.exports.source import Export, Source
from companion.formats.exports.values import Record, items, record, text
from store.records import Bookmark, Folder

_LINKWARDEN_UNFILED: Folder = ("Unorganized",)


def read_linkwarden(document: Any, source: Source) -> Export | None:
    if not (isinstance(document, dict) and isinstance(document.get("collections"), list)):
        return None
    collections = list(map(record, document["collections"]))
    by_id = {text(each.get("id")): each for each in collections}
    pinned = {text(record(link).get("url")) for link in items(document.get("pinnedLinks"))}

    def bookmark(filed: tuple[object, Folder]) -> Bookmark:
        link, folder = record(filed[0]), filed[1]
        url = text(link.get("url"))
        return Bookmark(
            url=url,
            title=text(link.get("name")),
            description=text(link.get("description")),
            tags=values.tags(link.get("tags")),
            folders=[() if folder == _LINKWARDEN_UNFILED else folder, *values.starred(url in pinned)],
            added=source.reading.date(link.get("importDate") or link.get("createdAt")),
            text=text(link.get("textContent")),
        )

    paths = [_path(each, by_id) for each in collections]
    links = [
        (link, path)
        for each, path in zip(collections, paths, strict=True)
        for link in items(each.get("links"))
    ]
    return Export("Linkwarden JSON", len(links), source.reading.each(links, bookmark))


def read_karakeep(document: Any, source: Source) -> Export | None:
    entries = document.get("bookmarks") if isinstance(document, dict) else None
    if not (isinstance(entries, list) and all(isinstance(e, dict) and "content" in e for e in entries[:1])):
        return None
    by_id = {text(each.get("id")): each for each in map(record, items(document.get("lists")))}
    paths = {id_: _path(each, by_id) for id_, each in by_id.items()}

    def bookmark(value: object) -> Bookmark:
        entry = record(value)
        content = record(entry.get("content"))
        if content.get("type") != "link":
            raise KinmarkError("It is a note or a file, with no address.")
        return Bookmark(
            url=text(content.get("url")),
            title=text(entry.get("title") or content.get("title")),
            description=text(content.get("description")),
            notes=text(entry.get("note")),
            tags=values.tags(entry.get("tags")),
            folders=[paths.get(text(id_), ()) for id_ in items(entry.get("lists"))]
            + values.starred(entry.get("favourited")),
            added=source.reading.date(entry.get("createdAt")),
            archived=values.flag(entry.get("archived")),
        )

    return Export("Karakeep JSON", len(entries), source.reading.each(entries, bookmark))


def _path(folder: Record, by_id: dict[str, Record]) -> Folder:
    """A circle of parents ends where it closes."""
    upward: Folder = (text(folder.get("name")),)
    seen = {"", text(folder.get("id"))}
    while (parent := text(folder.get("parentId"))) in by_id and parent not in seen:
        seen.add(parent)
        folder = by_id[parent]
        upward = values.below(upward, text(folder.get("name")))
    return upward[::-1]
