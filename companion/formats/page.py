"""Reads a web page: its main text and what it says of itself."""

from dataclasses import dataclass, field

from companion.methods.addresses import paper_named

_CITATIONS = ("citation_doi", "citation_arxiv_id")


@dataclass(frozen=True, kw_only=True)
class PageContent:
    title: str = ""
    description: str = ""
    text: str = ""
    papers: list[str] = field(default_factory=list)


def read_html(html: str) -> PageContent:
    import trafilatura  # takes a third of a second to import

    tree = trafilatura.load_html(
        html if "<html" in html[:2000].lower() else f"<html><body>{html}</body></html>"
    )
    if tree is None:
        return PageContent()
    meta = {
        (tag.get("name") or tag.get("property") or "").lower(): tag.get("content") or ""
        for tag in tree.iter("meta")
    }
    return PageContent(
        title=tree.findtext(".//title") or meta.get("og:title", ""),
        description=meta.get("description") or meta.get("og:description", ""),
        papers=[paper for name in _CITATIONS if (paper := paper_named(meta.get(name, "")))],
        text=trafilatura.extract(tree, include_comments=False) or trafilatura.html2txt(tree),
    )
