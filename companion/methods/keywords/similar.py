"""Whether two pages say the same things of the same things (Moon and Lee, figures 4 and 5).

Figure 4 as printed descends only the first page's tree, and can count one modifier many times. Here both
trees are descended, and a modifier counts once.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.methods.keywords.modifiers import can_be_keyword, direct_modifiers, modifier_keywords
from companion.methods.keywords.tokens import Tokens

CLOSE = 0.85
"""The Wu–Palmer similarity of first senses from which two words count as one."""
# Conjunctions, prepositions and articles.
_STEPPED_THROUGH = ("CC", "IN", "TO", "DT")
_WORDNET_CLASSES = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}

Entry = tuple[str, str]
"""A word as WordNet is asked for it: its spelling and its class."""
Lineage = Mapping[str, tuple[int, int]]
"""A sense and those above it, each with its depth in the hierarchy and the steps up to it."""
Words = dict[str, Entry]
"""Words by key."""


class Tree(NamedTuple):
    entry: Entry
    levels: list[Words]
    """The direct modifiers of all of a keyword's occurrences, then their modifiers, and so on."""


Forest = dict[str, Tree]


class Thesaurus:
    def __init__(self, lineages: Mapping[Entry, Lineage]) -> None:
        # An ancestor that is too far up for one word cannot make it close to any other.
        self._near = {
            entry: {
                name: (depth, up)
                for name, (depth, up) in lineage.items()
                if 2 * depth >= CLOSE * (2 * depth + up)
            }
            for entry, lineage in lineages.items()
        }

    def close(self, one: Entry, other: Entry) -> bool:
        ours, theirs = self._near.get(one), self._near.get(other)
        return bool(
            ours and theirs and not ours.keys().isdisjoint(theirs) and wu_palmer(ours, theirs) >= CLOSE
        )


def wu_palmer(one: Lineage, other: Lineage) -> float:
    shared = ((depth, up + other[name][1]) for name, (depth, up) in one.items() if name in other)
    return max((2 * depth / (2 * depth + steps) for depth, steps in shared), default=0.0)


def forest_of(tokens: Tokens, *, depth: int) -> Forest:
    """The modifier tree of each of a page's keywords, to a depth of one or more."""
    children = direct_modifiers(tokens)
    occurrences = defaultdict(list)
    for place, token in enumerate(tokens):
        if can_be_keyword(token):
            occurrences[token.key].append(place)
    forest = {}
    for key, spelling in modifier_keywords(tokens).items():
        places, levels = occurrences[key], []
        for _ in range(depth):
            places = _modifiers(tokens, children, places)
            levels.append(
                {tokens[place].key: _entry(tokens[place].text, tokens[place].tag) for place in places}
            )
        forest[key] = Tree(_entry(spelling, "NN"), levels)
    return forest


def entries_of(forests: Iterable[Forest]) -> set[Entry]:
    """All that a thesaurus for these pages needs to know."""
    trees = [tree for forest in forests for tree in forest.values()]
    modifiers = {entry for tree in trees for level in tree.levels for entry in level.values()}
    return {entry for entry in modifiers.union(tree.entry for tree in trees) if entry[1]}


def tree_similarity(target: Tree, other: Tree, thesaurus: Thesaurus) -> float:
    """Figure 4: direct modifiers × matched / visited."""
    visited = sum(map(len, target.levels))
    matched = sum(
        key in theirs or any(thesaurus.close(entry, their_entry) for their_entry in theirs.values())
        for ours, theirs in zip(target.levels, other.levels, strict=True)
        for key, entry in ours.items()
    )
    return len(target.levels[0]) * matched / visited if visited else 0.0


def page_similarity(target: Forest, other: Forest, thesaurus: Thesaurus) -> float:
    """Figure 5: each keyword against the same keyword or, failing that, against all that are close to it."""
    total = 0.0
    for key, tree in target.items():
        starts = (
            [other[key]]
            if key in other
            else [t for t in other.values() if thesaurus.close(tree.entry, t.entry)]
        )
        total += sum(tree_similarity(tree, start, thesaurus) for start in starts)
    return total


def greatest_similarity(target: Forest) -> int:
    """What a page scores against itself."""
    return sum(len(tree.levels[0]) for tree in target.values())


def _modifiers(tokens: Tokens, children: list[list[int]], places: Iterable[int]) -> list[int]:
    found = []
    ahead = [child for place in places for child in children[place]]
    for place in ahead:
        if tokens[place].tag in _STEPPED_THROUGH or not tokens[place].key:
            ahead += children[place]
        else:
            found.append(place)
    return found


def _entry(text: str, tag: str) -> Entry:
    return text.lower(), _WORDNET_CLASSES.get(tag[:2], "")
