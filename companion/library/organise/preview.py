"""A split of some pages into named groups, with a map. It changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from companion.errors import KinmarkError, TooLargeError
from companion.library.core import Library
from companion.library.organise.reading import described, meanings_of, openings, text_of
from companion.library.organise.sources import Source, pages_in
from companion.methods.clustering.layout import Island, lay_out
from companion.methods.clustering.naming import Described, name_groups
from companion.methods.clustering.selection import rejected_terms
from companion.methods.clustering.splitting import FEWEST_PAGES, Objection, split
from companion.methods.text.terms import terms
from companion.methods.vectors import Vectors
from store import organising
from store.records import Bookmark, Folder

Method = Literal["default", "matching-factor", "single-link"]
MOST_GROUPS = 100
MOST_PAGES = 200_000
MOST_PAGES_FOR_THE_PAPER = 5_000
"""Its methods compare every pair of pages, so their time grows with the square."""
PAGES_READ_FOR_NAMES = 400
FEWEST_READ_FOR_A_NAME = 20
PAGES_READ_FOR_SELECTION = 10_000

_REASONS: dict[Objection, str] = {
    "few": f"There are fewer than {FEWEST_PAGES} pages here, too few to be worth splitting.",
    "blank": "These pages say too little to be told apart; fetch their text, or give them titles or tags.",
    "uniform": "These pages are all much alike, so a split would not help you find one.",
}


@dataclass(frozen=True, slots=True)
class MappedPage:
    id: int
    url: str
    title: str
    x: float
    y: float


@dataclass(frozen=True)
class SplitGroup:
    name: str
    urls: list[str]
    pages: list[MappedPage]
    """The same pages, the most typical first."""
    x: float
    y: float
    radius: float
    """With `x` and `y`, the circle that holds its pages on the map."""


@dataclass(frozen=True)
class SplitPreview:
    groups: list[SplitGroup]
    """Largest first."""
    reason: str | None = None
    """Why the pages were left as one group."""
    unanalysed: int = 0
    """Pages that were placed by their words alone, because analysis has yet to reach them."""


def preview_split(
    library: Library, source: Source, *, count: int | None = None, method: Method | None = None
) -> SplitPreview:
    """A given count is honoured. Without one, pages that are not worth splitting come back as one group."""
    ids, method = pages_in(library, source), method or "default"
    _check_size(len(ids), method)
    pages = openings(library, ids)
    if not pages:
        return SplitPreview([SplitGroup(source.name, [], [], 0, 0, 1)], "There are no pages here to split.")
    if count and count > len(pages):
        raise KinmarkError(f"There are too few pages here ({len(pages)}) to make {count} groups.")
    descriptions = [described(page) for page in pages]
    meanings, unanalysed = meanings_of(library, pages)
    found = split(
        [text_of(page) for page in descriptions],
        meanings,
        count=count,
        method=method,
        rejected_terms=() if method == "default" else terms_unfit_for_folders(library),
    )
    islands = lay_out(found.profiles, found.labels)
    names = _names(library, islands, descriptions, meanings, source) if len(islands) > 1 else [source.name]
    groups = [_group(name, island, pages) for name, island in zip(names, islands, strict=True)]
    return SplitPreview(groups, _REASONS[found.objection] if found.objection else None, unanalysed)


def warm_up(library: Library) -> None:
    """Import what the first split will need."""
    split(["owl", "hawk", "rye", "oat"], np.eye(4, dtype=np.float32), count=2)


def terms_unfit_for_folders(library: Library) -> set[str]:
    """The paper's term selection, judged by the folders that the library has."""
    ids = _evenly(sorted(set(organising.filed_ids(library.db))), PAGES_READ_FOR_SELECTION)
    numbers: dict[Folder, int] = {}
    filings = [(terms(text_of(described(page))), page.folders) for page in openings(library, ids)]
    return rejected_terms(
        [found for found, folders in filings for _ in folders],
        [numbers.setdefault(folder, len(numbers)) for _, folders in filings for folder in folders],
    )


def _check_size(pages: int, method: Method) -> None:
    if pages > MOST_PAGES:
        raise TooLargeError(f"A split takes at most {MOST_PAGES:,} pages, and these are {pages:,}.")
    if pages > MOST_PAGES_FOR_THE_PAPER and method != "default":
        raise TooLargeError(
            f"The {method} method takes at most {MOST_PAGES_FOR_THE_PAPER:,} pages, and these are {pages:,};"
            " use the default method."
        )


def _names(
    library: Library, islands: Sequence[Island], pages: Sequence[Described], meanings: Vectors, source: Source
) -> list[str]:
    each = max(PAGES_READ_FOR_NAMES // len(islands), FEWEST_READ_FOR_A_NAME)
    return name_groups(
        [[pages[row] for row in _evenly(island.rows, each)] for island in islands],
        centroids=np.array([meanings[island.rows].mean(axis=0) for island in islands]),
        embed=library.models.embedder(),
        taken=[source.name],
    )


def _group(name: str, island: Island, pages: Sequence[Bookmark]) -> SplitGroup:
    mapped = [
        MappedPage(pages[row].id, pages[row].url, pages[row].title, *_rounded(place))
        for row, place in zip(island.rows, island.places, strict=True)
    ]
    urls = [page.url for page in mapped]
    return SplitGroup(name, urls, mapped, *_rounded(island.centre), round(island.radius, 3))


def _rounded(place: complex) -> tuple[float, float]:
    return round(place.real, 3), round(place.imag, 3)


def _evenly(items: Sequence[int], most: int) -> Sequence[int]:
    return items if len(items) <= most else [items[step * len(items) // most] for step in range(most)]
