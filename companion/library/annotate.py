"""All that one page of a search engine's results needs. Nothing of the query or the results is kept."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from companion.library import lookup
from companion.library.cards import Card, card_fields
from companion.library.core import Library
from companion.library.keywords.extraction import host_of, keywords_from, words_of
from companion.library.keywords.stored import stored_keywords, stored_readings
from companion.library.related import Relative, close_to_each
from companion.library.search import Hit, hit_for, search
from companion.methods.addresses import complete
from companion.methods.keywords import reading
from companion.methods.keywords.graph import Source, WordGraph, query_graph
from companion.methods.keywords.titles import same_title, without_site_name
from companion.methods.retrieval.passages import Highlighter
from companion.methods.text.words import fold
from store import bookmarks
from store.records import Bookmark

Match = Literal[lookup.Match, "probable"]
RELATED = 4
SNIPPET_CHARACTERS = 600
# A saved page speaks for the query with its opening, as a result does with its snippet.
OPENING_TOKENS = 200
TITLES_COMPARED = 10
_SNIPPET_DATE = re.compile(r"^(?=[^—·]{0,20}\d)[\w., /-]{4,22}\s?[—·]\s?")


@dataclass(frozen=True, kw_only=True)
class Result:
    """As the search engine shows it."""

    url: str = ""
    host: str = ""
    """Where the link is encrypted: the host, or the breadcrumb that begins with it."""
    title: str = ""
    snippet: str = ""


@dataclass(kw_only=True)
class SavedResult(Card):
    match: Match


@dataclass(frozen=True)
class ResultNote:
    keywords: list[str]
    keywords_from: Literal["saved", "snippet"]
    saved: SavedResult | None
    related: list[Relative]
    """Closest first."""


@dataclass(frozen=True)
class Annotations:
    results: list[ResultNote]
    matches: list[Hit]
    """Saved pages that match the query, by the library's search or by being among the results."""
    words: list[str]
    """Related to the query, best first."""
    graph: WordGraph


def annotate(library: Library, query: str, results: Sequence[Result], *, matches: int) -> Annotations:
    found = _find_saved(library, results)
    seen = [_as_page(result) for result in results]
    saved = [mark.id if mark else 0 for mark in found]
    known = {page.id: page for page in bookmarks.by_ids(library.db, filter(None, saved), with_text=True)}
    hits = search(library, query, limit=matches, unasked=True).results if matches else []
    stored = _stored_sources(library, [*(id_ for id_ in known if known[id_].text), *(hit.id for hit in hits)])

    # A saved page's own text says more than a snippet, even before it is analysed.
    texts = {id_: page for id_, page in known.items() if page.text}
    unread = [place for place, id_ in enumerate(saved) if id_ not in texts or id_ not in stored]
    subjects = [known.get(id_, seen[place]) for place, id_ in enumerate(saved)]
    # The embedder and the parser both let go of the interpreter, so the two halves overlap.
    with ThreadPoolExecutor(1) as beside:
        relating = beside.submit(close_to_each, library, subjects, limit=RELATED)
        read_now = _sources(library, [texts.get(saved[place], seen[place]) for place in unread])
    fresh, related = dict(zip(unread, read_now, strict=True)), relating.result()
    sources = [fresh.get(place) or stored[id_] for place, id_ in enumerate(saved)]

    notes = [
        ResultNote(list(source.keywords), "saved" if id_ in texts else "snippet", mark, relatives)
        for id_, mark, source, relatives in zip(saved, found, sources, related, strict=True)
    ]
    graph = query_graph(query, [*sources, *(source for id_, source in stored.items() if id_ not in known)])
    listed = _with_saved_results(hits, known.values())[:matches]
    return Annotations(notes, listed, [node.word for node in graph.nodes if not node.query], graph)


def _with_saved_results(hits: list[Hit], saved: Iterable[Bookmark]) -> list[Hit]:
    """The engine found these for the query, even where what we hold of them shares no word with it."""
    listed = {hit.id for hit in hits}
    return hits + [hit_for(page, 0, Highlighter([])) for page in saved if page.id not in listed]


def _as_page(result: Result) -> Bookmark:
    title = without_site_name(result.title[: reading.TITLE_CHARACTERS], _host(result))
    snippet = _SNIPPET_DATE.sub("", result.snippet[:SNIPPET_CHARACTERS])
    return Bookmark(url=result.url, title=title, description=snippet)


def _host(result: Result) -> str:
    shown = "".join(result.host.replace("›", " ").split()[:1])
    return host_of(result.url) or host_of(complete(shown))


def _sources(library: Library, pages: Sequence[Bookmark]) -> list[Source]:
    readings = reading.read(
        list(map(words_of, pages)), library.models.parser, characters=2 * SNIPPET_CHARACTERS
    )
    return [Source(read.tokens, keywords_from(library, read, meaning=False)) for read in readings]


def _stored_sources(library: Library, ids: Sequence[int]) -> dict[int, Source]:
    readings = stored_readings(library, ids, tokens=OPENING_TOKENS)
    keywords = stored_keywords(library, readings)
    return {id_: Source(readings[id_].tokens, listed) for id_, listed in keywords.items()}


def _find_saved(library: Library, results: Sequence[Result]) -> list[SavedResult | None]:
    on_host = cache(partial(bookmarks.on_host, library.db))

    def find(result: Result) -> SavedResult | None:
        if result.url:
            found = lookup.find(library, result.url)
            return SavedResult(**card_fields(found.page), match=found.match) if found else None
        if host := _host(result):
            pages = on_host(host.removeprefix("www.")) + on_host(f"www.{host.removeprefix('www.')}")
        else:
            pages = _titled_like(library, result.title)
        # A host may have thousands of pages, and most fail on the title's first word.
        first = fold("".join(re.findall(r"\w+", result.title[:50])[:1]))
        likely = (page for page in pages if first in fold(page.title))
        page = next((page for page in likely if same_title(result.title, page.title, host)), None)
        return SavedResult(**card_fields(page), match="probable") if page else None

    return list(map(find, results))


def _titled_like(library: Library, title: str) -> list[Bookmark]:
    hits = search(library, re.sub(r"\W+", " ", title), limit=TITLES_COMPARED, method="bm25").results
    return bookmarks.by_ids(library.db, [hit.id for hit in hits])
