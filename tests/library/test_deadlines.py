from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icalendar import Calendar

from companion.errors import KinmarkError
from companion.library import deadlines
from companion.library.core import Library
from companion.library.deadlines import tracking, updates, viewing
from companion.library.deadlines.calendars import calendar
from companion.library.editing import BulkEdit, edit_pages, empty_trash
from companion.library.lookup import page_at
from companion.methods.cfp.call import Call, Deadline
from companion.methods.deadlines.tracked import Corrections, DeadlineCorrection, Reading
from store.records import Bookmark
from tests.support.pages import add

URL = "https://owls.example/2031/call"
PAPER = Deadline(kind="paper", date="2031-05-15", time="23:59", zone="AoE", words="15 May 2031")
NOTICE = Deadline(kind="notification", date="2031-06-20", words="20 June 2031")
NAME = "Workshop on Barn Owl Acoustics"
CALL = Call(is_cfp=True, acronym="WBOA", name=NAME, year=2031, deadlines=[PAPER, NOTICE])
HOME = Call(acronym="WBOA 2031", year=2031, start="2031-09-03", end="2031-09-05", location="Lisbon, Portugal")
TEXT = "Papers: 15 May 2031. Notification: 20 June 2031."
EXTENDED = Reading(
    call=replace(CALL, deadlines=[replace(PAPER, date="2031-05-22", words="22 May 2031"), NOTICE]),
    text=TEXT.replace("15 May", "22 May"),
)


@pytest.fixture
def library(bare_library):
    return bare_library


def track(library, call=CALL, url=URL):
    return deadlines.track(library, Bookmark(url=url), call, TEXT)


def dates(conference):
    return {due.key: due.date for due in conference.deadlines}


def events(content):
    return Calendar.from_ical(content).events


def correct_paper(library, conference, day):
    correction = day and DeadlineCorrection(kind="paper", date=day)
    return tracking.correct(library, conference.id, Corrections(deadlines={"paper.1": correction}))


def test_pages_of_one_conference_merge(library):
    track(library)
    track(library, HOME, "https://wboa.example/")
    track(
        library,
        Call(deadlines=[Deadline(kind="camera_ready", date="2031-07-01")]),
        "https://owls.example/2031/dates",
    )
    (conference,) = viewing.all_conferences(library)
    assert (conference.title, conference.name, conference.location) == ("WBOA 2031", NAME, "Lisbon, Portugal")
    assert list(dates(conference)) == ["paper.1", "notification.1", "camera_ready.1"]


@pytest.mark.parametrize(
    ("url", "call"),
    [
        ("https://owls.example/2032/call", replace(CALL, year=2032)),
        (URL, replace(CALL, year=2032)),
        ("https://owls.example/2031/bats", replace(CALL, acronym="WBAT", name="Workshop on Bats")),
        ("https://other.example/", replace(CALL, name="World Biennial of Operatic Arts")),
        ("https://other.example/", Call(deadlines=[PAPER])),
    ],
)
def test_other_editions_and_conferences_do_not(library, url, call):
    first, second = track(library), track(library, call, url)
    assert first.id != second.id
    assert track(library, call, url).id == second.id
    assert len(viewing.all_conferences(library)) == 2


def with_deadlines(*given):
    return replace(CALL, deadlines=list(given))


def accept(library, call, url=URL):
    """The changes that a page's new call brings, and the conference once they are accepted."""
    seen = tracking.look_at(library, url, Reading(call=call)).conference
    return seen.changes, updates.accept_changes(library, seen.id)


def paper_on(day, **fields):
    return Deadline(kind="paper", date=f"2031-{day}", words=day, **fields)


def test_pages_that_disagree_give_both_dates_and_say_so(library):
    track(library)
    first, second, _ = track(library, EXTENDED.call, "https://owls.example/2031/").deadlines
    assert (first.date, first.other_reading, first.doubtful) == ("2031-05-15", "2031-05-22", True)
    assert (second.date, second.doubtful) == ("2031-05-22", True)


def test_a_page_that_is_two_extensions_behind_is_outdated_too(library):
    track(library, url="https://owls.example/2031/")
    track(library)
    for day in "05-22", "05-29":
        _, conference = accept(library, with_deadlines(paper_on(day)))
        assert dates(conference) == {"paper.1": f"2031-{day}", "notification.1": NOTICE.date}


@pytest.mark.parametrize(
    ("place", "title"), [("cfd", "WBOA: Call for System Demonstrations"), ("demos/", ""), ("x", "Demo Track")]
)
def test_a_side_call_has_a_track_of_its_own(library, place, title):
    track(library)
    page = Bookmark(url=f"https://owls.example/2031/{place}", title=title)
    deadlines.track(library, page, with_deadlines(paper_on("03-03")), "")
    _, conference = accept(library, with_deadlines(paper_on("03-10")), page.url)
    found = [(due.title, due.date, due.doubtful) for due in conference.deadlines[:2]]
    assert found == [("Paper (Demonstrations)", "2031-03-10", False), ("Paper", PAPER.date, False)]


