"""Turns HTML into text that keeps its layout: `# headings`, `- items`, `| table | rows` and `~~struck~~`."""

import re
from typing import Any

from lxml import etree

_UNSEEN = {"script", "style", "noscript", "template", "svg", "select", "textarea", "iframe", "rt"}
_PARAGRAPHS = {"p", "ul", "ol", "dl", "table", "section", "article", "header", "footer", "pre", "blockquote"}
_HEADINGS = {"title", "h1", "h2", "h3", "h4", "h5", "h6", "caption", "summary"}
_LINES = {"div", "li", "dt", "dd", "tr", "td", "th", "br", "hr", "nav", "main", "aside", "center", "address"}
_STRUCK = re.compile(r"line-through|strike|crossed|\bstruck\b")
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden")
_MENU = re.compile(r"\b(?:nav|navbar|navigation|menu|dropdown)\b")
_LONGEST_CELL = 300
_MOST_LINES_OF_A_CELL = 2
_WIDEST_SPAN = 12


def layout_text(html: str) -> str:
    # The parser reports events and builds no tree, so no depth of nesting loses text.
    parser = etree.HTMLParser(target=_Writer(), encoding="utf8", huge_tree=True)
    # It ends an <s> at the first paragraph inside, which browsers do not; a <del> it leaves open.
    html = re.sub(r"(?i)(</?)s(?:trike)?(?=[\s>])", r"\1del", html)
    parser.feed(html.encode(errors="replace") or b" ")
    text: str = parser.close()
    return text


def _is_column(cell: str) -> bool:
    lines = [line for line in re.split("[\n\x01]", cell) if re.search(r"\w", line) and "~~" not in line]
    return len(cell) > _LONGEST_CELL or len(lines) > _MOST_LINES_OF_A_CELL


class _Writer:
    """A parser target. Each open element remembers where its output began, and finishes it on closing."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._open: list[tuple[set[str], int, dict[str, str]]] = []
        self._depth = dict.fromkeys(("unseen", "struck", "menu", "menu item", "pre"), 0)
        self._last_row = 0

    def start(self, tag: str, attributes: dict[str, Any]) -> None:
        roles = self._roles(tag, attributes)
        for role in roles:
            self._depth[role] += 1
        if tag in ("td", "th"):
            self._parts.append("")
        else:
            self._break(tag)
        if tag in _HEADINGS or tag == "li":
            self._parts.append("\0- " if tag == "li" else "\0# ")
        self._open.append((roles, len(self._parts), attributes))

    def data(self, text: str) -> None:
        # A menu's "Call for papers" says nothing of the page that shows the menu.
        if self._depth["unseen"] or (self._depth["menu item"] and not re.search(r"\d", text)):
            return
        if not self._depth["pre"]:
            text = re.sub(r"\s+", " ", text)
        if self._depth["struck"]:
            text = re.sub(r"\S(?:.*\S)?", r" ~~\g<0>~~ ", text)
        self._parts.append(text)

    def end(self, tag: str) -> None:
        roles, began, attributes = self._open.pop()
        if tag == "a" and (mail := re.match(r"mailto:([^?\s]+@[^?\s]+)", attributes.get("href", ""))):
            self.data("" if "@" in "".join(self._parts[began : began + 9]) else f" <{mail[1]}>")
        for role in roles:
            self._depth[role] -= 1
        if tag in ("td", "th") and self._join_cell(began, attributes.get("colspan", "")):
            return
        if tag == "tr":
            self._last_row = len(self._parts)
        if tag != "br":
            self._break(tag)

    def close(self) -> str:
        # A marker belongs to the first words after it, whatever blocks open in between.
        text = re.sub(r"(?:\0([-#]) [\s\x01]*)+", r"\1 ", "".join(self._parts))
        text = re.sub(r"[ \t]*\x01[\x01 ]*", "\n", re.sub(r"[ \xa0]+", " ", text))
        lines = (line.strip().replace("~~ ~~", " ") for line in text.split("\n"))
        return re.sub(r"\n{3,}", "\n\n", "\n".join(line for line in lines if line not in ("-", "#"))).strip()

    def _roles(self, tag: str, attributes: dict[str, str]) -> set[str]:
        style, classes = attributes.get("style", "").lower(), attributes.get("class", "").lower()
        found = {
            "unseen": tag in _UNSEEN or "hidden" in attributes or _HIDDEN.search(style),
            "struck": tag == "del" or _STRUCK.search(f"{style} {classes}"),
            "menu": tag == "nav" or (tag == "ul" and _MENU.search(f"{classes} {attributes.get('id')}")),
            "menu item": tag == "a" and self._depth["menu"],
            "pre": tag == "pre",
        }
        return {role for role, holds in found.items() if holds}

    def _break(self, tag: str) -> None:
        if tag in _PARAGRAPHS or tag in _HEADINGS:
            self._parts.append("\n\n")
        elif tag in _LINES:
            self._parts.append("\n" if tag == "br" else "\x01")

    def _join_cell(self, began: int, span: str) -> bool:
        """Put a cell on its row's line, unless it is so large that the table only lays out the page."""
        if self._last_row > began or _is_column(content := "".join(self._parts[began:])):
            self._parts[began - 1] += "\x01"
            self._last_row = len(self._parts)
            return False
        content = " ".join(re.sub(r"\0. |\x01", " ", content).split())
        columns = min(int(span), _WIDEST_SPAN) if re.fullmatch("[1-9][0-9]?", span) else 1
        self._parts[began:] = [f" | {content}" + " |" * (columns - 1)]
        return True
