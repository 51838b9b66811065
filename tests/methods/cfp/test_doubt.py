"""What a page leaves open is left out or marked for checking, and never shown as sure."""

import pytest

from companion.methods.deadlines.conference import SURE
from tests.support.calls import paper_of, read_call, with_dates


@pytest.mark.parametrize(
    ("schedule", "is_sure"),
    [
        ("Submission: Monday, March 15, 2027<li>Notification: April 20", True),
        ("Submission: Friday, March 15, 2027<li>Notification: April 20", False),
        ("Submission: October 15<li>Notification: November 20<li>Conference: March 3-5", True),
        ("Submission: October 15<li>Notification: November 20", False),
        ("Submission: March 15, 2026<li>Notification: April 20, 2027", False),
    ],
)
def test_a_date_that_the_page_contradicts_or_leaves_open_is_marked(schedule, is_sure):
    assert (paper_of(with_dates(f"<li>{schedule}")).confidence >= SURE) == is_sure


@pytest.mark.parametrize("other", ["Early registration deadline", "Submission template available"])
def test_another_date_does_not_stand_in_for_a_missing_paper_deadline(other):
    assert with_dates(f"<li>Paper submission: to be announced<li>{other}: May 1, 2027").paper_deadline is None


@pytest.mark.parametrize(
    "rest",
    [
        "The timetable shall be released on 1 September 2027",
        "Authors have until 15 September 2027 to pay their fee, if they have not done so.",
    ],
)
def test_a_date_that_is_left_over_is_not_the_events(rest):
    assert read_call(f"Call for papers\n\nSubmission deadline: 1 July 2027\n\n{rest}").start is None


def test_a_pages_parts_and_terms_do_not_name_the_conference():
    call = read_call(
        "<title>Call for papers</title><h2>Author Timeline</h2><li>Submission: 1 March 2027"
        "<p>Papers go to the Canopy Track or the Soil Track, in PDF ONLY."
    )
    assert (call.acronym, call.name) == (None, None)


@pytest.mark.parametrize("label", ["Abstracts due", "Submission deadline"])
def test_abstracts_that_are_all_there_is_give_one_deadline(label):
    call = read_call(f"CFP\n{label}: 1 March 2027\n\nPlease submit abstracts of 300 words by 1 March 2027.")
    assert [(each.kind, each.date) for each in call.deadlines] == [("paper", "2027-03-01")]


def test_two_submission_deadlines_in_one_list_are_both_marked():
    call = with_dates(
        "<li>Submission deadline for proposals: 15 February 2027"
        "<li>Submission deadline for reports: 15 August 2027"
    )
    assert [each.confidence < SURE for each in call.deadlines] == [True, True]


@pytest.mark.parametrize(
    "schedule",
    [
        "<li>Submissions accepted: 1 February 2027<li>Submissions closed: 1 March 2027",
        "<li>Early submission deadline: 15 February 2027<li>Regular submission deadline: 1 March 2027",
        "<li>早期締切: 2027年2月15日<li>最終締切: 2027年3月1日",
        "<li>System submissions due: 15 February 2027<li>System description papers due: 1 March 2027",
    ],
)
def test_an_earlier_step_is_not_the_paper_deadline(schedule):
    assert with_dates(schedule).paper_deadline == "2027-03-01"


def test_two_deadlines_that_do_not_say_what_for_are_marked():
    assert paper_of(with_dates("<li>Deadline: 1 March 2027<li>Closing date: 9 March 2027")).confidence < SURE


def test_a_date_before_a_bare_deadline_may_be_the_opening():
    call = with_dates("<li>Abstract submission: 1 February 2027<li>Deadline: 1 March 2027")
    assert "2027-02-01" not in [each.date for each in call.deadlines if each.confidence >= SURE]


@pytest.mark.parametrize("vague", ["Mid-May 2027", "TBA"])
def test_the_label_of_a_date_still_to_come_does_not_go_to_the_next(vague):
    rows = {"1 March 2027": "Papers due", vague: "Camera-ready due", "5 July 2027": "Workshop day"}
    call = with_dates("".join(f"<div>{day}</div><div>{label}</div>" for day, label in rows.items()))
    assert (call.paper_deadline, call.camera_ready, call.start) == ("2027-03-01", None, "2027-07-05")


@pytest.mark.parametrize("days", ["7 July 2027", "5-7 July 2027", "7 July 2027, Graz, Austria"])
def test_the_banners_date_is_no_deadline(days):
    call = read_call(
        f"<title>FERN 2027</title><p>{days}<h2>Call for papers</h2><p>Topics of interest: roots."
    )
    assert (call.end, call.deadlines) == ("2027-07-07", [])
