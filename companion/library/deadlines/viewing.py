"""Conferences as the user sees them, worked out from their pages each time."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import reduce
from operator import or_

from companion.library.core import Library
from companion.library.deadlines.records import Record, load, load_conference
from companion.methods.addresses import identify
from companion.methods.cfp.call import Call, Deadline
from companion.methods.deadlines import conference as joined
from companion.methods.deadlines import editions
from companion.methods.deadlines.changes import differences
from companion.methods.deadlines.conference import Conference
from companion.methods.deadlines.tracked import Corrections, Reading, TrackedPage
from store.records import timestamp

_NEVER = datetime.max.replace(tzinfo=UTC)


def all_conferences(library: Library, *, now: datetime | None = None) -> list[Conference]:
    """The one with the soonest open deadline first; those with none left follow, latest first."""
    grouped = defaultdict(list)
    for record in load(library):
        if record.page.active:
            grouped[record.page.conference].append(record)
    found = [conference_from(records, now=now) for records in grouped.values()]
    found.sort(key=lambda conference: conference.start or "", reverse=True)
    return sorted(
        found, key=lambda conference: joined.soonest(conference.next) if conference.next else _NEVER
    )


def one_conference(library: Library, conference_id: str) -> Conference:
    return conference_from(load_conference(library, conference_id))


def untracked_conference(call: Call, url: str | None) -> Conference:
    identity = editions.conference_id(editions.Page(identify(url).key if url else "", call))
    page = TrackedPage(conference=identity, changed=timestamp(), reading=Reading(call=call))
    return conference_from([Record(0, url or "", page)])


def corrections_of(records: Sequence[Record]) -> Corrections:
    pages = sorted((record.page for record in records), key=lambda page: page.changed)
    return reduce(or_, (page.corrections for page in pages), Corrections())


def as_read(records: Sequence[Record]) -> dict[str, Deadline]:
    """A conference's deadlines as its pages give them."""
    return joined.deadlines_of([record.page.reading for record in records], Corrections())


def conference_from(records: Sequence[Record], *, now: datetime | None = None) -> Conference:
    pages = [record.page for record in records]
    calls, corrections = [page.reading.call for page in pages], corrections_of(records)
    details = joined.details_of(calls, corrections)
    dues = joined.schedule(
        joined.deadlines_of([page.reading for page in pages], corrections),
        corrections,
        now or datetime.now().astimezone(),
    )
    changes = [differences(page.reading, page.proposed, corrections) for page in pages if page.proposed]
    return Conference(
        id=pages[0].conference,
        title=joined.title_of(details, calls, records[0].url or "Call for papers"),
        acronym=details["acronym"],
        name=details["name"],
        start=details["start"],
        end=details["end"],
        location=details["location"],
        deadlines=dues,
        next=joined.next_due(dues),
        urls=[record.url for record in records if record.url],
        changes=list(dict.fromkeys(sentence for sentences in changes for sentence in sentences)),
    )
