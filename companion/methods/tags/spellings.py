"""Finds tags that are one tag spelt in several ways."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import regex

from companion.methods.text.words import fold

# Accents of Latin letters only: elsewhere a mark makes another letter, as in Russian й or Japanese が.
_LATIN = regex.compile(r"\p{Latin}+")
# A sign is part of a name at its edge (`.net`, `c++`) and between digits (`2.0`).
_SEPARATOR = re.compile(r"(?<=[^\W\d_])[ ._-]+(?=[^\W_])|(?<=\d)[ ._-]+(?=[^\W\d_])")
_PLURALS = (("ies", "y"), ("yses", "ysis"), ("es", ""), ("s", ""))
_TAKES_ES = ("ss", "us", "ias", "x", "z", "ch", "sh", "o")
SHORTEST_SINGULAR = 3
# Words that end in s and mean something else without it.
_FALSE_PLURALS = """
aids arms canvas cors customs dbms ethics ftps glasses goods https logistics means mechanics nats news pandas
rails sales windows
"""
_NOT_PLURALS = frozenset(_FALSE_PLURALS.split())


def near_duplicates(tags: Iterable[str]) -> list[list[str]]:
    """Groups of tags, given by identity, that differ only in separators, accents or a plural ending."""
    bare = {tag: _SEPARATOR.sub("", _LATIN.sub(lambda run: fold(run[0]), tag)) for tag in tags}
    forms = set(bare.values())
    singular = {}
    for tag, form in bare.items():
        if found := next((each for each in _singulars(tag, form) if each in forms), None):
            singular[form] = found
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for tag, form in bare.items():
        groups[singular.get(form, form)].append(tag)
    return [group for group in groups.values() if len(group) > 1]


def _singulars(tag: str, form: str) -> Iterator[str]:
    if tag in _NOT_PLURALS or tag.endswith(("ss", "js")):
        return
    for plural, ending in _PLURALS:
        singular = form.removesuffix(plural) + ending
        regular = plural != "es" or singular.endswith(_TAKES_ES)
        if form.endswith(plural) and regular and len(singular) >= SHORTEST_SINGULAR:
            yield singular
