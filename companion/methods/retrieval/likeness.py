"""How alike one page is to each of some others."""

import numpy as np

from companion.methods.retrieval.arrays import Scores, best
from companion.methods.retrieval.bags import Bag, Bags, text_counts, word_counts
from companion.methods.retrieval.postings import Postings
from companion.methods.vectors import Vectors

TELLING_TERMS = 40


def rough_likeness(bag: Bag, postings: Postings, size: int) -> Scores:
    """For every page, something like its cosine with the bag's most telling terms."""
    idf = postings.idf(bag["term"])
    weights = np.log1p(word_counts(bag) + bag["tag"]) * idf * (postings.holding(bag["term"]) > 0)
    telling = best(weights, TELLING_TERMS)
    found = postings.occurrences(bag["term"][telling])
    products = np.log1p(found.counts, dtype=np.float32) * (weights * idf)[telling][found.places]
    return np.bincount(found.pages, products, size) / np.maximum(postings.norms[:size], 1e-9)


class Comparison:
    def __init__(
        self, mine: Bag, theirs: Bags, meaning: Vectors | None, meanings: Vectors, postings: Postings
    ) -> None:
        self.mine, self.theirs = mine, theirs
        self.my_idf, self.their_idf = postings.idf(mine["term"]), postings.idf(theirs.terms)
        self.shared = np.flatnonzero(np.isin(theirs.terms, mine["term"]))
        self.places = np.searchsorted(mine["term"], theirs.terms[self.shared])
        self.meaning, self.meanings = meaning, meanings

    def cosine(self, mine: Scores, theirs: Scores) -> Scores:
        mine, theirs = mine * self.my_idf, self.theirs.unit(theirs * self.their_idf)
        products = theirs[self.shared] * mine[self.places] / max(float(np.linalg.norm(mine)), 1e-9)
        return np.bincount(self.theirs.owners[self.shared], products, self.theirs.count)

    def closeness(self) -> Scores:
        text = self.cosine(np.log1p(text_counts(self.mine)), np.log1p(text_counts(self.theirs.entries)))
        if self.meaning is None:
            return text
        return np.where(self.meanings.any(axis=1), (text + self.meanings @ self.meaning) / 2, text)

    def shared_terms(self, other: int) -> list[int]:
        """The terms that the texts of both hold, most telling first."""
        both = self.theirs.owners[self.shared] == other
        mine, theirs = self.places[both], self.theirs.entries[self.shared[both]]
        weights = (
            np.log1p(text_counts(self.mine[mine])) * np.log1p(text_counts(theirs)) * self.my_idf[mine] ** 2
        )
        return [int(term) for term in theirs["term"][best(weights, TELLING_TERMS)]]
