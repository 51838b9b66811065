"""A page as a bag of terms, counted apart for each of its fields."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from companion.methods.retrieval.arrays import Scores
from companion.methods.text.terms import terms

FIELDS = ("title", "tag_words", "body", "address", "tag")
ENTRY = np.dtype([("term", "<i4"), *((field, "u1") for field in FIELDS)])
MOST = 255
TITLE_WEIGHT = 3
TAG_WEIGHT = 2
# No word holds this sign, so a whole tag can share the vocabulary with words.
TAG_SIGN = "#"

Counts = dict[str, Counter[str]]
"""For each field, how often it holds each term."""
Bag = NDArray[np.void]
"""One `ENTRY` for each distinct term, in the order of their ids."""


def count(*, title: str, body: str, address: str, tag_keys: Sequence[str]) -> Counts:
    return {
        "title": Counter(terms(title)),
        "tag_words": Counter(set(terms(" ".join(tag_keys)))),
        "body": Counter(terms(body)),
        "address": Counter(set(terms(address))),
        "tag": Counter(TAG_SIGN + key for key in tag_keys),
    }


def terms_in(pages: Iterable[Counts]) -> list[str]:
    return sorted({term for counts in pages for field in counts.values() for term in field})


def pack(counts: Counts, term_ids: Mapping[str, int]) -> Bag:
    ids = sorted({term_ids[term] for field in counts.values() for term in field})
    bag = np.zeros(len(ids), ENTRY)
    bag["term"] = ids
    for name, field in counts.items():
        places = np.searchsorted(bag["term"], [term_ids[term] for term in field])
        bag[name][places] = np.minimum(list(field.values()), MOST)
    return bag


def unpack(packed: bytes) -> Bag:
    return np.frombuffer(packed, ENTRY)


class Bags:
    """Many bags end to end, so that one array operation serves them all."""

    def __init__(self, packed: Sequence[bytes]) -> None:
        self.count = len(packed)
        self.entries = unpack(b"".join(packed))
        sizes = np.array([len(bag) // ENTRY.itemsize for bag in packed], dtype=np.int32)
        self.owners = np.repeat(np.arange(self.count, dtype=np.int32), sizes)
        self.terms = np.ascontiguousarray(self.entries["term"])

    def sums(self, values: NDArray[Any]) -> Scores:
        """Of a value for each entry, the total for each bag."""
        return np.bincount(self.owners, values, self.count).astype(np.float64)

    def unit(self, weights: Scores) -> Scores:
        """The weights, scaled so that each bag's have length one."""
        return weights / np.maximum(np.sqrt(self.sums(weights**2)), 1e-9)[self.owners]

    def matrix(self, values: Scores, vocabulary_size: int) -> sparse.csr_array:
        """A row for each bag and a column for each term."""
        kept = values != 0
        places = self.owners[kept], self.terms[kept]
        return sparse.csr_array((values[kept], places), shape=(self.count, vocabulary_size))


def text_counts(entries: Bag) -> Scores:
    """Occurrences in what the page says, where one in the title counts for several."""
    return np.asarray(TITLE_WEIGHT * entries["title"].astype(np.float32) + entries["body"])


def word_counts(entries: Bag) -> Scores:
    """The same, with the words of its tags."""
    return np.asarray(text_counts(entries) + TAG_WEIGHT * entries["tag_words"])


def findable_counts(entries: Bag) -> NDArray[np.uint8]:
    """Occurrences of all that the page can be found by."""
    return np.asarray(np.minimum(word_counts(entries) + entries["address"] + entries["tag"], MOST), np.uint8)


def inverse_frequency(holding: Any, pages: int) -> Scores:
    """BM25's idf, which stays above zero however small the library."""
    return np.asarray(np.log1p((np.maximum(pages - holding, 0) + 0.5) / (holding + 0.5)))
