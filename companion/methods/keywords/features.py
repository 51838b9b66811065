"""What the ranker knows of each phrase: its frequency, position, form, modifiers and meaning."""

from collections import Counter
from collections.abc import Sequence
from math import log, log1p, sqrt

import numpy as np

from companion.methods.keywords.modifiers import count_modifiers
from companion.methods.keywords.phrases import Phrase
from companion.methods.keywords.rarity import rarity
from companion.methods.keywords.tokens import Tokens
from companion.methods.vectors import Embed, Vectors, unit_rows

PAGE_TOKENS = 128
PHRASE_TOKENS = 16


def describe(tokens: Tokens, phrases: Sequence[Phrase]) -> Vectors:
    """A row for each phrase."""
    page = _Page(tokens, phrases)
    groups = (page.frequency, page.position, page.wholeness, page.form, page.words, page.grammar)
    own = np.array([[value for group in groups for value in group(phrase)] for phrase in phrases])
    rows = np.hstack(
        [own, _against_the_best(salience(phrases)), np.tile(_kind_of_prose(tokens), (len(phrases), 1))]
    )
    # The same signs weigh differently for a lone word, so it has a second set of columns.
    lone = np.array([" " not in phrase.key for phrase in phrases])
    return np.hstack([rows, rows * lone[:, None]], dtype=np.float32)


def describe_meaning(opening: str, spellings: Sequence[str], scores: Vectors, embed: Embed) -> Vectors:
    """How close each phrase is in meaning to the page's opening, and to the other phrases that score well."""
    vectors = embed(spellings, max_tokens=PHRASE_TOKENS)
    weights = np.exp(scores - scores.max())
    others = unit_rows(weights @ vectors - weights[:, None] * vectors)
    closeness = np.column_stack(
        [vectors @ embed([opening], max_tokens=PAGE_TOKENS)[0], np.sum(vectors * others, axis=1)]
    )
    return np.hstack(
        [closeness - closeness.mean(axis=0), closeness - closeness.max(axis=0)], dtype=np.float32
    )


def salience(phrases: Sequence[Phrase]) -> Vectors:
    """Rarity, summed over the occurrences with early ones counting most: over all, and over whole ones."""
    sums = np.zeros((len(phrases), 2), np.float32)
    for row, phrase in enumerate(phrases):
        substance = sum(map(rarity, phrase.key.split()))
        terms = [
            (substance / sqrt(start + 10), end - start == len(run)) for start, end, run in phrase.occurrences
        ]
        sums[row] = sum(term for term, _ in terms), sum(term for term, whole in terms if whole)
    return sums


def _against_the_best(sums: Vectors) -> Vectors:
    ranks = np.argsort(np.argsort(-sums[:, 0], kind="stable"))
    return np.column_stack([np.sqrt(sums / (sums.max(axis=0) + 1e-9)), np.log1p(ranks)])


def _kind_of_prose(tokens: Tokens) -> list[float]:
    """Reports are keyed by names and short words, and technical prose by long terms."""
    tags = Counter(token.tag for token in tokens)
    classes = (("NNP", "NNPS"), ("VBD",), ("PRP", "PRP$"), ("NN", "NNS", "JJ"))
    return [sum(tags[tag] for tag in kind) / (len(tokens) + 30) for kind in classes]


