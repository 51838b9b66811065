"""The words related to a query, and how words modify and accompany one another (Moon and Lee, figure 6)."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.methods.keywords.phrases import distinct
from companion.methods.keywords.rarity import rarity
from companion.methods.keywords.reading import skim
from companion.methods.keywords.tokens import NO_HEAD, OTHER, Tokens, key_of, trimmed

Kind = Literal["modifies", "accompanies"]
Link = tuple[str, str, Kind]
WORDS = 9
EDGES = 12
# `caching` in `caching of headers` is two steps above `headers`.
MODIFIER_STEPS = 2
COMPANY_TOKENS = 20
_OPERATOR = re.compile(r"(?<!\S)(?:-\"[^\"]*\"|[-!]\S+|[a-z]+:\S+|OR|AND)(?!\S)")


@dataclass(frozen=True)
class WordNode:
    word: str
    weight: float
    query: bool = False


@dataclass(frozen=True)
class WordEdge:
    source: str
    target: str
    kind: Kind
    """Where it is `modifies`, the source modifies the target."""
    weight: float


@dataclass(frozen=True)
class WordGraph:
    nodes: list[WordNode]
    edges: list[WordEdge]


class Source(NamedTuple):
    """A page that words are drawn from."""

    tokens: Tokens
    keywords: Sequence[str]


class _Mention(NamedTuple):
    start: int
    end: int
    word: str


def page_graph(tokens: Tokens, keywords: Sequence[str]) -> WordGraph:
    shown = keywords[:WORDS]
    nodes = [WordNode(word, round(1 - rank / WORDS, 2)) for rank, word in enumerate(shown)]
    mentions = _mentions(tokens, {key_of(word): word for word in shown})
    return WordGraph(nodes, _strongest(_links(tokens, mentions), shown))


def query_graph(query: str, sources: Sequence[Source]) -> WordGraph:
    """The query, then the sources' keywords that most modify or accompany its words."""
    asked = " ".join(_OPERATOR.sub(" ", query).replace('"', " ").split())
    query_keys = {token.key for token in skim(asked, "", characters=0).tokens if token.tag != OTHER}
    names, merit = _candidates(sources, query_keys)
    sought = {key: word for key, word in names.items() if word != asked} | dict.fromkeys(query_keys, asked)
    links: dict[Link, float] = defaultdict(float)
    support: dict[str, float] = defaultdict(float)
    for source in sources:
        mentions = _mentions(source.tokens, sought)
        found = _links(source.tokens, mentions)
        ties = {mention.word: 1.0 for mention in mentions}
        for (one, other, kind), strength in found.items():
            links[one, other, kind] += strength
            if asked in (one, other):
                ties[other if one == asked else one] += min(strength, 1) * (
                    1.5 if kind == "modifies" else 0.5
                )
        for word, tie in ties.items():
            support[word] += tie
    scores = {key: support[word] * merit[key] ** 0.5 * rarity(key) ** 1.5 for key, word in names.items()}
    ranked = sorted((key for key in scores if scores[key]), key=lambda key: -scores[key])
    best = [ranked[place] for place in distinct(ranked, WORDS - 1)]
    nodes = [WordNode(asked, 1, query=True)] * bool(asked and best)
    nodes += (WordNode(names[key], round(scores[key] / scores[best[0]], 2)) for key in best)
    return WordGraph(nodes, _strongest(links, [node.word for node in nodes]))


def _candidates(sources: Sequence[Source], query_keys: set[str]) -> tuple[dict[str, str], dict[str, float]]:
    """What each keyword adds to the query: its spelling and its standing among the keywords, by key."""
    asked = {stem for key in query_keys for stem in key.split()} | {
        key.replace(" ", "") for key in query_keys
    }
    names: dict[str, str] = {}
    merit: dict[str, float] = defaultdict(float)
    for source in sources:
        # What is left of `critical insight` after a search for `insight` is no subject.
        not_nouns = {token.text for token in source.tokens if token.tag.startswith(("JJ", "VB"))}
        for rank, keyword in enumerate(source.keywords):
            for known, part in itertools.groupby(keyword.split(), lambda w: set(key_of(w).split()) <= asked):
                word = " ".join(part)
                dangling = word != keyword and (word.split()[-1] in not_nouns or not word[0].isalpha())
                if not known and not dangling and len(word) > 1:
                    names.setdefault(key_of(word), trimmed(word))
                    merit[key_of(word)] += 1 / (rank + 2)
    return names, merit


def _mentions(tokens: Tokens, sought: Mapping[str, str]) -> list[_Mention]:
    """Where each key occurs, in order, under the name that `sought` gives it."""
    beginnings = {" ".join(key.split()[:count]) for key in sought for count in range(1, key.count(" ") + 2)}
    mentions = []
    for start, token in enumerate(tokens):
        key, end = token.key, start + 1
        while key in beginnings:
            if key in sought and tokens[end - 1].key:
                mentions.append(_Mention(start, end, sought[key]))
            if end == len(tokens) or tokens[end].sentence != token.sentence:
                break
            key, end = f"{key} {tokens[end].key}".rstrip(), end + 1
    return mentions


def _links(tokens: Tokens, mentions: Sequence[_Mention]) -> dict[Link, float]:
    links: dict[Link, float] = defaultdict(float)
    for one, other in _neighbours(mentions):
        if _modifies(tokens, one, other):
            links[one.word, other.word, "modifies"] += 1
        elif _modifies(tokens, other, one):
            links[other.word, one.word, "modifies"] += 1
        else:
            together = tokens[one.start].sentence == tokens[other.start].sentence
            links[min(one.word, other.word), max(one.word, other.word), "accompanies"] += (
                0.4 if together else 0.1
            )
    return links


def _neighbours(mentions: Sequence[_Mention]) -> Iterator[tuple[_Mention, _Mention]]:
    for place, one in enumerate(mentions):
        for other in mentions[place + 1 : place + COMPANY_TOKENS]:
            if one.end <= other.start < one.end + COMPANY_TOKENS and one.word != other.word:
                yield one, other


def _modifies(tokens: Tokens, one: _Mention, other: _Mention) -> bool:
    token = tokens[one.end - 1]
    for _ in range(MODIFIER_STEPS):
        if token.head == NO_HEAD or token.relation in ("conj", "appos"):
            return False
        if other.start <= token.head < other.end:
            return True
        token = tokens[token.head]
    return False


def _strongest(links: Mapping[Link, float], shown: Sequence[str]) -> list[WordEdge]:
    """One edge a pair, and few enough to read: each word's strongest first."""
    pairs: dict[frozenset[str], dict[Link, float]] = defaultdict(dict)
    for link, strength in links.items():
        if link[0] in shown and link[1] in shown:
            pairs[frozenset(link[:2])][link] = strength
    totals = {
        max(ways, key=lambda link: (link[2] == "modifies", ways[link])): sum(ways.values())
        for ways in pairs.values()
    }
    ranked = sorted(totals, key=lambda link: -totals[link])
    firsts = [next((link for link in ranked if word in link[:2]), None) for word in shown]
    kept = list(dict.fromkeys([*filter(None, firsts), *ranked]))[:EDGES]
    return [WordEdge(*link, round((totals[link] / totals[ranked[0]]) ** 0.5, 2)) for link in kept]