def test_a_page_that_drops_a_passed_round_moves_nothing(library):
    track(library, with_deadlines(paper_on("01-10", round=1), paper_on("05-10", round=2)))
    assert accept(library, with_deadlines(paper_on("05-10")))[0] == []
    changes, conference = accept(library, with_deadlines(paper_on("05-17")))
    assert changes == ["Paper (round 2): extended from 10 May 2031 to 17 May 2031."]
    assert dates(conference) == {"paper.1": "2031-01-10", "paper.2": "2031-05-17"}


@pytest.mark.parametrize("order", [1, -1])
def test_a_page_that_gives_only_the_abstracts_date_does_not_move_the_paper(library, order):
    calls = [
        with_deadlines(paper_on("05-08")),
        with_deadlines(Deadline(kind="abstract", date="2031-05-08"), PAPER),
    ]
    for number, call in enumerate(calls[::order]):
        conference = track(library, call, f"{URL}{number}")
    assert [(due.kind, due.date) for due in conference.deadlines] == [
        ("abstract", "2031-05-08"),
        ("paper", PAPER.date),
    ]


@pytest.mark.parametrize("on_another_page", [False, True])
def test_correcting_the_hour_does_not_pin_the_date(library, on_another_page):
    conference = track(library, with_deadlines(paper_on("05-15")))
    hour = DeadlineCorrection(kind="paper", date="2031-05-15", time="23:59", zone="AoE")
    tracking.correct(library, conference.id, Corrections(deadlines={"paper.1": hour}))
    extended = with_deadlines(paper_on("05-22", replaces="2031-05-15"))
    conference = track(library, extended, f"{URL}/dates") if on_another_page else accept(library, extended)[1]
    assert [(due.date, due.time, due.zone) for due in conference.deadlines] == [
        ("2031-05-22", "23:59", "AoE")
    ]


def test_the_sequence_number_grows_with_any_change_and_only_then(library):
    def sequence():
        return events(calendar(library, viewing.all_conferences(library)))[0]["sequence"]

    track(library, EXTENDED.call, "https://owls.example/2031/")
    track(library)
    first = sequence()
    assert sequence() == first
    edit_pages(library, [page_at(library, URL).id], BulkEdit(trashed=True))
    assert sequence() > first


def test_an_extension_on_one_page_prevails_over_a_stale_one(library):
    track(library)
    moved = replace(CALL, deadlines=[replace(PAPER, date="2031-05-22", replaces="2031-05-15")])
    paper = track(library, moved, "https://owls.example/2031/").next
    assert (paper.date, paper.doubtful) == ("2031-05-22", False)


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2031-05-16T11:58Z", "paper.1"),
        ("2031-05-16T12:00Z", "paper.2"),
        ("2031-08-01T23:00Z", "paper.2"),
        ("2031-08-02T00:00Z", None),
    ],
)
def test_the_next_open_round_comes_first(library, now, expected):
    rounds = [replace(PAPER, round=1), NOTICE, Deadline(kind="paper", date="2031-08-01", round=2)]
    track(library, replace(CALL, deadlines=rounds))
    (conference,) = viewing.all_conferences(library, now=datetime.fromisoformat(now))
    assert (conference.next and conference.next.key) == expected
    assert [due.passed for due in conference.deadlines] == sorted(due.passed for due in conference.deadlines)


def test_a_change_waits_for_the_user_and_then_moves_the_same_event(library):
    before = track(library)
    seen = tracking.look_at(library, URL, EXTENDED).conference
    assert seen.changes == ["Paper: extended from 15 May 2031 23:59 AoE to 22 May 2031 23:59 AoE."]
    assert dates(seen) == dates(before)
    after = updates.accept_changes(library, before.id)
    assert (after.next.date, after.next.replaces, after.changes) == ("2031-05-22", "2031-05-15", [])
    old, new = (events(calendar(library, [conference]))[0] for conference in (before, after))
    assert (old["uid"], new.start - old.start) == (new["uid"], timedelta(days=7))
    assert new["sequence"] > old["sequence"]
    assert old["uid"] == events(deadlines.calendar_of(CALL, URL))[0]["uid"]


def test_a_dismissed_change_is_not_proposed_again(library):
    conference = track(library)
    tracking.look_at(library, URL, EXTENDED)
    updates.dismiss_changes(library, conference.id)
    assert tracking.look_at(library, URL, EXTENDED).conference.changes == []


def test_a_page_that_loses_its_dates_takes_none_away(library):
    before = track(library)
    after = tracking.look_at(library, URL, Reading(call=Call(), text="Sign in")).conference
    assert (dates(after), after.changes) == (dates(before), [])


