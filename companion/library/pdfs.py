"""Saves a PDF that the browser has open, so that a paper behind a login gets its text."""

import re
from dataclasses import replace
from urllib.parse import unquote

from companion.formats.pdf import read_pdf
from companion.library.core import Library
from companion.library.saving import save
from companion.library.tidying import one_line
from companion.library.writing import Revision, write
from store.database import writing
from store.records import Bookmark


def save_pdf(library: Library, url: str, data: bytes) -> Bookmark:
    content = read_pdf(data)
    with writing(library.db):
        saved = save(library, content.bookmark(url))
        title = one_line(content.title)
        if not title or title == saved.title or not _is_file_name(saved.title, saved.url):
            return saved
        titled = replace(saved, title=title)
        write(library.db, [Revision(saved, titled)])
        return titled


def _is_file_name(title: str, url: str) -> bool:
    """Browsers title a PDF's tab with the end of its address."""
    return (
        title.lower().endswith(".pdf")
        or unquote(re.split("[?#]", url)[0]).endswith(f"/{title}")
        or title == url
    )
