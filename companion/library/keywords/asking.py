"""Answers a request for one page's keywords: a saved page, one that is given, or one that is fetched."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.errors import ConflictError, KinmarkError
from companion.formats import pdf
from companion.formats.decoding import decode
from companion.formats.page import PageContent, read_html
from companion.library import lookup
from companion.library.core import Library
from companion.library.fetching import fetch_page
from companion.library.keywords.extraction import KEYWORDS, KeywordMethod, keywords_from
from companion.library.keywords.stored import reading_of, stored_keywords
from companion.limits import check_page_size
from companion.methods.keywords.graph import WordGraph, page_graph
from companion.methods.keywords.modifiers import modifier_keywords
from companion.methods.keywords.reading import Reading
from store.records import Bookmark


@dataclass(frozen=True)
class PageKeywords:
    keywords: list[str]
    """Best first."""
    graph: WordGraph
    language: str
    """An ISO 639-1 code, or `und`."""


def given_or_saved(library: Library, page: Bookmark) -> Bookmark:
    """An address with nothing else stands for the page saved there."""
    only_an_address = page.url and not (page.title or page.description or page.text)
    return lookup.page_at(library, page.url) if only_an_address else page


def extract(
    library: Library, page: Bookmark, *, method: KeywordMethod | None = None, limit: int | None = None
) -> PageKeywords:
    """With no limit, the default method gives ten and the paper's all that are above its mean."""
    page = given_or_saved(library, page)
    read = reading_of(library, page)
    if method == "modifiers":
        keywords = _by_modifiers(library, read)[:limit]
    elif (limit or KEYWORDS) <= KEYWORDS and (stored := stored_keywords(library, [page.id]).get(page.id)):
        keywords = stored[:limit]
    else:
        keywords = keywords_from(library, read, limit=limit or KEYWORDS, meaning=bool(page.text))
    return PageKeywords(keywords, page_graph(read.tokens, keywords), read.language)


def fetched(url: str, *, allow_hosts: Iterable[str] = ()) -> Bookmark:
    """The page as it is on the web now. Nothing is stored."""
    page = fetch_page(url, allow_hosts=allow_hosts)
    return _as_page(page.content, page.url)


def page_in(file: bytes) -> Bookmark:
    """The page that a file of HTML, text or PDF holds."""
    if pdf.is_pdf(file):
        return _as_page(pdf.read_pdf(file))
    check_page_size(file)
    text = decode(file)
    if "\0" in text:
        raise KinmarkError("The file is not a web page, a text or a PDF.")
    return _as_page(read_html(text) if text.lstrip().startswith("<") else PageContent(text=text.strip()))


def _as_page(content: PageContent, url: str = "") -> Bookmark:
    if not (content.title or content.description or content.text):
        raise KinmarkError("There is no text to read in it.")
    return content.bookmark(url)


def _by_modifiers(library: Library, read: Reading) -> list[str]:
    if read.tokens and not read.parsed:
        if not library.models.has("parser"):
            raise ConflictError("The modifier method needs the English parser; `kinmark index` gets it.")
        raise KinmarkError("The modifier method reads only English; the default method reads any language.")
    return list(modifier_keywords(read.tokens).values())
