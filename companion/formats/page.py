"""Reads a web page: its main text and what it says of itself."""

import re
import warnings
from dataclasses import dataclass, field

from companion import limits
from companion.methods.addresses import paper_named

LONGEST_TEXT = limits.PAGE_BYTES // 5
"""So many characters, in any script, leave room for a title and notes within the limit for a page."""

_HTML_TAG = re.compile(r"<html[\s>]", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")
_CITATIONS = ("citation_doi", "citation_arxiv_id")
_BLOCKS = (
    *("p", "div", "br", "li", "dt", "dd", "tr", "pre", "blockquote", "figcaption", "section", "article"),
    *("h1", "h2", "h3", "h4", "h5", "h6"),
)


@dataclass(frozen=True, kw_only=True)
class PageContent:
    title: str = ""
    description: str = ""
    text: str = ""
    papers: list[str] = field(default_factory=list)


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
    return PageContent(
        title=tree.xpath("string(//title[not(ancestor::svg)])", smart_strings=False).strip()
        or meta.get("og:title", ""),
        description=meta.get("description") or meta.get("og:description", ""),
        papers=[paper for name in _CITATIONS if (paper := paper_named(meta.get(name, "")))],
        text=trafilatura.extract(tree, include_comments=False) or trafilatura.html2txt(tree),
    )


def article_text(html: str) -> str:
    """All the text of an article that a read-later service has already cut out, a line to a block."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf8", remove_comments=True, remove_pis=True)
    tree = etree.fromstring(html.encode(errors="replace"), parser)
    if tree is None:
        return ""
    etree.strip_elements(tree, "script", "style", "head", with_tail=False)
    pieces: list[str] = []
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        pieces.append("\n" if element.tag in _BLOCKS else " " if element.tag in ("td", "th") else "")
        pieces.append(((element.text if event == "start" else element.tail) or "").replace("\n", " "))
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))[:LONGEST_TEXT]
