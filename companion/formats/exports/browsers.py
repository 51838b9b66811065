"""The JSON trees of Chrome's `Bookmarks` file and of Firefox's backups.

The roots that hold whatever was not filed are no folders here, as in the browsers' own HTML.
"""

from collections.abc import Callable, Iterator
from typing import Any

from companion.formats.exports import values
from companion.formats.exports.source import Export, Reading, Source
from companion.formats.exports.values import Record, text
from store.records import Bookmark, Folder

Filed = tuple[Record, Folder]
# Firefox's backups call these "toolbar" and "mobile"; its HTML and its windows name them so.
_FIREFOX_ROOTS = {"toolbar": "Bookmarks Toolbar", "mobile": "Mobile Bookmarks"}
_FIREFOX_UNFILED = ("placesRoot", "bookmarksMenuFolder", "unfiledBookmarksFolder")


def read_chrome(document: Any, source: Source) -> Export | None:
    if not (isinstance(document, dict) and isinstance(roots := document.get("roots"), dict)):
        return None

    def name(node: Record) -> str:
        return "" if node is roots.get("other") else text(node.get("name"))

    def bookmark(filed: Filed) -> Bookmark:
        node, folder = filed
        added = source.reading.date(node.get("date_added"))
        return Bookmark(url=text(node["url"]), title=text(node.get("name")), folders=[folder], added=added)

    links = [filed for root in roots.values() for filed in _walk(root, (), name) if "url" in filed[0]]
    return Export("Chrome JSON", len(links), source.reading.each(links, bookmark))


def read_firefox(document: Any, source: Source) -> Export | None:
    if not (isinstance(document, dict) and document.get("type") == "text/x-moz-place-container"):
        return None
    links: list[Filed] = []
    tags: dict[str, list[str]] = {}
    for root in values.items(document.get("children")):
        found = [filed for filed in _walk(root, (), _firefox_name) if "uri" in filed[0]]
        # Old backups list each tag as a folder under a root of their own.
        if found and root.get("root") == "tagsFolder":
            for node, folder in found:
                tags.setdefault(text(node["uri"]), []).extend(folder[-1:])
        else:
            links += found
    pages = source.reading.each(links, lambda filed: _firefox_bookmark(*filed, tags, source.reading))
    return Export("Firefox JSON", len(links), pages)


def _walk(node: object, folder: Folder, name_of: Callable[[Record], str]) -> Iterator[Filed]:
    if not isinstance(node, dict):
        return
    yield node, folder
    if children := values.items(node.get("children")):
        inner = values.below(folder, name) if (name := name_of(node)) else folder
        for child in children:
            yield from _walk(child, inner, name_of)


def _firefox_name(node: Record) -> str:
    title, root = text(node.get("title")), node.get("root")
    return "" if root in _FIREFOX_UNFILED else _FIREFOX_ROOTS.get(title, title) if root else title


def _firefox_bookmark(node: Record, folder: Folder, tags: dict[str, list[str]], reading: Reading) -> Bookmark:
    url = text(node["uri"])
    annotations = map(values.record, values.items(node.get("annos")))
    return Bookmark(
        url=url,
        title=text(node.get("title")),
        notes=values.paragraphs(
            each.get("value") for each in annotations if each.get("name") == "bookmarkProperties/description"
        ),
        tags=values.tags(node.get("tags")) + tags.get(url, []),
        folders=[folder],
        added=reading.date(node.get("dateAdded")),
    )
