"""Keeps the keywords of saved pages, and gives them back."""

from collections.abc import Iterable, Sequence

from companion.library.analysis.analyser import Analyser
from companion.library.core import Library
from companion.library.keywords.extraction import keywords_from, quick_keywords, read_pages, words_of
from companion.library.keywords.packing import pack, unpack
from companion.methods.keywords.modifiers import modifier_keywords
from companion.methods.keywords.reading import Reading
from companion.methods.keywords.tokens import key_of
from store import bookmarks
from store.derived import keywords as kept
from store.records import Bookmark

# A save answers with keywords, and must not wait for them.
PROVISIONAL_CHARACTERS = 600


def keywords_of(library: Library, page: Bookmark) -> list[str]:
    """Best first. A page that awaits analysis gets provisional ones, so no model is ever loaded."""
    stored = stored_keywords(library, [page.id]).get(page.id)
    return quick_keywords(page, characters=PROVISIONAL_CHARACTERS) if stored is None else stored


def stored_keywords(library: Library, ids: Iterable[int]) -> dict[int, list[str]]:
    """Pages that await their first analysis are left out."""
    return kept.phrases(library.derived, ids)


def stored_readings(library: Library, ids: Iterable[int], *, tokens: int | None = None) -> dict[int, Reading]:
    return {id_: unpack(packed, tokens=tokens) for id_, packed in kept.readings(library.derived, ids).items()}


def reading_of(library: Library, page: Bookmark) -> Reading:
    """The stored reading of an analysed page; any other page is read now."""
    if stored := stored_readings(library, [page.id]).get(page.id):
        return stored
    return read_pages(library, bookmarks.by_ids(library.db, [page.id], with_text=True) or [page])[0]


def shared_stems(read: Reading, keywords: Sequence[str]) -> set[str]:
    """The paper's keywords. A page that could not be parsed has its default ones in their place."""
    return set(modifier_keywords(read.tokens) if read.parsed else map(key_of, keywords))


def _analyse(library: Library, pages: Sequence[Bookmark]) -> None:
    analyses = []
    for page, read in zip(pages, read_pages(library, pages), strict=True):
        keywords = keywords_from(library, read, meaning=bool(page.text))
        analyses.append(kept.Analysis(page.id, keywords, shared_stems(read, keywords), pack(read)))
    kept.put(library.derived, analyses)


ANALYSER = Analyser(
    name="keywords",
    version=1,
    models=("parser", "embedder"),
    reads=lambda page: "\n".join(words_of(page)),
    analyse=_analyse,
    forget=lambda library, ids: kept.forget(library.derived, ids),
)
