"""Notices when a tracked page has changed. Nothing moves until the user accepts it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.errors import KinmarkError
from companion.library import calls
from companion.library.core import Library
from companion.library.deadlines.records import Record, load_conference, store
from companion.library.deadlines.viewing import as_read, corrections_of, one_conference
from companion.methods.cfp.call import Call
from companion.methods.deadlines import editions
from companion.methods.deadlines.changes import carried_over, differences, still_standing
from companion.methods.deadlines.conference import Conference
from companion.methods.deadlines.pairing import on_track
from companion.methods.deadlines.tracked import Reading
from store.database import writing
from store.records import timestamp


@dataclass(frozen=True)
class Checked:
    conference: Conference
    problems: list[str]
    """One sentence for each page that could not be compared."""


def check_for_changes(library: Library, conference_id: str, *, allow_hosts: Iterable[str] = ()) -> Checked:
    """Fetch the conference's pages and read them again."""
    problems = []
    for record in load_conference(library, conference_id):
        try:
            text = calls.text_at(record.url, allow_hosts=allow_hosts)
            call = calls.extract(library, text=text, url=record.url)
            if record.page.reading.call.deadlines and not call.deadlines:
                raise KinmarkError(
                    "No deadline was found there; open the page with the side panel to check it."
                )
            if has_moved_on(record, call):
                raise KinmarkError("The page is now about another year's edition; open it to track that one.")
            propose(library, record, Reading(call=call, text=text))
        except KinmarkError as error:
            problems.append(f"{record.url}: {error}")
    return Checked(one_conference(library, conference_id), problems)


def has_moved_on(record: Record, call: Call) -> bool:
    """Whether a tracked address now shows another year's edition."""
    key = record.edition.key
    return editions.different_years(editions.Page(key, call), editions.Page(key, record.page.reading.call))


def propose(library: Library, record: Record, reading: Reading) -> None:
    """Keep a tracked page's new reading if it differs in anything that the user would see."""
    with writing(library.db):
        records = load_conference(library, record.page.conference)
        page = next((each for each in records if each.bookmark_id == record.bookmark_id), record).page
        reading = replace(reading, call=on_track(reading.call, page.track))
        new = carried_over(page.reading, reading, page.corrections, as_read(records))
        proposed = new if differences(page.reading, new, page.corrections) else None
        if proposed != page.proposed and new.call != page.dismissed:
            store(library, record.bookmark_id, replace(page, proposed=proposed))


def accept_changes(library: Library, conference_id: str) -> Conference:
    with writing(library.db):
        records = load_conference(library, conference_id)
        corrections = corrections_of(records)
        for _, _, page in records:
            if page.proposed:
                corrections = still_standing(corrections, page.reading, page.proposed)
        for bookmark_id, _, page in records:
            accepted = replace(page, reading=page.proposed or page.reading, proposed=None, dismissed=None)
            store(library, bookmark_id, replace(accepted, corrections=corrections, changed=timestamp()))
    return one_conference(library, conference_id)


def dismiss_changes(library: Library, conference_id: str) -> Conference:
    with writing(library.db):
        for bookmark_id, _, page in load_conference(library, conference_id):
            if page.proposed:
                store(library, bookmark_id, replace(page, proposed=None, dismissed=page.proposed.call))
    return one_conference(library, conference_id)
