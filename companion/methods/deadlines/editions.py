"""Decides whether two pages are of the same edition of the same conference."""

import hashlib
import re
from datetime import date
from typing import NamedTuple

from companion.methods.cfp.call import Call
from companion.methods.text.terms import terms

_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")
_NOT_PART_OF_AN_ACRONYM = re.compile(r"^(?:ieee|acm)\W+|\W*(?:20)?\d\d\W*$|[\W_]")
_COMMON_TO_ALL_NAMES = frozenset(terms("annual international conference workshop symposium meeting acm ieee"))
# Two editions' dates lie about a year apart; one edition's dates may be put off by some weeks.
SAME_EDITION_DAYS = 150


class Page(NamedTuple):
    key: str
    """Its address key."""
    call: Call


def same_edition(one: Page, other: Page) -> bool:
    if not _same_time(one, other):
        return False
    acronyms, names = (_acronym(one.call), _acronym(other.call)), (_name(one.call), _name(other.call))
    if all(acronyms):
        # Unrelated conferences share acronyms, but not a site or most of a name.
        related = not all(names) or _overlap(*names) >= 0.5 or _host(one.key) == _host(other.key)
        return acronyms[0] == acronyms[1] and related
    if all(names):
        return len(names[0] & names[1]) / len(names[0] | names[1]) >= 0.8
    return _same_site(one.key, other.key)


def conflict(one: Page, other: Page) -> bool:
    """Whether the pages name different years or different conferences."""
    acronyms = _acronym(one.call), _acronym(other.call)
    return different_years(one, other) or (all(acronyms) and acronyms[0] != acronyms[1])


def different_years(one: Page, other: Page) -> bool:
    years = _year(one), _year(other)
    return all(years) and years[0] != years[1]


def conference_id(page: Page, *, taken: frozenset[str] = frozenset()) -> str:
    """Follows from the conference alone where it can, so that a calendar file made twice names it alike."""
    name = _acronym(page.call) or " ".join(sorted(_name(page.call))) or page.key
    seed = f"{name} {_year(page)}"
    while (found := hashlib.sha256(seed.encode()).hexdigest()[:16]) in taken:
        seed += "+"
    return found


def _same_time(one: Page, other: Page) -> bool:
    years = _year(one), _year(other)
    if all(years):
        return years[0] == years[1]
    days, other_days = _days(one.call), _days(other.call)
    if days and other_days:
        # A home page may give only the event's date, and a dates page only the deadlines before it.
        shorter, longer = sorted((days, other_days), key=len)
        return (
            abs((shorter[-1] - longer[-1]).days) <= SAME_EDITION_DAYS or longer[0] <= shorter[0] <= longer[-1]
        )
    # A page that gives no year and no date could belong to any edition, unless it lies on this one's site.
    return _same_site(one.key, other.key)


def _year(page: Page) -> int | None:
    in_address = _YEAR.search(page.key)
    start = page.call.start
    return page.call.year or (int(start[:4]) if start else int(in_address[0]) if in_address else None)


def _days(call: Call) -> list[date]:
    return sorted(
        map(date.fromisoformat, filter(None, [call.start, *(each.date for each in call.deadlines)]))
    )


def _acronym(call: Call) -> str:
    return _NOT_PART_OF_AN_ACRONYM.sub("", (call.acronym or "").casefold())


def _name(call: Call) -> set[str]:
    return {term for term in terms(call.name or "") if not term[0].isdigit()} - _COMMON_TO_ALL_NAMES


def _overlap(one: set[str], other: set[str]) -> float:
    return len(one & other) / min(len(one), len(other))


def _host(key: str) -> str:
    return key.removeprefix("//").removeprefix("www.").partition("/")[0]


def _same_site(one: str, other: str) -> bool:
    """Pages side by side, or one below the other. Pages that differ only in their query are a listing's."""
    first, second = (key.removeprefix("//").removeprefix("www.").partition("#")[0] for key in (one, other))
    if "?" in first or "?" in second or not one.startswith("//"):
        return False
    below = f"{first}/".startswith(f"{second}/") or f"{second}/".startswith(f"{first}/")
    return below or ("/" in first and first.rpartition("/")[0] == second.rpartition("/")[0])
