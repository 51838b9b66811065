"""Reads other programs' exports, and our own. A file's format is told by its content, never by its name."""

import json
import posixpath
import re
from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Any

from companion.errors import KinmarkError, TooLargeError
from companion.formats.exports import (
    address_list,
    archives,
    browsers,
    link_lists,
    managers,
    native,
    netscape,
    services,
    spreadsheets,
)
from companion.formats.exports.source import Export, Reading, Source

FORMATS = (
    "a browser's or a service's HTML export",
    "Chrome's and Firefox's JSON and jsonlz4",
    *("Pinboard", "Delicious", "Pocket", "Raindrop", "Instapaper", "Diigo", "Wallabag", "Omnivore"),
    *("Linkwarden", "Karakeep", "JSON Lines", "a list of addresses", "any CSV with an address column"),
)
_JSON_READERS: tuple[Callable[[Any, Source], Export | None], ...] = (
    browsers.read_chrome,
    browsers.read_firefox,
    managers.read_linkwarden,
    managers.read_karakeep,
    services.read,
    native.read_list,
)
_JSON_START = re.compile(r'(?:(?://|#)[^\n]*+\s++)*+(?:\{(?!\\rtf)|\[\s*(?:[{\]"]|$))')
# Omnivore's articles and highlights, which its reader takes with their bookmarks.
_ATTACHMENT = re.compile(r"(?:^|/)(?:content|highlights)/[^/]+\.(?:html|pdf|md)$")


def read_export(data: bytes, reading: Reading) -> Export:
    """Raises `KinmarkError` for a file that cannot be imported. Its message calls the file "it"."""
    archives.check_size(len(data))
    if archives.is_zip(data):
        export = _read_zip(archives.Zip(data), reading)
    elif (source := Source(archives.unpacked(data), reading)).head:
        export = _read_file(source)
    else:
        # JSON Lines has no heading, so this is what an empty library exports.
        reading.warnings.add("The file is empty; if it should not be, export or download it again.", "")
        export = Export("empty", 0, ())
    if export is None:
        known = f"{', '.join(FORMATS[:-1])} and {FORMATS[-1]}"
        raise KinmarkError(f"It is not an export that Kinmark knows; Kinmark reads {known}.")
    return export


def _read_file(source: Source) -> Export | None:
    export = _told_by_content(source)
    if export and not source.encoding.startswith("utf") and not source.data.isascii():
        advice = (
            "It is not UTF-8, or holds a broken character, so it was read in the encoding below; "
            "if letters look wrong, undo the import and import a copy that is saved as UTF-8."
        )
        source.reading.warnings.add(advice, source.encoding)
    return export


def _told_by_content(source: Source) -> Export | None:
    if export := native.read_lines(source):
        return export
    if _JSON_START.match(source.head):
        return _read_json(source)
    readers = netscape.read, link_lists.read_html, link_lists.read_xml, spreadsheets.read, address_list.read
    return next(filter(None, (read(source) for read in readers)), None)


def _read_json(source: Source) -> Export | None:
    try:
        document = json.loads(source.text(), strict=False)
        return next(filter(None, (read(document, source) for read in _JSON_READERS)), None)
    except RecursionError:
        raise TooLargeError("It is nested far deeper than the limit for folders.") from None
    except ValueError as error:
        raise KinmarkError(f"Its JSON is damaged or cut short ({error}).") from None


def _read_zip(archive: archives.Zip, reading: Reading) -> Export | None:
    if "xl/workbook.xml" in archive.names or "content.xml" in archive.names:
        raise KinmarkError("It is a spreadsheet's or a document's own file; save it as CSV and import that.")

    def beside(folder: str, path: str) -> bytes:
        return archive.read(posixpath.join(folder, path))

    exports: list[Export] = []
    failures: list[KinmarkError] = []
    # What lies in a subfolder, such as Pocket's highlights, adds to the lists above it.
    for name in sorted(archive.names, key=lambda name: name.count("/")):
        if _ATTACHMENT.search(name):
            continue
        source = Source(archive.read(name), reading, partial(beside, posixpath.dirname(name)))
        try:
            export = _read_file(source)
        except KinmarkError as error:
            failures.append(error)
            reading.warnings.add("A file in the zip could not be read.", f"{name}: {error}")
            continue
        if export is None:
            reading.warnings.add("A file in the zip is no export, and was left out.", name)
        else:
            exports.append(export)
    if failures and not exports:
        raise failures[0]
    if not exports:
        return None
    formats = ", ".join(dict.fromkeys(export.format for export in exports))
    pages = chain.from_iterable(export.pages for export in exports)
    return Export(f"{formats} in a zip", sum(export.size for export in exports), pages)
