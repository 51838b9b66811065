"""Works out the keywords of pages, saved or not."""

from collections.abc import Sequence
from typing import Literal

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.methods.addresses import identify
from companion.methods.keywords import reading
from companion.methods.keywords.plain import plain_keywords
from companion.methods.keywords.ranker import ranked_keywords
from companion.methods.keywords.reading import Reading
from companion.methods.keywords.titles import without_site_name
from store.records import Bookmark

KeywordMethod = Literal["default", "modifiers"]
KEYWORDS = 10
QUICK_CHARACTERS = 3000


def host_of(url: str) -> str:
    """Empty for what is not an address on the web."""
    try:
        return identify(url).host
    except KinmarkError:
        return ""


def words_of(page: Bookmark) -> tuple[str, str]:
    """The title and the text that keywords are taken from: the page's own words, or else the user's."""
    opening = page.text[: reading.CHARACTERS + 1]
    # A description is often the text's first words, cut short.
    description = "" if page.description[:60] in opening else page.description[: reading.CHARACTERS + 1]
    text = "\n".join(filter(None, (description, opening))) or page.notes[: reading.CHARACTERS + 1]
    return without_site_name(page.title, host_of(page.url)), text


def quick_keywords(page: Bookmark, *, limit: int = KEYWORDS, characters: int = QUICK_CHARACTERS) -> list[str]:
    """Keywords in any language with no model, in about a millisecond."""
    return plain_keywords(reading.skim(*words_of(page), characters=characters), limit)


def read_pages(library: Library, pages: Sequence[Bookmark]) -> list[Reading]:
    return reading.read([words_of(page) for page in pages], library.models.parser)


def keywords_from(
    library: Library, read: Reading, *, limit: int = KEYWORDS, meaning: bool = True
) -> list[str]:
    return ranked_keywords(read, library.models.embedder if meaning else lambda: None, limit=limit)


def page_keywords(library: Library, pages: Sequence[Bookmark]) -> list[list[str]]:
    return [keywords_from(library, read) for read in read_pages(library, pages)]


def warm_up(library: Library) -> None:
    """Load what the first search page would otherwise wait for."""
    page_keywords(library, [Bookmark(url="", title="A first page")])
