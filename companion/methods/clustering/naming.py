"""Names each group with a phrase that many of its pages use, that its siblings' do not, and that fits it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from companion.methods.keywords.reading import skim
from companion.methods.keywords.tokens import NOUN, WORD, Tokens, joint_key, key_of, spell
from companion.methods.vectors import Embed, Vectors, unit_rows

CHARACTERS_READ = 300
LONGEST_PHRASE, LONGEST_NAME = 3, 40
SHORTLIST = 12
COVER_POWER = 0.8
LENGTH_BONUS = (1, 1.2, 1.2)
FIT_WEIGHT = 6
SIBLING_WEIGHT = 0.3
NEARLY_AS_GOOD = 0.5
MOSTLY = 0.5
FOR_STRAYS = "Other"


class Described(NamedTuple):
    title: str
    text: str
    tags: Sequence[str] = ()


@dataclass
class _Phrase:
    pages: set[int] = field(default_factory=set)
    spellings: Counter[str] = field(default_factory=Counter)
    score: float = 0

    @property
    def spelling(self) -> str:
        return self.spellings.most_common(1)[0][0]


def name_groups(
    groups: Sequence[Sequence[Described]],
    *,
    centroids: Vectors | None = None,
    embed: Embed | None = None,
    taken: Sequence[str] = (),
) -> list[str]:
    """Distinct names, none of them `taken`. With the model, a name must also mean what its pages do."""
    phrases = [_phrases(pages) for pages in groups]
    everywhere: Counter[str] = Counter()
    for found in phrases:
        everywhere.update({key: len(phrase.pages) for key, phrase in found.items()})
    total = sum(map(len, groups))
    shortlists = []
    for pages, found in zip(groups, phrases, strict=True):
        for key, phrase in found.items():
            inside = len(phrase.pages)
            phrase.score = _score(key, inside, len(pages), everywhere[key] - inside, total - len(pages))
        shortlists.append(dict(sorted(found.items(), key=lambda item: -item[1].score)[:SHORTLIST]))
    if embed is not None and centroids is not None:
        _weigh_by_fit(shortlists, centroids, embed)
    used = {key_of(name) for name in taken}
    names = []
    for pages, shortlist in zip(groups, shortlists, strict=True):
        chosen = _choose({key: phrase for key, phrase in shortlist.items() if key not in used}, len(pages))
        used.update(chosen)
        names.append(" & ".join(_as_heading(shortlist[key].spelling) for key in chosen) or FOR_STRAYS)
    return _numbered(names)


def _phrases(pages: Sequence[Described]) -> dict[str, _Phrase]:
    found: defaultdict[str, _Phrase] = defaultdict(_Phrase)
    for number, page in enumerate(pages):
        tokens = skim(page.title, page.text, characters=CHARACTERS_READ).tokens
        mentions = [(joint_key(stretch), spell(stretch)) for stretch in _stretches(tokens)]
        for key, spelling in mentions + [(key_of(tag), tag) for tag in page.tags]:
            if key and 1 < len(spelling) <= LONGEST_NAME:
                found[key].pages.add(number)
                found[key].spellings[spelling] += 1
    return found


def _stretches(tokens: Tokens) -> Iterator[Tokens]:
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.tag not in (NOUN, WORD):
            start = end
        elif token.sentence != tokens[start].sentence:
            start = end - 1
        yield from (tokens[first:end] for first in range(max(start, end - LONGEST_PHRASE), end))


def _score(key: str, inside: int, group_size: int, outside: int, others: int) -> float:
    here, elsewhere = inside / group_size, (outside + 0.5) / (others + 1)
    # What one page alone says may be chance, so most of a page is taken off.
    cover = (inside - 0.75) / group_size
    own = max(here - elsewhere, 0.01 * here) / (here + elsewhere)
    length = min(key.count(" "), len(LENGTH_BONUS) - 1)
    return float(cover**COVER_POWER * own * LENGTH_BONUS[length])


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
    """The best phrase; and where that speaks for too few pages, a second that speaks for others."""
    ranked = sorted(shortlist, key=lambda key: -shortlist[key].score)
    if not ranked:
        return []
    best = shortlist[ranked[0]]
    if len(best.pages) < MOSTLY * group_size:
        for key in ranked[1:]:
            other = shortlist[key]
            if (
                other.score >= NEARLY_AS_GOOD * best.score
                and len(other.pages - best.pages) > max(len(other.pages) / 2, 1)
                and set(key.split()).isdisjoint(ranked[0].split())
                and len(best.spelling + other.spelling) <= LONGEST_NAME
            ):
                return [ranked[0], key]
    return ranked[:1]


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
