import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.cfp.call import FIELDS
from tests.support.calls import PLAIN, paper_of, read_call, stages


@pytest.mark.parametrize("method", [None, "s-hmm", "fixed-hmm"])
def test_every_method_reads_a_plain_call(method):
    call = read_call(PLAIN, method=method)
    assert call.is_cfp
    assert [getattr(call, field) for field in FIELDS] == [
        "FERN",
        "4th International Conference on Forest Ecology and Remote Networks",
        *("2027-07-05", "2027-07-07", "Graz, Austria"),
        *("2027-02-22", "2027-03-01", "2027-04-20", "2027-05-10"),
    ]


def test_the_default_also_reads_the_sections():
    call = read_call(PLAIN)
    assert call.topics == ["Canopy sensing", "Soil networks", "Fire warning"]
    assert call.committee == ["Ada Example", "Jan van Sample"]
    assert (call.site, call.contact) == ("https://fern2027.example.org/", "chairs@example.org")


def test_values_come_with_the_pages_own_words():
    call = read_call(PLAIN)
    assert (call.words["acronym"], call.words["dates"]) == ("FERN 2027", "5-7 July 2027")
    paper = paper_of(call)
    assert (paper.words, paper.context) == ("1 March 2027", "Paper submission: 1 March 2027, 23:59 AoE")
    assert (paper.time, paper.zone, call.timezone) == ("23:59", "AoE", "AoE")


