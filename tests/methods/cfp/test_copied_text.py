"""Calls as a PDF or the clipboard gives them: no strokes, no cells, and lines that wrap."""

import pytest

from companion.methods.deadlines.conference import SURE
from tests.support.calls import paper_of, read_call, stages

OPENING = "FERN 2027: call for papers\n5-7 July 2027, Graz, Austria\nImportant dates\n"


@pytest.mark.parametrize(
    "dates",
    [
        "March 1, 2027 March 15, 2027",
        "1 March 2027 (AoE) 15 March 2027 (AoE)",
        "March 1, 2027 • 23:59 CET March 15, 2027 • 23:59 CET",
        "March 1st 15th, 2027",
        "\nMarch 1, 2027\nMarch 15, 2027",
    ],
)
def test_of_two_dates_that_lost_their_stroke_the_later_stands(dates):
    call = read_call(f"{OPENING}Paper submission: {dates}\nNotification:\nApril 20, 2027")
    assert stages(call) == ("2027-03-15", "2027-04-20", None)


@pytest.mark.parametrize(("remark", "is_sure"), [("", False), (" (extended)", True)])
def test_that_is_a_guess_unless_the_page_says_so(remark, is_sure):
    call = read_call(f"{OPENING}Paper submission: March 1, 2027 March 15, 2027{remark}")
    assert (paper_of(call).confidence >= SURE) == is_sure


def test_one_moment_in_two_zones_is_no_extension():
    paper = paper_of(read_call(f"{OPENING}Paper submission: March 15, 8pm EDT (March 16, 00:00 UTC)"))
    assert (paper.date, paper.time, paper.zone) == ("2027-03-15", "20:00", "EDT")


def test_a_table_with_only_spaces_between_its_cells_keeps_its_columns():
    call = read_call(
        f"{OPENING}Track Paper submission Author notification Camera-ready\n"
        "Full papers 15 March 2027 20 April 2027 10 May 2027\nPosters 25 April 2027 3 May 2027 12 May 2027"
    )
    assert stages(call) == ("2027-03-15", "2027-04-20", "2027-05-10")
    assert [each.date for each in call.deadlines if each.track] == ["2027-04-25", "2027-05-03", "2027-05-12"]


@pytest.mark.parametrize(
    "name",
    [
        "The 1st Workshop on Learning to Understand\nSilent Flight",
        "The 2nd HOOT Workshop on Responsible\nBirdwatching",
    ],
)
def test_a_name_that_wraps_is_read_to_its_end(name):
    call = read_call(f"Call for Papers\n{name}\n5-7 July 2027, Graz, Austria\nPaper submission 15 March 2027")
    assert call.name == name.replace("\n", " ")


def test_a_label_before_a_day_is_no_acronym_with_its_year():
    assert read_call("Call for papers\nPapers 15 March 2027\nCamera-ready 10 May 2027").acronym is None
