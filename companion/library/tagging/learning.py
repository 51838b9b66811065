"""Learns how this user weighs the evidence for a tag, by replaying their own saves."""

import random
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from companion.library.core import Library
from companion.library.tagging.memory import (
    NAMES_EMBEDDED_AHEAD,
    Memory,
    habit_pages,
    meaning_of,
    name_meanings,
    seconds,
)
from companion.library.tagging.stored import Stored
from companion.methods.tags.incidence import vocabulary
from companion.methods.tags.ranker import Lesson, Ranker, shipped_ranker
from store.records import Bookmark, tag_key

LEAST_PAGES = 100
STOPS = 6
PAGES_AT_A_STOP = 70
NEXT_PAGES = 20
HINTED_SHARE = 0.15

Plan = Mapping[int, Sequence[int]]
"""After so many pages, which later ones to ask about."""


def ranker_of(library: Library) -> Ranker:
    return library.cached(_stored).get() or shipped_ranker()


def learn_if_stale(library: Library) -> None:
    def fit() -> tuple[int, bytes]:
        pages = habit_pages(library)
        if len(pages) < LEAST_PAGES:
            return len(pages), b""
        return len(pages), shipped_ranker().adapted(personal_lessons(library, pages)).to_json().encode()

    library.cached(_stored).renew(fit)


def personal_lessons(library: Library, pages: Sequence[Bookmark]) -> list[Lesson]:
    return list(replay(library, pages, plan(len(pages), start=0.7, stops=STOPS)))


def plan(pages: int, *, start: float, stops: int) -> Plan:
    """Stops spread over the pages from the share `start` on. Each asks about the next and some later."""
    draw = random.Random(0)
    planned = {}
    for stop in range(stops):
        known = int(pages * (start + (1 - start) * stop / stops))
        later = range(known, min(pages, known + max(pages // 4, NEXT_PAGES)))
        further = later[NEXT_PAGES:]
        planned[known] = [
            *later[:NEXT_PAGES],
            *draw.sample(further, min(len(further), PAGES_AT_A_STOP - NEXT_PAGES)),
        ]
    return planned


def replay(
    library: Library, pages: Sequence[Bookmark], asked: Plan, *, meaning: bool = True
) -> Iterator[Lesson]:
    """The evidence that the earlier of some pages, oldest first, would have given for the later."""
    memory = Memory(library, name_meanings(library) if meaning else None)
    draw, known = random.Random(0), 0
    for stop, places in sorted(asked.items()):
        memory.remember(pages[known:stop])
        known = stop
        if memory.names:
            used = vocabulary(
                ([tag_key(tag) for tag in page.tags] for page in pages[:stop]), NAMES_EMBEDDED_AHEAD
            )
            memory.names.learn(list(used))
        for page in (pages[place] for place in places):
            # As when the user has picked one tag and looks for the next.
            hint = [draw.choice(page.tags)] if draw.random() < HINTED_SHARE else []
            vector = meaning_of(library, page) if meaning else None
            evidence = memory.evidence(replace(page, tags=hint), vector, seconds(page.added))
            given = {tag_key(tag) for tag in page.tags}
            if evidence.tags:
                yield Lesson(evidence.features, [tag_key(tag) in given for tag in evidence.tags])


def _stored(library: Library) -> Stored[Ranker]:
    # Weights adapted from other shipped ones may read other features.
    features = zlib.crc32(" ".join(shipped_ranker().features).encode())
    return Stored(library, f"ranker {features:08x}", Ranker.from_json)
