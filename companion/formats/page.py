"""Reads a web page: its main text and what it says of itself."""

import re
import warnings
from dataclasses import dataclass, field

from companion import limits
from companion.methods.addresses import paper_named
from store.records import Bookmark

LONGEST_TEXT = limits.PAGE_BYTES // 5
"""So many characters, in any script, leave room for a title and notes within the limit for a page."""

_LONGEST_HEADING = LONGEST_TEXT // 10
_HTML_TAG = re.compile(r"<html[\s>]", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")
_CITATIONS = ("citation_doi", "citation_arxiv_id")
_BLOCKS = (
    *("p", "div", "br", "li", "dt", "dd", "tr", "pre", "blockquote", "figcaption", "section", "article"),
    *("h1", "h2", "h3", "h4", "h5", "h6"),
)
_UNSEEN = ("script", "style", "template", "title")


@dataclass(frozen=True, kw_only=True)
class PageContent:
    title: str = ""
    description: str = ""
    text: str = ""
    papers: list[str] = field(default_factory=list)

    def bookmark(self, url: str = "") -> Bookmark:
        return Bookmark(
            url=url, title=self.title, description=self.description, text=self.text, papers=self.papers
        )


# trafilatura tries an optional import that warns the user about a proxy library, which Kinmark never uses.
warnings.filterwarnings("ignore", "SOCKS support in urllib3")


def read_html(html: str) -> PageContent:
    import trafilatura  # takes a third of a second to import

    html = _NOT_TEXT.sub(" ", html)
    tree = trafilatura.load_html(html if _HTML_TAG.search(html) else f"<html><body>{html}</body></html>")
    if tree is None:
        return PageContent()
    meta = {
        (tag.get("name") or tag.get("property") or "").lower(): tag.get("content") or ""
        for tag in tree.iter("meta")
    }
    title = tree.xpath("string(//title[not(ancestor::svg)])", smart_strings=False).strip()
    # libxml2 gives up on a tree at one very long text, or at 256 levels, as where tags are never closed.
    if tree.getroottree().parser.error_log.filter_from_fatals():
        text = article_text(html)
    else:
        text = trafilatura.extract(tree, include_comments=False) or trafilatura.html2txt(tree)
    return PageContent(
        title=(title or meta.get("og:title", ""))[:_LONGEST_HEADING],
        description=(meta.get("description") or meta.get("og:description", ""))[:_LONGEST_HEADING],
        papers=[paper for name in _CITATIONS if (paper := paper_named(meta.get(name, "")))],
        text=text[:LONGEST_TEXT],
    )


def article_text(html: str) -> str:
    """All the text, a line to a block: for an article that a read-later service has already cut out."""
    from lxml import etree

    parser = etree.HTMLParser(target=_Lines(), encoding="utf8", huge_tree=True)
    parser.feed(html.encode(errors="replace") or b" ")
    text: str = parser.close()
    return text[:LONGEST_TEXT]


class _Lines:
    """A parser target. It builds no tree, so it knows no limit of depth."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._unseen = 0

    def start(self, tag: str, _: object) -> None:
        self._pass(tag, 1)

    def end(self, tag: str) -> None:
        self._pass(tag, -1)

    def data(self, text: str) -> None:
        if not self._unseen:
            self._pieces.append(text.replace("\n", " "))

    def close(self) -> str:
        lines = (" ".join(line.split()) for line in "".join(self._pieces).split("\n"))
        return "\n".join(filter(None, lines))

    def _pass(self, tag: str, step: int) -> None:
        self._unseen += step if tag in _UNSEEN else 0
        self._pieces.append("\n" if tag in _BLOCKS else " " if tag in ("td", "th") else "")
