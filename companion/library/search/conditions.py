"""Which pages a query's operators and a list's filter leave to choose from."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from companion.errors import KinmarkError
from companion.library.core import Library
from companion.library.index.memory import Index
from companion.library.tidying import one_line
from companion.methods import addresses
from companion.methods.retrieval.arrays import Mask
from companion.methods.retrieval.query import Condition
from companion.methods.text.words import fold, is_unspaced, words
from store import labels, listing, standing
from store.fulltext import Phrase
from store.listing import Filter, State
from store.records import tag_key

# A page has one site, and is seldom in two folders, so several of these must mean "either".
_ALTERNATIVES = ("site", "folder")


def allowed(library: Library, index: Index, conditions: Sequence[Condition], within: Filter) -> Mask:
    mask = index.present.copy() if within == Filter() else index.mask(listing.ids(library.db, within))
    either: dict[str, list[Mask]] = defaultdict(list)
    for condition in dict.fromkeys(conditions):
        meeting = _meeting(library, index, condition, mask, within.state)
        if condition.negated:
            mask &= ~meeting
        elif condition.operator in _ALTERNATIVES:
            either[condition.operator].append(meeting)
        else:
            mask &= meeting
    for masks in either.values():
        mask &= np.logical_or.reduce(masks)
    return mask


def newest_first(library: Library, chosen: Mask) -> list[int]:
    return standing.newest_first(library.db, np.flatnonzero(chosen).tolist())


def _meeting(library: Library, index: Index, condition: Condition, among: Mask, state: State) -> Mask:
    value = condition.value
    match condition.operator:
        case "phrase":
            phrase = tuple(words(value))
            # In an unspaced script the last character may be the start of a pair.
            return index.holding([Phrase(phrase, is_unspaced(phrase[-1]))], among)
        case "folder":
            return index.mask(_filed_under(library, value))
        case "tag":
            return index.mask(standing.tagged(library.db, tag_key(one_line(value))))
        case "site":
            chosen = Filter(state=state, site=_host(value))
        case "before":
            chosen = Filter(state=state, before=value)
        case "after":
            chosen = Filter(state=state, after=value)
    return index.mask(listing.ids(library.db, chosen))


def _host(typed: str) -> str:
    try:
        host = addresses.identify(addresses.complete(typed)).host
    except KinmarkError:
        host = ""
    return re.sub(r"^(www\.|\*?\.)", "", host or typed) or typed


def _filed_under(library: Library, typed: str) -> list[int]:
    """`Papers` and `work/papers` both name `Bookmarks bar/Work/Papers`, with all that lies below it."""
    wanted = _path([typed])
    return [id_ for folder, ids in labels.filings(library.db) if wanted in _path(folder) for id_ in ids]


def _path(names: Sequence[str]) -> str:
    return "/" + "".join(f"{part.strip()}/" for part in fold("/".join(names)).split("/") if part.strip())
