"""Names each group with a phrase that many of its pages use, that its siblings' do not, and that fits it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import mode
from typing import NamedTuple

import numpy as np

from companion.methods.clustering.vague_words import VAGUE_STEMS
from companion.methods.keywords.reading import skim
from companion.methods.keywords.tokens import NOUN, WORD, Token, Tokens, key_of, spell
from companion.methods.vectors import Embed, Vectors, unit_rows

CHARACTERS_READ = 250
LONGEST_PHRASE, LONGEST_NAME = 3, 40
SHORTLIST = 12
COVER_POWER = 0.8
FIT_WEIGHT = 6
SIBLING_WEIGHT = 0.3
NEARLY_AS_GOOD = 0.5
MOSTLY = 0.7
USUALLY = 0.6
HARDLY_ANY = 0.09
FOR_STRAYS = "Other"

_Mentions = dict[str, dict[int, Tokens]]
"""For each phrase's stems, the pages that have it and how each writes it."""


class Described(NamedTuple):
    title: str
    text: str
    tags: Sequence[str] = ()


@dataclass
class _Phrase:
    pages: set[int]
    spelling: str
    score: float


def name_groups(
    groups: Sequence[Sequence[Described]],
    *,
    centroids: Vectors | None = None,
    embed: Embed | None = None,
    taken: Sequence[str] = (),
) -> list[str]:
    """Distinct names, none of them `taken`. With the model, a name must also mean what its pages do."""
    mentions = [_mentions(pages) for pages in groups]
    everywhere: Counter[str] = Counter()
    for found in mentions:
        everywhere.update({key: len(pages) for key, pages in found.items()})
    total = sum(map(len, groups))
    shortlists = [
        _shortlist(found, everywhere, len(pages), total)
        for pages, found in zip(groups, mentions, strict=True)
    ]
    if embed is not None and centroids is not None:
        _weigh_by_fit(shortlists, centroids, embed)
    used = {key_of(name) for name in taken}
    names = []
    for pages, shortlist in zip(groups, shortlists, strict=True):
        chosen = _choose({key: phrase for key, phrase in shortlist.items() if key not in used}, len(pages))
        used.update(chosen)
        names.append(" & ".join(_as_heading(shortlist[key].spelling) for key in chosen) or FOR_STRAYS)
    return _numbered(names)


def _mentions(pages: Sequence[Described]) -> _Mentions:
    found: _Mentions = defaultdict(dict)
    for number, page in enumerate(pages):
        for tag in page.tags:
            found[key_of(tag) or tag][number] = [Token(tag, "", WORD, False, 0)]
        for key, stretch in _stretches(skim(page.title, page.text, characters=CHARACTERS_READ).tokens):
            found[key][number] = stretch
    return {key: pages for key, pages in found.items() if not VAGUE_STEMS.issuperset(key.split())}


def _stretches(tokens: Tokens) -> Iterator[tuple[str, Tokens]]:
    """Each run of a few words that no stop word or punctuation breaks, with its stems."""
    keys = [token.key for token in tokens]
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.tag not in (NOUN, WORD):
            start = end
        elif token.sentence != tokens[start].sentence:
            start = end - 1
        for first in range(max(start, end - LONGEST_PHRASE), end):
            yield " ".join(keys[first:end]), tokens[first:end]


def _shortlist(mentions: _Mentions, everywhere: Counter[str], size: int, total: int) -> dict[str, _Phrase]:
    recurring = [key for key, pages in mentions.items() if len(pages) > 1]
    scores = {
        key: _score(len(mentions[key]), size, everywhere[key] - len(mentions[key]), total - size)
        for key in (recurring if len(recurring) >= SHORTLIST else mentions)
    }
    phrases = {
        key: _Phrase(set(mentions[key]), _spelling(mentions[key].values()), scores[key])
        for key in nlargest(SHORTLIST, scores, key=scores.__getitem__)
    }
    return {key: phrase for key, phrase in phrases.items() if 1 < len(phrase.spelling) <= LONGEST_NAME}


def _spelling(stretches: Collection[Tokens]) -> str:
    """The usual one. Tags are often in lower case, so the pages' own words say whether `ai` is `AI`."""
    usual = mode(map(spell, stretches))
    in_words = [spell(each) for each in stretches if each[0].key and spell(each).lower() == usual.lower()]
    return mode(in_words or [usual])


def _score(inside: int, group_size: int, outside: int, others: int) -> float:
    here, elsewhere = inside / group_size, (outside + 0.5) / (others + 1)
    # What one page alone says may be chance, so most of a page is taken off.
    cover = (inside - 0.75) / group_size
    own = max(here - elsewhere, 0.01 * here) / (here + elsewhere)
    return float(cover**COVER_POWER * own)


def _weigh_by_fit(shortlists: Sequence[dict[str, _Phrase]], centroids: Vectors, embed: Embed) -> None:
    centroids = unit_rows(centroids)
    for group, shortlist in enumerate(shortlists):
        phrases = list(shortlist.values())
        if phrases and all(phrase.spelling.isascii() for phrase in phrases):
            cosines = embed([phrase.spelling for phrase in phrases]) @ centroids.T
            siblings = np.delete(cosines, group, axis=1).max(axis=1, initial=0)
            for phrase, fit in zip(phrases, cosines[:, group] - SIBLING_WEIGHT * siblings, strict=True):
                phrase.score *= float(np.exp(FIT_WEIGHT * fit))


def _choose(shortlist: dict[str, _Phrase], group_size: int) -> list[str]:
    """The best phrase, and a second for the pages that it misses. None, if the pages are strays."""
    ranked = sorted(shortlist, key=lambda key: -shortlist[key].score)
    if not ranked or max(len(phrase.pages) for phrase in shortlist.values()) < HARDLY_ANY * group_size:
        return []
    first = _in_full(ranked[0], shortlist)
    best = shortlist[ranked[0]]
    if len(best.pages) < MOSTLY * group_size:
        for key in ranked[1:]:
            other = shortlist[key]
            if (
                other.score >= NEARLY_AS_GOOD * best.score
                and len(other.pages - best.pages) > max(len(other.pages) / 2, 1)
                and set(key.split()).isdisjoint(first.split())
                and len(shortlist[first].spelling + other.spelling) <= LONGEST_NAME
            ):
                return [first, key]
    return [first]


def _in_full(key: str, shortlist: dict[str, _Phrase]) -> str:
    """`RSS reader` for `reader`, where that is how the pages usually put it."""
    often = max(USUALLY * len(shortlist[key].pages), 2)
    longer = [
        other
        for other, phrase in shortlist.items()
        if f" {key} " in f" {other} " and len(phrase.pages) >= often
    ]
    return max(longer, key=len, default=key)


def _as_heading(spelling: str) -> str:
    """`iOS` keeps its small letter."""
    return spelling[0].upper() + spelling[1:] if spelling.split()[0].islower() else spelling


def _numbered(names: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    numbered = []
    for name in names:
        seen[name] += 1
        numbered.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return numbered
