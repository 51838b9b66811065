"""Reads calls for papers, with the shipped model or with the one that the user's corrections taught."""

import re
import threading
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from companion.errors import KinmarkError
from companion.formats import pdf
from companion.library.core import Library
from companion.limits import check_page_size
from companion.methods.cfp.call import Call, Method

if TYPE_CHECKING:
    from companion.methods.cfp.model import Model

LEARNT_MODEL = "calls.model"
_MARKUP = re.compile(r"<(?:!doctype html|html|body|h[1-6]|div|p|table|ul|br)\b[^<>@]{0,200}>", re.IGNORECASE)


@dataclass(frozen=True)
class Training:
    pages: int
    """That have corrections."""
    right_before: int
    right_after: int
    fields: int


def extract(
    library: Library,
    *,
    html: str | None = None,
    text: str | None = None,
    url: str | None = None,
    method: Method | None = None,
) -> Call:
    from companion.methods.cfp import extractor

    read = text_read(html=html, text=text)
    return extractor.extract(read, library.cached(_Models).current(), url=url or "", method=method)


def text_read(*, html: str | None = None, text: str | None = None) -> str:
    """The page as the extractor reads it: text that keeps its headings, tables and struck-out words."""
    from companion.formats.layout import layout_text

    check_page_size(html or text or "")
    return layout_text(html) if html else text or ""


def text_of_file(content: bytes) -> str:
    """The same for a web page, a text, a mail or a PDF, told apart by content."""
    from companion.formats import decoding, mail

    if pdf.is_pdf(content):
        if not (text := pdf.read_pdf(content).text):
            raise KinmarkError("The PDF has no text; it may be a scan.")
        return text
    check_page_size(content)
    if mail.is_mail(content):
        return mail.mail_text(content)
    text = decoding.decode(content)
    if "\0" in text:
        raise KinmarkError("The file is not a web page, a text, a mail (.eml) or a PDF.")
    if not text.strip():
        raise KinmarkError("The file is empty.")
    # A plain text may have a stray tag, and would lose its lines if it were read as a page.
    is_page = len(_MARKUP.findall(text)) >= (1 if text.lstrip().startswith("<") else 3)
    return text_read(html=text) if is_page else text


def text_at(url: str, *, allow_hosts: Iterable[str] = ()) -> str:
    from companion.library.fetching import fetch_page

    fetched = fetch_page(url, allow_hosts=allow_hosts)
    return text_read(html=fetched.html, text=fetched.content.text)


def train(library: Library) -> Training:
    """Learn from every correction, starting each time from the shipped model."""
    from companion.library.deadlines import corrected_examples
    from companion.methods.cfp import model, training

    if not (corrected := corrected_examples(library)):
        raise KinmarkError("There are no corrections to learn from; correct a tracked call first.")
    learnt = training.adapt(model.shipped(), [training.example(*each) for each in corrected])
    body = learnt.to_json().encode()
    path = library.home / LEARNT_MODEL
    with library.lock("calls"):
        draft = path.with_suffix(".draft")
        draft.write_bytes(_seal(body) + b"\n" + body)
        draft.replace(path)
    before, after = (training.fields_right(each, corrected) for each in (model.shipped(), learnt))
    return Training(len(corrected), sum(before), sum(after), len(after))


def forget_training(library: Library) -> None:
    """Go back to the shipped model. The corrections stay."""
    (library.home / LEARNT_MODEL).unlink(missing_ok=True)


def _seal(body: bytes) -> bytes:
    """Fails to match once the file is damaged, or an upgrade has changed the model that it grew from."""
    from companion.methods.cfp.model import shipped_json

    return b"%08x" % zlib.crc32(body, zlib.crc32(shipped_json()))


class _Models:
    """Follows the learnt model's file, which another process may write."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._lock = threading.Lock()
        self._loaded: tuple[tuple[int, int], Model] | None = None

    def current(self) -> "Model":
        from companion.methods.cfp.model import shipped

        with self._lock:
            try:
                return self._learnt(self._library.home / LEARNT_MODEL)
            except FileNotFoundError:
                return shipped()

    def _learnt(self, path: Path) -> "Model":
        from companion.methods.cfp.model import Model

        status = path.stat()
        stamp = status.st_mtime_ns, status.st_size
        if not self._loaded or self._loaded[0] != stamp:
            seal, _, body = path.read_bytes().partition(b"\n")
            if seal != _seal(body):
                self._learn_again()
                return self._learnt(path)
            self._loaded = stamp, Model.from_json(body)
        return self._loaded[1]

    def _learn_again(self) -> None:
        try:
            train(self._library)
        except KinmarkError:
            forget_training(self._library)
