"""One person's way of tagging: their latest tagged pages, indexed by cue and by tag, and their vocabulary."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from companion.methods.tags.coining import Style
from companion.methods.tags.cues import Cues, Name, name_of, tag_cue
from companion.methods.tags.incidence import Floats, Integers

DAY = 86_400
# Pages join a small second index, and the large one is built again only once they are this share of it.
RECENT_SHARE = 0.05
RECENT_PAGES = 300


class Example(NamedTuple):
    """A page that the user tagged."""

    id: int
    cues: Cues
    tags: dict[str, str]
    """Their spellings, by identity."""
    added: float
    """In seconds since 1970; zero if unknown."""


class Vocabulary:
    """The user's tags by identity, and how a text would mention each."""

    def __init__(self) -> None:
        self.names: dict[str, Name] = {}
        self.by_stem: defaultdict[str, list[str]] = defaultdict(list)
        self.style = Style()

    def add(self, key: str, spelling: str) -> None:
        if key not in self.names:
            self.names[key] = name = name_of(spelling)
            self.by_stem[name.stem].append(key)
            self.style.learn(spelling)

    def keep(self, keys: Collection[str]) -> None:
        """Forget all other tags, whose names may then be coined anew."""
        for key in [key for key in self.names if key not in keys]:
            stem = self.names.pop(key).stem
            self.by_stem[stem].remove(key)
            if not self.by_stem[stem]:
                del self.by_stem[stem]


class _Row(NamedTuple):
    cues: Integers
    """Hashed."""
    tags: Sequence[str]
    added: float
    named: int
    """How many of its tags it mentions."""


class _Postings:
    """The rows that hold each cue, for a stretch of rows."""

    def __init__(self, rows: Sequence[_Row], first: int) -> None:
        cues = np.concatenate([np.zeros(0, np.int64), *(row.cues for row in rows)])
        places = np.repeat(np.arange(first, first + len(rows), dtype=np.int32), [len(r.cues) for r in rows])
        order = np.argsort(cues)
        self.cues, self.rows = cues[order], places[order]

    def find(self, cues: Integers) -> tuple[Integers, Integers]:
        """Where each cue's rows begin, and how many they are."""
        starts = self.cues.searchsorted(cues)
        return starts, self.cues.searchsorted(cues, side="right") - starts

    def matrix(self, cues: Integers, width: int) -> csr_array:
        starts, counts = self.find(cues)
        bounds = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
        rows = self.rows[np.repeat(starts - bounds[:-1], counts) + np.arange(bounds[-1])]
        return csr_array((np.ones(len(rows), np.float32), rows, bounds), shape=(len(cues), width))


class Habits:
    """Takes one page's change in a millisecond or so. Not for several threads at once."""

    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self._rows: list[_Row] = []
        self._places: dict[int, int] = {}
        self._settled = 0
        self._index = _Postings([], 0)
        self._lengths: Floats = np.zeros(0)

    def __len__(self) -> int:
        return len(self._places)

    def put(self, example: Example) -> None:
        for key, spelling in example.tags.items():
            self.vocabulary.add(key, spelling)
        cues, names = example.cues, [self.vocabulary.names[key] for key in example.tags]
        for key, name in zip(example.tags, names, strict=True):
            if len(name.parts) == 1 and name.stem in cues.paired:
                self.vocabulary.style.learn_joined(key)
        named = sum(name.stem in cues.single or name.stem in cues.paired for name in names)
        self.remove(example.id)
        self._places[example.id] = len(self._rows)
        hashed = _hashed([*cues.every(), *map(tag_cue, example.tags)])
        self._rows.append(_Row(hashed, list(example.tags), example.added, named))
        self.__dict__.pop("past", None)

    def remove(self, page_id: int) -> None:
        if self._places.pop(page_id, None) is not None:
            self.__dict__.pop("past", None)

    def row_of(self, page_id: int) -> int | None:
        return self._places.get(page_id)

    @cached_property
    def past(self) -> "Past":
        if len(self._rows) - self._settled > min(RECENT_PAGES, RECENT_SHARE * self._settled):
            self._settle()
        recent = self._rows[self._settled :]
        indexes = [self._index, _Postings(recent, self._settled)] if recent else [self._index]
        lengths = np.concatenate([self._lengths, self._lengths_of(indexes[-1], self._settled)[: len(recent)]])
        present = np.zeros(len(self._rows), np.float32)
        present[list(self._places.values())] = 1
        return Past(self._rows, present, lengths, indexes)

    def _settle(self) -> None:
        self._rows = [self._rows[place] for place in self._places.values()]
        self._places = {id_: place for place, id_ in enumerate(self._places)}
        self._settled = len(self._rows)
        self._index = _Postings(self._rows, 0)
        self._lengths = self._lengths_of(self._index, 0)

    def _lengths_of(self, postings: _Postings, first: int) -> Floats:
        """Of each row's vector of inverse frequencies."""
        if first == len(self._rows):
            return np.zeros(0)
        weights = inverse_frequency(self._index.find(postings.cues)[1], self._settled)
        return np.sqrt(np.bincount(postings.rows - first, weights**2))


class Past:
    """The habits as they stand, with a column for each page. A page that has left is a column of zeros."""

    def __init__(self, rows: list[_Row], present: Floats, lengths: Floats, indexes: list[_Postings]) -> None:
        self.present, self.lengths, self._indexes = present, lengths, indexes
        self.tags = [row.tags for row in rows]
        self.pages = float(present.sum())
        added = np.array([row.added for row in rows])
        newest_first = np.argsort(added, kind="stable")[::-1]
        self.latest = newest_first[present[newest_first] > 0]
        """Columns, newest first."""
        self.last_added = float(added[self.latest[0]]) if self.pages else 0.0
        self.pages_ago = np.zeros(len(rows), np.float32)
        self.pages_ago[self.latest] = np.arange(len(self.latest))
        self.days_ago = (np.maximum(self.last_added - added, 0) / DAY).astype(np.float32)
        lately = [rows[column] for column in self.latest[:300]]
        self.favourites = Counter(tag for row in lately for tag in row.tags)
        self.tags_a_page = (self.favourites.total() + 3) / (len(lately) + 1)
        self.named_share = (sum(row.named for row in lately) + 3) / (self.favourites.total() + 6)

    def holding(self, cues: Sequence[str]) -> csr_array:
        """Cues × pages."""
        hashed = _hashed(cues)
        first, *others = (index.matrix(hashed, len(self.present)) for index in self._indexes)
        matrix: csr_array = sum(others, first)
        if self.pages < len(self.present):
            matrix.data *= self.present[matrix.indices]
            matrix.eliminate_zeros()
        return matrix


def inverse_frequency(holding: Floats | Integers, pages: float) -> Floats:
    return np.asarray(np.log((pages + 2) / (holding + 1)), dtype=np.float32)


def _hashed(cues: Sequence[str]) -> Integers:
    """The index never leaves its process, so Python's own hash will do."""
    return np.fromiter(map(hash, cues), np.int64, len(cues))
