import pytest

from tests.support.calls import paper_of, read_call, stages, with_dates

STAGES = ("2027-03-15", "2027-04-20", "2027-05-10")
LAYOUTS = {
    "list": "<li>Submission: March 15, 2027<li>Notification: April 20, 2027<li>Camera-ready: May 10, 2027",
    "date first": "<li>15 March 2027 – papers due<li>20 April 2027 – decisions<li>10 May 2027 – final copy",
    "label above": "<dl><dt>Papers<dd>15 March<dt>Acceptance<dd>20 April<dt>Final copy<dd>10 May</dl>",
    "label below": "<h3>March 15</h3>Submission<h3>April 20</h3>Notification<h3>May 10</h3>Camera ready",
    "calendar leaves": "<p>MAR<br>15<p>Submission<p>APR<br>20<p>Notification<p>MAY<br>10<p>Camera-ready",
    "header row": "<table><tr><th>Submission<th>Notification<th>Camera-ready"
    "<tr><td>2027-03-15<td>2027-04-20<td>2027-05-10</table>",
    "under headings": "<h3>Submission</h3>Long papers: March 15<h3>Notification</h3>Long papers: April 20"
    "<h3>Camera-ready</h3>Long papers: May 10",
    "prose": "<p>Papers must be submitted by March 15, 2027. Authors will be notified by April 20, "
    "and camera-ready copies are due on May 10.",
    "ligatures": "<li>Submission: March 15<li>Notiﬁcation: April\xa020<li>ﬁnal version: May 10",
    "cards": "<h3>15</h3><p>Mar 2027<h4>Submission</h4><h3>20</h3><p>Apr 2027<h4>Notification</h4>"
    "<h3>10</h3><p>May 2027<h4>Camera-ready</h4>",
    "two columns": "<div><p>Submission<p>Notification<p>Camera-ready</div><p>March 15<p>April 20<p>May 10",
    "two tall cells": "<table><tr><td>Submission<br>Notification<br>Camera-ready"
    "<td>March 15<br>April 20<br>May 10</table>",
    "revised column": "<table><tr><th>Step<th>First date<th>Revised date<tr><td>Submission<td>March 1"
    "<td>March 15<tr><td>Notification<td>April 2<td>April 20<tr><td>Camera-ready<td>May 1<td>May 10</table>",
    "joint labels": "<li>Paper and video upload: March 15<li>Notification and registration opens: April 20"
    "<li>Camera-ready copy and slides: May 10",
    "beside news": "<li>Submission: March 15<li>Notification: April 20<li>Camera-ready: May 10<h2>News</h2>"
    "<li>2027-04-22: Notification sent<li>2027-02-25: Paper submission deadline extended",
    "abstracts are judged": "<li>Abstracts due: March 15<li>Notification: April 20<li>Full papers due: May 1"
    "<li>Camera-ready: May 10",
    "after track proposals": "<li>Track proposals due: January 5<li>Submission: March 15"
    "<li>Notification: April 20<li>Camera-ready: May 10",
    "among others": "<li>Submission site opens: February 1<li>Paper and supplement submission: March 15"
    "<li>Reviews due: April 2<li>Notification: April 20<li>Travel grant decisions: May 1"
    "<li>Camera-ready: May 10",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_dates(layout):
    assert stages(with_dates(LAYOUTS[layout])) == STAGES


@pytest.mark.parametrize(
    "markup",
    [
        "Submission: <s>March 1, 2027</s> March 15, 2027",
        "Submission: March <del>1</del> 15, 2027",
        "Submission: <del>1</del> 15 March 2027",
        "Submission: March 15 <span style='text-decoration: line-through'>March 1</span>",
        "Submission: <s>February 20</s> <s>March 1</s> March 15",
        "Submission: March 1 → March 15, 2027",
        "Submission: March 1, 2027 March 15, 2027",
        "Submission: March 15, 2027 (was March 1)",
        "The submission deadline has been extended from March 1 to March 15, 2027.",
        "<div>Submission</div><div><s>March 1</s></div><div>March 15</div>",
        "<li><s>Submission: March 1</s><li>Submission: March 15",
        "<table><tr><td>Submission<td>2027-03-01<td>2027-03-15 (extended)</table>",
    ],
)
def test_a_moved_deadline_gives_the_new_date_and_the_one_it_replaced(markup):
    assert [(each.date, each.replaces) for each in with_dates(markup).deadlines] == [
        ("2027-03-15", "2027-03-01")
    ]


def test_a_struck_date_with_no_replacement_has_only_passed():
    assert stages(with_dates(f"<s>{LAYOUTS['list']}</s>")) == STAGES


@pytest.mark.parametrize(
    "markup",
    [
        "<h3>Fall deadline</h3>Papers due: Oct 15, 2026<br>Notification: Dec 15, 2026"
        "<h3>Spring deadline</h3>Papers due: March 15, 2027<br>Notification: April 20, 2027",
        "<table><tr><th><th>Round 1<th>Round 2<tr><td>Submission<td>Oct 15, 2026<td>March 15, 2027"
        "<tr><td>Notification<td>Dec 15, 2026<td>April 20, 2027</table>",
        "<li>Submission: Oct 15, 2026<li>Notification: Dec 15, 2026"
        "<li>Submission: March 15, 2027<li>Notification: April 20, 2027",
    ],
)
def test_rounds_are_all_listed_and_the_last_is_the_main_one(markup):
    call = with_dates(markup)
    assert stages(call) == (*STAGES[:2], None)
    assert [(each.kind, each.round) for each in call.deadlines] == [
        ("paper", 1),
        ("notification", 1),
        ("paper", 2),
        ("notification", 2),
    ]


@pytest.mark.parametrize(
    ("markup", "track"),
    [
        ("<li>Tutorial submission: April 2<li>Paper submission: March 15", "Tutorials"),
        ("<h3>Full papers</h3>Submission: March 15<h3>Short papers</h3>Submission: April 2", "Short papers"),
        (
            "<table><tr><th><th>Research<th>Field notes"
            "<tr><td>Submission<td>March 15<td><s>March 20</s> April 2</table>",
            "Field notes",
        ),
    ],
)
def test_side_tracks_are_listed_apart(markup, track):
    call = with_dates(markup)
    assert call.paper_deadline == "2027-03-15"
    assert [(each.date, each.track) for each in call.deadlines] == [
        ("2027-03-15", None),
        ("2027-04-02", track),
    ]


def test_an_abstract_that_is_all_there_is_to_submit_is_the_paper_deadline():
    call = with_dates("<li>Abstract submission: March 15<li>Notification: April 20")
    assert (call.abstract_deadline, call.paper_deadline) == (None, "2027-03-15")


def test_an_events_first_and_last_days_may_stand_on_two_lines():
    call = with_dates("<li>Submission: March 15<li>Conference starts: July 5<li>Conference ends: July 7")
    assert (call.start, call.end) == ("2027-07-05", "2027-07-07")


def test_registering_an_accepted_paper_is_no_abstract_deadline():
    call = with_dates("<li>Submission: March 15<li>Accepted paper registration: May 1")
    assert [each.kind for each in call.deadlines] == ["paper", "registration"]


@pytest.mark.parametrize(
    "markup",
    [
        "<li>Full paper abstracts due: March 8<li>Full papers due: March 15",
        "Submission deadline: 8 March (abstracts), 15 March (full papers)",
        "Abstract / paper deadline: March 8 / March 15",
    ],
)
def test_abstracts_are_told_from_papers(markup):
    call = with_dates(markup)
    assert (call.abstract_deadline, call.paper_deadline) == ("2027-03-08", "2027-03-15")


def test_a_cell_that_spans_rows_labels_them_all():
    call = with_dates(
        "<table><tr><td>Submission<td>March 15<tr><td rowspan=2>Notification<td>Long papers<td>April 20"
        "<tr><td>Short papers<td>May 9</table>"
    )
    assert (call.deadlines[-1].kind, call.deadlines[-1].track) == ("notification", "Short papers")


def test_other_lines_of_a_schedule_are_neither_papers_nor_the_event():
    call = with_dates("<li>Submission: March 15<li>Rights form deadline: May 1<li>Initial upload: May 9")
    assert ([each.kind for each in call.deadlines], call.start) == (["paper", "other"], None)


def test_what_opens_on_one_day_closes_on_the_next():
    call = with_dates(
        "The CFP opens on 1 Feb and closes on 15 March. Registration opens 1 May and closes 1 June."
    )
    assert [(each.kind, each.date) for each in call.deadlines] == [
        ("paper", "2027-03-15"),
        ("registration", "2027-06-01"),
    ]


def test_an_unstated_time_or_zone_stays_unknown():
    paper = paper_of(with_dates(LAYOUTS["list"]))
    assert (paper.time, paper.zone) == (None, None)


def test_a_note_on_all_deadlines_reaches_those_with_no_zone_of_their_own():
    call = with_dates(
        "<li>Submission: March 15<li>Notification: April 20 (CET)</li>All deadlines are 23:59 AoE."
    )
    assert [(each.time, each.zone) for each in call.deadlines] == [("23:59", "AoE"), (None, "CET")]


def test_a_time_stays_with_its_own_date():
    call = with_dates("Submission: March 15 at 17:00 UTC, notification: April 20")
    assert [(each.time, each.zone) for each in call.deadlines] == [("17:00", "UTC"), (None, None)]


@pytest.mark.parametrize(
    "markup",
    [
        "<li>Submission: 8 Dec (UTC-12)<li>Notification: 20 Feb (UTC-12)",
        "<li>Conference: 5-7 July<li>Submission: 8 Dec",
        "<li>Submission: Tuesday 8 Dec",
        "<li>Submission: 8 Dec<li>Notification: 20 February 2027</li>© 2031",
    ],
)
def test_a_missing_year_comes_from_the_page(markup):
    assert with_dates(markup).paper_deadline == "2026-12-08"


def test_with_no_year_on_the_page_only_the_address_can_give_one():
    text = "Call for papers\nSubmission deadline: 15 March"
    assert read_call(text).deadlines == []
    assert read_call(text, url="https://example.org/2027/cfp").paper_deadline == "2027-03-15"


@pytest.mark.parametrize(
    ("other", "day"),
    [("04/25/2027", "2027-03-04"), ("25/04/2027", "2027-04-03"), ("March 20, 2027", "2027-03-04")],
)
def test_the_pages_other_dates_settle_figures(other, day):
    paper = paper_of(with_dates(f"<li>Submission: 03/04/2027<li>Notification: {other}"))
    assert (paper.date, paper.other_reading) == (day, None)


def test_figures_that_nothing_settles_are_flagged():
    paper = paper_of(with_dates("Submission: 03/04/2027"))
    assert {paper.date, paper.other_reading} == {"2027-03-04", "2027-04-03"}
    assert paper.confidence < 0.5


@pytest.mark.parametrize(
    "markup",
    [
        "<li>Submission: March 15, 2027<li>Notification: January 20, 2027",
        "<table><tr><td>Submission<td>2027-03-01<td>2027-03-15</table>",
    ],
)
def test_a_page_that_contradicts_itself_gives_no_sure_deadline(markup):
    assert max(each.confidence for each in with_dates(markup).deadlines) < 0.7


def test_a_side_tracks_date_is_not_sure_to_be_the_main_one():
    assert paper_of(with_dates("<li>Tutorial submission deadline: March 15, 2027")).confidence < 0.7


@pytest.mark.parametrize(
    ("written", "time", "zone"),
    [
        ("2027-03-15T23:59:00-12:00", "23:59", "UTC-12"),
        ("2027-03-15T17:00Z", "17:00", "UTC"),
        ("March 15<br>(23:59 AoE)", "23:59", "AoE"),
        ("March 15, 5 p.m. Pacific", "17:00", "PT"),
        ("March 15, 11:59 pm est", "23:59", "EST"),
        ("March 15, 23:59 UTC+5.5", "23:59", "UTC+5:30"),
        ("March 15, 23:59 India Standard Time (IST)", "23:59", "Asia/Kolkata"),
        ("March 15, 23:59 Australian Eastern Daylight Time", "23:59", "Australia/Sydney"),
        ("March 15, 12:00 noon UTC (midnight AoE)", "12:00", "UTC"),
    ],
)
def test_an_hour_keeps_the_zone_that_it_was_given_in(written, time, zone):
    paper = paper_of(with_dates(f"<p>Submission: {written}"))
    assert (paper.date, paper.time, paper.zone) == ("2027-03-15", time, zone)


def test_tracks_side_by_side_share_their_year_and_keep_their_columns():
    call = with_dates(
        "<table><tr><th>Track<th><th>Submission<th>Notification<th>Camera-ready"
        "<tr><td colspan=2>Main conference<td>March 15 (extended)<td>April 20<td>May 10"
        "<tr><td rowspan=2>Workshops<td>Proposals<td>January 10<td>January 20<td>January 30"
        "<tr><td>Papers<td>April 1<td>May 1<td>May 20</table>"
    )
    assert stages(call) == STAGES


def test_a_period_of_submission_ends_at_its_deadline():
    call = read_call(
        "Congreso FERN\nEl envío de trabajos es desde el 1 de febrero de 2027 hasta el 15 de marzo de 2027."
    )
    assert call.paper_deadline == "2027-03-15"


@pytest.mark.parametrize(
    ("month", "day"), [("Marhc", "2027-03-15"), ("Febuary", "2027-02-15"), ("Marker", None)]
)
def test_a_misspelt_month_is_read_where_it_can_be_only_one(month, day):
    assert with_dates(f"Submission: {month} 15, 2027").paper_deadline == day
