"""How alike the pages of one folder are, by their meaning and by the fragments of their words.

What all the pages have in common is taken away first. That is the paper's complaint about the cosine, that
the pages of one folder are all similar, met by centring instead of by the matching factor.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from companion.methods.clustering.groups import Floats, Labels
from companion.methods.clustering.weights import Columns, count_terms, idf, page_counts, weigh
from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.words import words
from companion.methods.vectors import Vectors

SAMPLE = 1000
"""So many pages are compared pair by pair. The others are compared only with groups of these."""
MEANING_WEIGHT = 1.3
FRAGMENT_LENGTHS = (3, 4, 5)
LONGEST_WORD = 24
PAGES_AT_ONCE = 2000
# Mean cosines between groups that are one subject or one wording, and their least share of those within.
ONE_SUBJECT, ONE_WORDING = 0.42, 0.4
BARELY_APART = 0.8


class Likeness:
    def __init__(self, texts: Sequence[str], meanings: Vectors) -> None:
        """A page that has no embedding has a row of zeros in `meanings`."""
        self.sample = np.sort(np.random.default_rng(0).permutation(len(texts))[:SAMPLE])
        self._texts = texts
        self._meanings = meanings
        self._columns = Columns()
        sampled = [texts[row] for row in self.sample]
        counts = self._count_fragments(sampled, grow=True)
        # A fragment of one page alone links it to nothing, and would only dilute those that do.
        self._weights = np.sqrt(idf(counts)) * (page_counts(counts) > 1)
        self._fragments = weigh(counts, self._weights)
        self._sampled_meanings = meanings[self.sample]
        self._by_fragments = _cosines(self._fragments)
        self._by_meaning = self._sampled_meanings @ self._sampled_meanings.T
        # The meaning model reads English, so it counts for as much of the text as is in its alphabet.
        self._trust = MEANING_WEIGHT * _ascii_share(sampled)

    def among_sample(self) -> Floats:
        """A square matrix, in standard deviations from the folder's usual likeness."""
        return _standardised(self._by_fragments) + self._trust * _standardised(self._by_meaning)

    def is_uniform(self, labels: Labels) -> bool:
        """Whether the sample's groups are much alike, and nearly as like each other as like themselves."""
        together = labels[:, None] == labels
        apart = ~together
        np.fill_diagonal(together, False)

        def blurred(cosines: Floats, alike: float) -> bool:
            return bool(cosines[apart].mean() >= max(alike, BARELY_APART * cosines[together].mean()))

        english = self._trust > 0.9 * MEANING_WEIGHT
        return blurred(self._by_fragments, ONE_WORDING) or (
            english and blurred(self._by_meaning, ONE_SUBJECT)
        )

    def is_blank(self) -> bool:
        """Whether there is nothing to compare the pages by."""
        return not (self._fragments.nnz or self._sampled_meanings.any())

    def to_blends(self, blends: Floats) -> Floats:
        """Every page's likeness to each column of `blends`, which weighs the pages of the sample."""
        blends = (blends - blends.mean(axis=0)).astype(np.float32)
        fragments = self._fragments.T @ blends / _spread(self._by_fragments)
        meanings = self._sampled_meanings.T @ blends * self._trust / _spread(self._by_meaning)
        likeness = self._meanings @ meanings
        embedded = self._meanings.any(axis=1)
        if embedded.any():
            likeness[embedded] -= likeness[embedded].mean(axis=0)
        if len(self.sample) == len(self._texts):
            likeness += self._fragments @ fragments
        else:
            for start in range(0, len(self._texts), PAGES_AT_ONCE):
                rows = slice(start, start + PAGES_AT_ONCE)
                likeness[rows] += weigh(self._count_fragments(self._texts[rows]), self._weights) @ fragments
        return np.asarray(likeness - likeness.mean(axis=0))

    def _count_fragments(self, texts: Sequence[str], *, grow: bool = False) -> csr_array:
        """By way of the distinct words, so that each is cut up only once."""
        vocabulary = Columns()
        word_counts = count_terms(map(_telling_words, texts), vocabulary)
        return word_counts @ count_terms(map(fragments_of, vocabulary or [""]), self._columns, grow=grow)


def fragments_of(word: str) -> list[str]:
    """Runs of letters, which join `screenshot` to `screen` and the inflections of any language."""
    if len(word) <= 2 and not word.isascii():
        # Unspaced scripts come as pairs of characters, and each character has a meaning of its own.
        return [word[0], word][: len(word)]
    padded = f" {word[:LONGEST_WORD]} "
    return [padded[at : at + size] for size in FRAGMENT_LENGTHS for at in range(len(padded) - size + 1)]


def _telling_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in STOP_WORDS and not word.isdigit()]


def _ascii_share(texts: Sequence[str]) -> float:
    letters = "".join(filter(str.isalpha, "".join(texts)))
    return len(letters.encode("ascii", "ignore")) / max(len(letters), 1)


def _cosines(rows: csr_array) -> Floats:
    """The commonest fragments make most of the products, and are quicker to multiply as a dense matrix."""
    common = page_counts(rows) > rows.shape[0] / 25
    dense, sparse = rows[:, common].toarray(), rows[:, ~common]
    return np.asarray(dense @ dense.T + (sparse @ sparse.T).toarray())


def _standardised(cosines: Floats) -> Floats:
    """The cosines about the mean page, in units of their spread. A row of zeros is left out of it."""
    known = cosines.diagonal() > 0
    standard = np.zeros_like(cosines)
    if known.sum() > 1:
        pairs = np.ix_(known, known)
        means = cosines[pairs].mean(axis=0)
        centred = cosines[pairs] - means - means[:, None] + means.mean()
        lengths = np.sqrt(np.maximum(centred.diagonal(), 1e-3))
        centred /= np.outer(lengths, lengths)
        standard[pairs] = centred / _spread(centred)
    return standard


def _spread(square: Floats) -> float:
    return max(float(square[~np.eye(len(square), dtype=bool)].std()), 0.01)