def test_a_correction_outlives_another_reading_of_the_same_words(library):
    conference = correct_paper(library, track(library), "2031-05-14")
    misread = Reading(call=replace(CALL, deadlines=[replace(NOTICE, kind="paper"), NOTICE]), text=TEXT)
    assert tracking.look_at(library, URL, misread).conference.changes == []
    tracking.set_active(library, conference.id, active=False)
    assert viewing.all_conferences(library) == []
    assert track(library).next.date == "2031-05-14"
    assert deadlines.corrected_examples(library)[0][1]["paper_deadline"] == "2031-05-14"


def test_a_corrected_deadline_can_still_be_extended(library):
    conference = correct_paper(library, track(library), "2031-05-14")
    assert (
        "extended from 14 May 2031 to 22 May"
        in tracking.look_at(library, URL, EXTENDED).conference.changes[0]
    )
    assert updates.accept_changes(library, conference.id).next.date == "2031-05-22"


@pytest.mark.parametrize(
    "corrections",
    [
        Corrections(details={"start": "03/04/2031"}),
        Corrections(details={"start": "2031-04-03", "end": "2031-04-02"}),
        Corrections(deadlines={"paper.1": DeadlineCorrection(kind="paper", date="2031-02-30")}),
        Corrections(deadlines={"paper.1": DeadlineCorrection(kind="paper", date="2031-02-03", time="24:00")}),
        Corrections(deadlines={"paper.1": DeadlineCorrection(kind="paper", date="2031-02-03", zone="IST")}),
    ],
)
def test_a_bad_correction_is_refused(library, corrections):
    conference = track(library)
    with pytest.raises(KinmarkError):
        tracking.correct(library, conference.id, corrections)
    assert viewing.all_conferences(library) == [conference]


def test_a_call_follows_its_page_through_the_trash(library):
    conference, ids = track(library), [page_at(library, URL).id]
    edit_pages(library, ids, BulkEdit(trashed=True))
    assert viewing.all_conferences(library) == []
    edit_pages(library, ids, BulkEdit(trashed=False))
    assert viewing.all_conferences(library) == [conference]
    edit_pages(library, ids, BulkEdit(trashed=True))
    empty_trash(library)
    assert library.db["calls"].count == 0


def test_calls_and_corrections_travel_in_the_export(product, tmp_path):
    with Library(tmp_path / "source") as source:
        add(source, "other")
        conference = correct_paper(source, track(source), None)
    home, product.env["KINMARK_HOME"] = product.env["KINMARK_HOME"], str(tmp_path / "source")
    (tmp_path / "all.jsonl").write_text(product.run("export", "--format", "jsonl").stdout, encoding="utf8")
    product.env["KINMARK_HOME"] = home
    product.run("import", tmp_path / "all.jsonl")
    with Library(product.home) as target:
        assert viewing.all_conferences(target) == [conference]


def test_the_calendar():
    unzoned = Deadline(kind="abstract", date="2031-05-08", time="17:00")
    call = replace(HOME, deadlines=[unzoned, PAPER, replace(NOTICE, zone="AoE")])
    abstract, paper, notice, meeting = events(deadlines.calendar_of(call, URL))
    assert paper.start == datetime(2031, 5, 16, 11, 59, tzinfo=UTC)
    assert [alarm["trigger"].dt for alarm in paper.walk("VALARM")] == [-timedelta(days=7), -timedelta(days=1)]
    assert (abstract.start, notice.start, notice.end) == (
        date(2031, 5, 8),
        date(2031, 6, 20),
        date(2031, 6, 21),
    )
    assert "17:00 in a zone that is not stated" in abstract["summary"]
    assert (meeting.start, meeting.end) == (date(2031, 9, 3), date(2031, 9, 6))


@given(st.text("\r\n;,:\\é<>Nn ") | st.text())
def test_any_text_stays_text_in_a_calendar(text):
    text = f"x{text}\r\nBEGIN:VEVENT\r\nx"
    call = replace(
        HOME, acronym=text, name=text, location=text, deadlines=[replace(PAPER, track=text, context=text)]
    )
    lines = deadlines.calendar_of(call, URL).split(b"\r\n")
    assert lines.count(b"BEGIN:VEVENT") == 2
    assert not any(byte < 32 for line in lines for byte in line)


def test_the_feed_has_a_token_of_its_own(client, library):
    track(library)
    feed = client.get("/api/v1/deadlines").json["feed"]
    token = client.environ_base.pop("HTTP_AUTHORIZATION").split()[1]
    assert len(events(client.get(feed).data)) == 2
    assert client.get(f"/calendar/{token}.ics").status_code == 403


def test_the_command_shows_the_stated_zone_beside_local_time(product):
    with Library(product.home) as library:
        track(library)
    product.env["TZ"] = "UTC0"
    assert "2031-05-15 23:59 AoE (2031-05-16 11:59 here)" in product.run("deadlines").stdout