class _Page:
    def __init__(self, tokens: Tokens, phrases: Sequence[Phrase]) -> None:
        self.tokens = tokens
        self.counts = Counter(token.key for token in tokens if token.key)
        self.first = {token.key: place for place, token in reversed(list(enumerate(tokens)))}
        self.rarities = {key: rarity(key) for key in self.counts}
        self.weights = {key: count * self.rarities[key] ** 2 for key, count in self.counts.items()}
        self.heaviest = max(self.weights.values()) + 1e-6
        self.modifiers = count_modifiers(tokens)
        self.modified: Counter[str] = Counter()
        for token, count in zip(tokens, self.modifiers, strict=True):
            self.modified[token.key] += count
        self.title = {token.key for token in tokens if token.sentence == 0}
        self.holders = self._holders(phrases)

    def _holders(self, phrases: Sequence[Phrase]) -> dict[str, list[int]]:
        """For each phrase, how often each phrase that holds it and one word more occurs."""
        at = {(found.start, found.end): phrase for phrase in phrases for found in phrase.occurrences}
        holders = {}
        for phrase in phrases:
            wider = (at.get(span) for s, e, _ in phrase.occurrences for span in ((s - 1, e), (s, e + 1)))
            holders[phrase.key] = list({p.key: len(p.occurrences) for p in wider if p}.values())
        return holders

    def _words_of(self, phrase: Phrase) -> Tokens:
        start, end, _ = phrase.occurrences[-1]
        return [token for token in self.tokens[start:end] if token.key]

    def frequency(self, phrase: Phrase) -> list[float]:
        count = len(phrase.occurrences)
        return [log(count), count > 1, log(len(self.tokens) + 30)]

    def position(self, phrase: Phrase) -> list[float]:
        first, last = phrase.occurrences[0].start, phrase.occurrences[-1].start
        words = self._words_of(phrase)
        return [
            log(first + 5),
            first / len(self.tokens),
            (last - first) / len(self.tokens),
            self.tokens[first].sentence == 0,
            self.tokens[last].sentence == 0,
            any(self.tokens[found.start].sentence == 1 for found in phrase.occurrences),
            sum(word.key in self.title for word in words) / len(words),
            sum(log(self.first[word.key] + 5) for word in words) / len(words),
        ]

    def wholeness(self, phrase: Phrase) -> list[float]:
        """Whether it stands by itself or is a piece of something longer."""
        found, holders = phrase.occurrences, self.holders[phrase.key]
        whole = sum(end - start == len(run) for start, end, run in found)
        return [
            log1p(whole),
            whole > 0,
            sum(start == run.start for start, _, run in found) / len(found),
            sum(end == run.stop for _, end, run in found) / len(found),
            log1p(len(holders)),
            max(holders, default=0) / len(found),
            # What is cut off in front matters less if it is a common word, such as `new` or `Mr`.
            min(self.rarities.get(self.tokens[s - 1].key, 1) if s > run.start else 0 for s, _, run in found),
            any(s > run.start and self.tokens[s - 1].tag.startswith(("JJ", "VB")) for s, _, run in found),
        ]

    def form(self, phrase: Phrase) -> list[float]:
        words = self._words_of(phrase)
        first, last = words[0], words[-1]
        length = len(phrase.key.split())
        return [
            length == 1,
            length == 2,
            length == 3,
            len(words),
            log(len(phrase.key)),
            len(last.text),
            sum(word.tag.startswith("NNP") for word in words) / len(words),
            last.tag.startswith("NNP"),
            last.tag.endswith("S"),
            first.tag.startswith("JJ"),
            first.tag.startswith("VB"),
            first.tag.startswith("NNP") != last.tag.startswith("NNP"),
            last.text.isupper(),
            not all(word.text.replace("-", "").isalpha() for word in words),
        ]

    def words(self, phrase: Phrase) -> list[float]:
        keys = [word.key for word in self._words_of(phrase)]
        rarities = [self.rarities[key] for key in keys]
        weights = [sqrt(self.weights[key] / self.heaviest) for key in keys]
        counts = [log(self.counts[key]) for key in keys]
        return [
            value
            for values in (rarities, weights, counts)
            for value in (values[0], values[-1], min(values), max(values), sum(values) / len(values))
        ]

    def grammar(self, phrase: Phrase) -> list[float]:
        tokens, found = self.tokens, phrase.occurrences
        relations = [tokens[end - 1].relation for _, end, _ in found]
        before = [tokens[start - 1] if start else None for start, _, _ in found]
        return [
            log1p(sum(self.modifiers[end - 1] for _, end, _ in found)),
            log1p(self.modified[tokens[found[0].end - 1].key]),
            *(
                sum(relation.startswith(kind) for relation in relations) / len(found)
                for kind in ("nsubj", "dobj", "pobj", "conj", "compound", "npadvmod")
            ),
            sum(token is not None and token.tag == "DT" for token in before) / len(found),
            sum(token is not None and token.tag == "CD" for token in before) / len(found),
            any(end < len(tokens) and tokens[end].text == "(" for _, end, _ in found),
            sum(end < len(tokens) and tokens[end].text == "of" for _, end, _ in found) / len(found),
        ]
