"""The user's habits as a process holds them. Each use first catches up with the tags given since."""

import re
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

import numpy as np

from companion.errors import KinmarkError
from companion.library import index
from companion.library.core import Library
from companion.library.index.reading import body_of
from companion.library.keywords import quick_keywords
from companion.methods import addresses
from companion.methods.retrieval.arrays import with_room
from companion.methods.retrieval.meanings import is_legible
from companion.methods.tags.cues import CHARACTERS, Cues
from companion.methods.tags.evidence import NEIGHBOURS, Evidence, Question, gather
from companion.methods.tags.habits import Example, Habits
from companion.methods.tags.meanings import NameMeanings
from companion.methods.vectors import Vectors
from store import changes, labels, taggings
from store.database import reading
from store.records import Bookmark, tag_key

# Habits are read from the latest pages. Older ones still lend their tags by name and by meaning.
HABIT_PAGES = 8000
HABIT_CHARACTERS = 3_000_000
NAMES_EMBEDDED_AHEAD = 3000
APT_TAGS = 10
MAX_CHOSEN = 30
CHANGES_WORTH_RELOADING = 2000
LINE_CHARACTERS = 300
# Embedding is the slowest step, and its time grows with the text.
EMBEDDED_CHARACTERS = 600
_LAST_WORD = re.compile(r"\s\S{1,30}\Z")


class Memory:
    """What is known of some tagged pages. It starts from none."""

    def __init__(self, library: Library, names: NameMeanings | None = None) -> None:
        self.habits = Habits()
        self.names = names
        self._library = library
        self._tagged = np.zeros(1, bool)

    def remember(self, pages: Iterable[Bookmark]) -> None:
        for page in pages:
            tags = {tag_key(tag): tag for tag in page.tags}
            self.habits.put(Example(page.id, _cues(page), tags, seconds(page.added)))
            self.note_tagged([page.id])

    def note_tagged(self, ids: Sequence[int]) -> None:
        self._tagged = with_room(self._tagged, max(ids, default=0) + 1)
        self._tagged[ids] = True

    def forget(self, ids: Iterable[int]) -> None:
        for id_ in ids:
            self.habits.remove(id_)
            self._tagged[id_ : id_ + 1] = False

    def evidence(self, page: Bookmark, meaning: Vectors | None, now: float) -> Evidence:
        """The page's own tags count as chosen. `meaning` is from `meaning_of`."""
        asked = partial(
            Question,
            id=page.id,
            cues=_cues(page),
            keywords=quick_keywords(page, characters=CHARACTERS),
            now=now,
            chosen=[tag_key(tag) for tag in page.tags[:MAX_CHOSEN]],
        )
        if meaning is None or self.names is None:
            return gather(self.habits, asked())
        near = index.nearest_in_meaning(
            self._library, meaning, NEIGHBOURS, among=np.flatnonzero(self._tagged)
        )
        tags = {p.id: p.tags for p in taggings.of_pages(self._library.db, dict(near)) if p.id != page.id}
        alike = [([tag_key(tag) for tag in tags[id_]], cosine) for id_, cosine in near if id_ in tags]
        apt, aptness = self.names.nearest(meaning, APT_TAGS), partial(self.names.cosines, meaning)
        return gather(self.habits, asked(alike=alike, apt=apt, aptness=aptness))


class _Follower:
    def __init__(self, library: Library) -> None:
        self.lock = threading.Lock()
        self.memory = Memory(library)
        self._library = library
        self._revision: int | None = None

    def catch_up(self) -> None:
        db = self._library.db
        with reading(db):
            revision = changes.revision(db)
            arrived = self.memory.names is None and self._library.models.has("embedder")
            if (
                self._revision is None
                or arrived
                or len(self.memory.habits) > 2 * HABIT_PAGES
                or taggings.count_changed(db, self._revision) > CHANGES_WORTH_RELOADING
            ):
                self._reload()
            elif revision != self._revision:
                self._take([change.bookmark_id for change in changes.since(db, self._revision)])
        self._revision = revision

    def _reload(self) -> None:
        library = self._library
        memory = Memory(library, self.memory.names or name_meanings(library))
        spellings = {tag_key(name): name for name, _ in labels.tag_counts(library.db)}
        for key, name in spellings.items():
            memory.habits.vocabulary.add(key, name)
        memory.note_tagged(taggings.tagged_ids(library.db))
        memory.remember(habit_pages(library))
        if memory.names:
            memory.names.learn(list(spellings)[:NAMES_EMBEDDED_AHEAD])
        self.memory = memory

    def _take(self, ids: list[int]) -> None:
        db, vocabulary = self._library.db, self.memory.habits.vocabulary
        self.memory.forget(ids)
        self.memory.remember(reversed(taggings.latest(db, len(ids), characters=CHARACTERS, ids=ids)))
        if len(vocabulary.names) > taggings.count_tags(db):
            vocabulary.keep(labels.tag_names(db, vocabulary.names))


@contextmanager
def current(library: Library) -> Iterator[Memory]:
    """Up to date, and for this thread alone."""
    follower = library.cached(_Follower)
    with follower.lock:
        follower.catch_up()
        yield follower.memory


def habit_pages(library: Library) -> list[Bookmark]:
    """Oldest first, with the start of their text."""
    pages, characters = [], 0
    for page in taggings.latest(library.db, HABIT_PAGES, characters=CHARACTERS):
        pages.append(page)
        characters += len(page.title) + min(len(body_of(page)), CHARACTERS)
        if characters > HABIT_CHARACTERS:
            break
    return pages[::-1]


def name_meanings(library: Library) -> NameMeanings | None:
    embed = library.models.embedder()
    return NameMeanings(embed) if embed else None


def meaning_of(library: Library, page: Bookmark) -> Vectors | None:
    """The page's embedding, where the model is there and can read it."""
    opening = _opening(page, EMBEDDED_CHARACTERS)
    if not is_legible(f"{page.title}\n{opening}"):
        return None
    vectors = index.embeddings_of(library, [replace(page, description=opening, notes="", text="")])
    return None if vectors is None else vectors[0]


def seconds(added: str | None) -> float:
    """One page dated far ahead must not make all the others look old."""
    return min(datetime.fromisoformat(added).timestamp(), time.time()) if added else 0.0


def _opening(page: Bookmark, characters: int) -> str:
    """With no half word at its end, which could become a tag."""
    body = body_of(page)[:characters]
    return body if len(body) < characters else _LAST_WORD.sub("", body)


def _cues(page: Bookmark) -> Cues:
    address = ""
    with suppress(KinmarkError):
        address = addresses.readable(addresses.identify(addresses.complete(page.url)).key).removeprefix("//")
    return Cues(page.title[:LINE_CHARACTERS], _opening(page, CHARACTERS), address[:LINE_CHARACTERS])