LANGUAGES = {
    "de": "Die Tagung findet vom 5. bis 7. Juli 2027 statt.\nEinreichung von Beiträgen: 01.03.2027\n"
    "Benachrichtigung der Autoren: 20. April 2027\nDruckfertige Fassung: 10.05.2027",
    "fr": "Appel à communications\nDu 5 au 7 juillet 2027\nDate limite de soumission : 1er mars 2027\n"
    "Réponse aux auteurs : 20 avril 2027\nVersion définitive : 10 mai 2027",
    "es": "Congreso: del 5 al 7 de julio de 2027\nFecha límite de envío de trabajos: 1 de marzo\n"
    "Notificación de aceptación: 20 de abril\nVersión definitiva: 10 de mayo",
    "it": "Il convegno si terrà dal 5 al 7 luglio 2027.\nScadenza per l'invio dei contributi: 1° marzo 2027\n"
    "Notifica di accettazione: 20 aprile 2027\nVersione finale: 10 maggio 2027",
    "ja": "論文募集\n会期：２０２７年７月５日（月）〜７日（水）\n論文投稿締切：3月1日（月）\n"
    "採否通知：4月20日（火）\nカメラレディ原稿締切：5/10（月）",
    "zh": "征文通知\n会议将于2027年7月5日至7日召开。\n投稿截止日期：2027年3月1日\n"
    "录用通知日期：2027年4月20日\n终稿提交日期：2027年5月10日",
    "ko": "학술대회 논문 모집\n일시: 2027. 7. 5.(월) ~ 7.(수)\n논문 접수 마감: 2027년 3월 1일(월)\n"
    "심사 결과 통보: 4월 20일\n최종본 제출: 5월 10일(월)",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_dates_and_labels_in_other_languages(language):
    call = read_call(LANGUAGES[language])
    assert call.is_cfp
    assert (call.start, call.end) == ("2027-07-05", "2027-07-07")
    assert stages(call) == ("2027-03-01", "2027-04-20", "2027-05-10")


def test_a_home_page_gives_its_conference_and_no_deadline():
    call = read_call(
        "<h1>FERN 2027</h1><h2>Conference on Forest Ecology and Remote Networks</h2>"
        "<p>5–7 July 2027 · Graz, Austria</p><h2>News</h2><li>12 January 2027: keynotes announced"
    )
    assert (call.is_cfp, call.deadlines) == (False, [])
    assert (call.acronym, call.start, call.location) == ("FERN", "2027-07-05", "Graz, Austria")


def test_a_workshop_takes_neither_the_acronym_nor_the_dates_of_its_host():
    call = read_call(
        "Workshop on Silent Flight\nco-located with OWLS 2027 (5-9 July 2027)\n\n"
        "Paper submission: 1 March 2027\nWorkshop: 6 July 2027"
    )
    assert (call.acronym, call.start, call.end) == (None, "2027-07-06", "2027-07-06")


@pytest.mark.parametrize(
    "line",
    [
        "An OWLS 2027 Workshop on Quiet Flight",
        "It is part of the Federated Owl Conference (OWLS 2027).",
    ],
)
def test_a_hosts_acronym_is_not_the_calls(line):
    assert read_call(f"Call for papers\n{line}\nPapers due: 1 March 2027").acronym is None


def test_an_organisers_address_is_not_the_venue():
    text = "FERN 2027\nPapers due: 1 March 2027\nWrite to us.\nUniversity of Examples, Graz, Austria"
    assert read_call(text).location is None


def test_an_earlier_editions_place_is_not_this_ones():
    assert (
        read_call("FERN 2027\nPapers due: 1 March 2027\n\nFERN 2026: 6 July 2026, Lyon, France").location
        is None
    )


@pytest.mark.parametrize(
    "page",
    [
        "We invite applications for a tenure-track position. Applicants should have published at top "
        "conferences, and submit a CV and three papers. Deadline: 1 March 2027.",
        "Forest Ecology 101, spring 2027\nSyllabus and office hours\nHomework 1 due: 1 March\n"
        "Final paper due: 10 May",
        "<h1>Summer School on Owls</h1>Lectures and a workshop.<h2>Important dates</h2>"
        "<li>Abstract submission: 1 March 2027<li>Notification: 1 April 2027",
        "<title>FERN 2027</title><h1>Travel grants</h1>For authors of accepted papers at the conference."
        "<li>Submission deadline: 1 May 2027<li>Notification: 15 May 2027",
        "<nav><a>Call for papers</a></nav><h1>FERN 2027 registration</h1>Accepted papers appear in the "
        "conference proceedings only if an author registers.<p>Early registration deadline: 1 June 2027",
        "<h1>Instructions for authors</h1>For all accepted papers, the camera-ready version is due on 1 May "
        "2027.<p>If your paper was accepted as a workshop talk, the deadline for its video is 9 May 2027.",
        "Dear author,\n\nThe workshop's proceedings need the final version of each accepted paper.\n"
        "The camera-ready deadline is 1 May 2027.",
        "Field notes, a blog\n\n2 November 2026\n\nCall for papers: deadline extended!\n\n"
        "Why does every conference move its abstract deadline?",
    ],
)
def test_other_pages_with_deadlines_are_not_calls(page):
    assert not read_call(page).is_cfp


@pytest.mark.parametrize(
    "page",
    [
        "<h1>FERN 2027 workshop</h1><li>Paper submission: TBA<li>Notification: TBA",
        "<title>FERN 2027</title><h1>Call for papers</h1>The workshop's topics are not limited to trees.",
        "<title>Important dates</title><h2>Registration</h2><li>Early: 1 June 2027<h2>Submissions</h2>"
        "<li>Paper submission: 1 March 2027<li>Notification: 20 April 2027",
    ],
)
def test_a_call_with_little_on_it_is_still_one(page):
    assert read_call(page).is_cfp


FRAGMENTS = [
    *(
        "\n",
        "\n\n",
        " ",
        "|",
        "~~",
        "# ",
        ":",
        "(",
        ")",
        "-",
        ",",
        "Workshop on",
        "FERN",
        "2027",
        "'27",
        "Graz",
    ),
    *(
        "deadline",
        "notification",
        "extended from",
        "29",
        "Feb",
        "May 5",
        "03/04/2027",
        "5月",
        "23:59",
        "AoE",
        "The",
    ),
    *("Round 1", "Topics", "Committee", "http://a.b/c27", "0000", "İ", "²"),
]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=60).map(" ".join))
def test_any_text_gives_a_coherent_answer(text):
    call = read_call(text)
    assert (call.start or "") <= (call.end or "")
    assert all(0 <= each.confidence <= 1 and each.words for each in call.deadlines)
    assert call.paper_deadline in {None, *(each.date for each in call.deadlines)}
