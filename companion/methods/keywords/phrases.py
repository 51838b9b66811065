"""The phrases that could be keywords, and the choice of a few that do not repeat one another."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from companion.methods.keywords.tokens import NUMBER, Token, Tokens, joint_key, key_of, spell, trimmed
from companion.methods.text.stop_words import STOP_WORDS

LONGEST = 5
MAX_CHARACTERS = 60
_MODIFYING = ("amod", "compound", "nmod")
# The tagger calls these nouns.
_PRONOUNS = {
    f"{which}{what}" for which in ("any", "every", "no", "some") for what in ("body", "one", "thing")
}
# When a page was written is not what it is about. `March` and `May` are other words too.
_DATES = frozenset(
    key_of(
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday today yesterday tomorrow January February "
        "April June July August September October November December "
        "Jan Feb Apr Jun Jul Aug Sep Sept Oct Nov Dec"
    ).split()
)


class Occurrence(NamedTuple):
    start: int
    end: int
    run: range
    """The longest phrase of which it is a part."""


@dataclass
class Phrase:
    key: str
    occurrences: list[Occurrence]

    def spelling(self, tokens: Tokens) -> str:
        """The commonest one. A capital that only opens a sentence or a headline's word counts for less."""
        votes: Counter[str] = Counter()
        for start, end, _ in self.occurrences:
            sentence = tokens[start].sentence
            within = sentence > 0 and start > 0 and tokens[start - 1].sentence == sentence
            votes[spell(tokens[start:end])] += 3 if within else 1
        return trimmed(votes.most_common(1)[0][0])


def gather(tokens: Tokens, occurrences: Iterable[Occurrence]) -> list[Phrase]:
    """Occurrences grouped by key, in order of first appearance."""
    found: dict[str, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        words = tokens[occurrence.start : occurrence.end]
        if 1 < sum([len(word.text) for word in words]) <= MAX_CHARACTERS:
            found[joint_key(words)].append(occurrence)
    return [
        Phrase(key, places) for key, places in found.items() if key and not _DATES.issuperset(key.split())
    ]


def runs(tokens: Tokens, inside: Iterable[bool]) -> Iterator[range]:
    """The stretches of tokens that are `inside`, none of them across two sentences."""
    start = None
    for place, wanted in enumerate([*inside, False]):
        if start is not None and (not wanted or tokens[place].sentence != tokens[start].sentence):
            yield range(start, place)
            start = None
        if wanted and start is None:
            start = place


def noun_phrases(tokens: Tokens) -> list[Phrase]:
    """Every stretch of nouns and their adjectives that ends in a noun, in parsed English."""
    return gather(tokens, _noun_phrases(tokens))


def _noun_phrases(tokens: Tokens) -> Iterator[Occurrence]:
    for run in runs(tokens, (_in_noun_phrase(tokens, place) for place in range(len(tokens)))):
        ends = [
            place + 1
            for place in run
            if tokens[place].tag.startswith(("NN", "FW", NUMBER)) or _closing_gerund(tokens, place)
        ]
        for end in ends:
            for start in range(max(run.start, end - LONGEST), end):
                if tokens[start].tag not in (NUMBER, "POS", "CC"):
                    yield Occurrence(start, end, range(run.start, ends[-1]))


def _in_noun_phrase(tokens: Tokens, place: int) -> bool:
    token = tokens[place]
    if token.tag == NUMBER or token.text in ("&", "'s", "’s"):
        return _within_a_name(tokens, place)
    if not token.key or _is_stop_word(token) or not any(map(str.isalpha, token.text)):
        return False
    participle = token.tag.startswith("VB") and token.relation in _MODIFYING
    return token.tag.startswith(("NN", "JJ", "FW")) or participle or _closing_gerund(tokens, place)


def _closing_gerund(tokens: Tokens, place: int) -> bool:
    """The tagger takes the last word of `prompt caching` for a verb, although it has no object."""
    if tokens[place].tag != "VBG" or not place or tokens[place - 1].tag not in ("NN", "NNP", "JJ"):
        return False
    after = tokens[place + 1 : place + 2]
    return all(not t.key or t.tag in ("VBZ", "CC") or t.sentence != tokens[place].sentence for t in after)


def _within_a_name(tokens: Tokens, place: int) -> bool:
    """As in `Flight 103`, `Procter & Gamble` and `Alzheimer's disease`."""
    token = tokens[place]
    if not place or not tokens[place - 1].tag.startswith("NNP"):
        return False
    if token.tag == NUMBER:
        return token.head == place - 1 and token.text[0].isdigit()
    return token.tag in ("POS", "CC") and place + 1 < len(tokens) and tokens[place + 1].tag.startswith("NN")


def _is_stop_word(token: Token) -> bool:
    word = token.text.lower()
    return (word in STOP_WORDS or word in _PRONOUNS) and not (token.text.isupper() and len(token.text) > 1)


def distinct(keys: Iterable[str], limit: int) -> list[int]:
    """The places of the first keys that are not near-duplicates of an earlier choice."""
    chosen: dict[int, set[str]] = {}
    for place, key in enumerate(keys):
        if len(chosen) == limit:
            break
        words = set(key.split())
        if not any(_near_duplicates(words, earlier) for earlier in chosen.values()):
            chosen[place] = words
    return list(chosen)


def _near_duplicates(one: set[str], other: set[str]) -> bool:
    return one <= other or other <= one
