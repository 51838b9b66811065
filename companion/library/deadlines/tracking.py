"""Starts and stops tracking a call, and takes the user's corrections."""

from dataclasses import dataclass, replace

from companion.errors import KinmarkError
from companion.library import calls
from companion.library.core import Library
from companion.library.deadlines import updates
from companion.library.deadlines.records import Record, load, load_conference, store
from companion.library.deadlines.viewing import as_read, corrections_of, one_conference, untracked_conference
from companion.library.saving import save
from companion.library.tidying import one_line
from companion.methods.addresses import identify, without_anchor
from companion.methods.cfp.call import Call, Method
from companion.methods.cfp.zones import zone_named
from companion.methods.deadlines import editions
from companion.methods.deadlines.conference import Conference
from companion.methods.deadlines.pairing import keys_for, on_track, side_track
from companion.methods.deadlines.tracked import Corrections, Reading, TrackedPage
from store.database import writing
from store.records import Bookmark, timestamp


@dataclass(frozen=True)
class PageReading:
    """What a page that the user is looking at says, and whether it is tracked."""

    is_cfp: bool
    tracked: bool
    joins: str | None
    """The tracked conference that this page would become part of."""
    conference: Conference
    words: list[str]
    """The page's own words for each value, to highlight."""


def read(
    library: Library, url: str, *, html: str | None, text: str | None, method: Method | None = None
) -> Reading:
    laid_out = calls.text_read(html=html, text=text)
    return Reading(call=calls.extract(library, text=laid_out, url=url or None, method=method), text=laid_out)


def look_at(library: Library, url: str, reading: Reading, *, whole_page: bool = True) -> PageReading:
    """Stores nothing, unless the page is tracked and has changed: that is then put to the user."""
    call, records = reading.call, [record for record in load(library) if record.page.active]
    words = [*call.words.values(), *(deadline.words for deadline in call.deadlines)]
    if own := _record_at(records, url, call):
        if whole_page:
            updates.propose(library, own, reading)
        return PageReading(True, True, None, one_conference(library, own.page.conference), words)
    relative = _relative(records, url, call) if url else None
    says_something = bool(call.start or call.deadlines)
    joins = one_conference(library, relative.page.conference).title if relative and says_something else None
    return PageReading(call.is_cfp, False, joins, untracked_conference(call, url), words)


def track(library: Library, page: Bookmark, call: Call, text: str) -> Conference:
    """Save the page and track its call, within a tracked conference if it belongs to one."""
    reading = Reading(call=call, text=text)
    with writing(library.db):
        saved = save(library, replace(page, url=_address_for(load(library, with_trash=True), page.url, call)))
        records = load(library)
        if own := _record_at(records, saved.url, call):
            updates.propose(library, own, reading)
            return set_active(library, own.page.conference, active=True)
        if relative := _relative(records, saved.url, call):
            identity = relative.page.conference
        else:
            taken = frozenset(record.page.conference for record in load(library, with_trash=True))
            identity = editions.conference_id(editions.Page(identify(saved.url).key, call), taken=taken)
        others = [record for record in records if record.page.conference == identity]
        side = side_track(
            [page.title or saved.title, saved.url.rstrip("/").rpartition("/")[2], text.partition("\n")[0]]
        )
        call = on_track(call, side)
        tracked = TrackedPage(
            conference=identity,
            changed=timestamp(),
            reading=replace(reading, call=call, keys=keys_for(call.deadlines, as_read(others))),
            track=side,
            corrections=corrections_of(others),
        )
        store(library, saved.id, tracked)
        return set_active(library, identity, active=True)


def set_active(library: Library, conference_id: str, *, active: bool) -> Conference:
    with writing(library.db):
        for record in load_conference(library, conference_id):
            if record.page.active != active:
                store(library, record.bookmark_id, replace(record.page, active=active))
    return one_conference(library, conference_id)


def correct(library: Library, conference_id: str, given: Corrections) -> Conference:
    """Every page of the conference keeps the corrections, so that they outlive any one of them."""
    given = replace(
        given, details={name: one_line(value or "") or None for name, value in given.details.items()}
    )
    for deadline in filter(None, given.deadlines.values()):
        if deadline.zone is not None and zone_named(deadline.zone) is None:
            raise KinmarkError(
                f"“{deadline.zone[:40]}” is not one time zone; write AoE, UTC+2 or Europe/Paris."
            )
    start, end = given.details.get("start"), given.details.get("end")
    with writing(library.db):
        records = load_conference(library, conference_id)
        if end and end < (start or one_conference(library, conference_id).start or end):
            raise KinmarkError("The conference's last day lies before its first.")
        # Of two dates that pages disagree on, the later is the one that a correction is compared with.
        days = {key.removesuffix("~later"): deadline.date for key, deadline in as_read(records).items()}
        deadlines = {key: mine and replace(mine, seen=days.get(key)) for key, mine in given.deadlines.items()}
        corrections = corrections_of(records) | replace(given, deadlines=deadlines)
        for record in records:
            store(
                library,
                record.bookmark_id,
                replace(record.page, corrections=corrections, changed=timestamp()),
            )
    return one_conference(library, conference_id)


def _record_at(records: list[Record], url: str, call: Call) -> Record | None:
    page = without_anchor(identify(url).key) if url else None
    here = (record for record in records if without_anchor(record.edition.key) == page)
    return next((record for record in here if not updates.has_moved_on(record, call)), None)


def _address_for(records: list[Record], url: str, call: Call) -> str:
    """An address that passes to a new edition each year is saved once for each, told apart by an anchor."""
    if own := _record_at(records, url, call):
        return own.url
    key = identify(url).key
    if any(record.edition.key == key for record in records):
        return f"{url.partition('#')[0]}#{call.year or (call.start or '')[:4]}"
    return url


def _relative(records: list[Record], url: str, call: Call) -> Record | None:
    """A page of the same conference. All its pages must agree, or a vague one would join two editions."""
    page = editions.Page(identify(url).key, call)
    excluded = {record.page.conference for record in records if editions.conflict(page, record.edition)}
    return next(
        (r for r in records if r.page.conference not in excluded and editions.same_edition(page, r.edition)),
        None,
    )
