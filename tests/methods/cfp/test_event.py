import pytest

from tests.support.calls import read_call

DATES = "<h2>Call for papers</h2><li>Submission: 1 March 2027<li>Notification: 20 April 2027"


def test_a_large_conference_on_a_workshops_page_is_its_host():
    call = read_call(
        "<title>Quiet Flight in Machines</title><p>ICML 2027, the International Conference on Machine "
        f"Learning<p>This workshop is about owls. Use the ICML 2027 style.{DATES}"
    )
    assert (call.acronym, call.name) == (None, "Quiet Flight in Machines")


def test_a_large_conference_keeps_its_own_acronym():
    page = f"<title>ICML 2027</title><p>The conference has workshops too.{DATES}"
    assert read_call(page).acronym == "ICML"


def test_a_workshops_own_day_outranks_its_hosts_days():
    call = read_call(
        "<title>HOOT 2027</title><p>The Owl Symposium will be held on 5-9 July 2027, Graz, Austria."
        f"{DATES}<li>Workshop date: 6 July 2027"
    )
    assert (call.start, call.end) == ("2027-07-06", "2027-07-06")


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("<title>FERN 2027 | The 9th Forest Sensing workshop</title>", "The 9th Forest Sensing workshop"),
        (
            "<title>Roots and Rain: Sensing Forests | Call for Papers</title>",
            "Roots and Rain: Sensing Forests",
        ),
        (
            "<title>FERN 2027</title><p>Forest ecology and remote networks (FERN) is organised by the "
            "Centre for Owl Studies (COS).",
            "Forest ecology and remote networks",
        ),
        ("<title>FERN 2027</title><h3>Workshop Day</h3><p>Bring Warm Boots", None),
        ("<p>우리 학회에서는 2027년 춘계학술대회를 개최합니다.", "춘계학술대회"),
    ],
)
def test_names_as_web_pages_give_them(opening, name):
    assert read_call(opening + DATES).name == name


@pytest.mark.parametrize("line", ["We study LLMs and RADAR.", "Papers close at 23:59 KST."])
def test_a_term_is_no_acronym(line):
    assert read_call(f"<title>Call for papers</title><p>{line}{DATES}").acronym is None


@pytest.mark.parametrize(
    ("markup", "place"),
    [
        ("<p>Hallstatt, 5-7 July 2027", "Hallstatt"),
        ("<p>We meet in Hallstatt on 5-7 July 2027.", "Hallstatt"),
        ("<p>5-7 July 2027, <s>Graz, Austria</s>", None),
        ("<h2>Help</h2><p>Write to us.<p>Contact: Owl House, Lyon, France<p>Last updated: 3 May 2027", None),
        ("<h2>References</h2><p>A. Example. Owls. In Proceedings. Lyon, France: Owl Press.", None),
    ],
)
def test_places(markup, place):
    assert read_call(f"<title>FERN 2027</title>{DATES}<h2>More</h2>{markup}").location == place


@pytest.mark.parametrize("row", ["Rebuttal period: 2-6 April 2027", "Publication online: 1 June 2027"])
def test_another_stage_is_not_the_event(row):
    assert read_call(f"<title>FERN 2027</title>{DATES}<li>{row}").start is None


def test_two_days_listed_in_japanese_are_a_range():
    call = read_call("森林シンポジウム2027\n開催日: 2027年7月5日(月)、6日(火)\n投稿締切: 3月1日")
    assert (call.start, call.end) == ("2027-07-05", "2027-07-06")


def test_a_call_that_dwells_on_last_year_is_of_this_year():
    call = read_call(
        "After the success of FERN 2026 we meet again. As at FERN 2026, we invite papers to the workshop.\n"
        "Submit at example.org/fern2027/\n\nPaper submission: March 1\nNotification: April 20"
    )
    assert call.paper_deadline == "2027-03-01"


@pytest.mark.parametrize(
    "days",
    [
        "<li>Workshop: Monday 5th and Tuesday 6th July 2027",
        "<li>First day of conference: July 5, 2027<li>Last day of conference: July 6, 2027",
        "<h2>Conference</h2><p>Start date: 5-Jul-2027<p>End date: 6-Jul-2027",
    ],
)
def test_a_first_and_a_last_day_make_one_span(days):
    call = read_call(DATES + days)
    assert (call.start, call.end) == ("2027-07-05", "2027-07-06")


def test_a_host_that_opens_the_title_is_no_part_of_the_name():
    assert (
        read_call(f"<title>ICML 2027 Workshop on Quiet Flight</title>{DATES}").name
        == "Workshop on Quiet Flight"
    )


@pytest.mark.parametrize(
    ("rest", "name"),
    [
        ("<p>FERN 2027<p>Sensing Roots and Rain<br>in Old Forests", "Sensing Roots and Rain in Old Forests"),
        ("<p>It follows the Listening to Old Trees (FERN) workshop.", "Listening to Old Trees"),
        ("<li>5-7 July 2027: Green Canopy Conference", "Green Canopy Conference"),
    ],
)
def test_a_name_far_down_the_page(rest, name):
    assert read_call(f"<title>FERN 2027</title>{DATES}{'<p>We study trees.' * 20}{rest}").name == name


def test_a_title_does_not_run_on_into_the_page():
    page = f"<title>Old Forest Seminar</title><p>Non-profit talks by those who study trees{DATES}"
    assert read_call(page).name == "Old Forest Seminar"


@pytest.mark.parametrize(
    "opening",
    [
        "<title>IEEE FERN-EU</title><h2>Call for papers</h2><p>Tree Ring Dating (TRD) is old. TRD is slow, "
        "TRD is dear and TRD is hard. We use TRD.",
        "<title>FERN-EU</title><p>Co-located with IEEE FERN 2027.",
        "<p>The FERN-EU conference is new. See https://example.org/?conf=ferneu2027 for FERN-EU.",
    ],
)
def test_an_acronym_with_rivals(opening):
    assert read_call(opening + DATES).acronym == "FERN-EU"


@pytest.mark.parametrize(
    ("rest", "place"),
    [
        ("<h2>Contact us</h2><p>Box 12<br>Graz, Austria", None),
        ("<h2>Previous editions</h2><li>Lyon, France", None),
        ("<h2>Follow US</h2>", None),
        ("<p>We study Forest Loss (FL) and its causes.", None),
        ("<li>Workshop: July 5 (TBD), Graz, Austria", "Graz, Austria"),
        (
            "<p>A half-day event.<p>All are welcome.<p>Contact the chairs OWLS 2027 · Graz, Austria",
            "Graz, Austria",
        ),
    ],
)
def test_places_at_a_pages_foot(rest, place):
    assert read_call(f"<title>FERN 2027</title>{DATES}</li><p>We study trees.{rest}").location == place
