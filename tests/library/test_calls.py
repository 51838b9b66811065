import pytest

from companion.errors import KinmarkError, TooLargeError
from companion.library import calls, deadlines
from companion.library.core import Library
from companion.library.deadlines import tracking
from companion.limits import PAGE_BYTES
from companion.methods.deadlines.tracked import Corrections, DeadlineCorrection
from store.records import Bookmark
from tests.support.calls import PLAIN

HTML = "<h1>FERN 2027: call for papers</h1><table><tr><td>Submission<td><s>1 March</s> 15 March</table>"
ODD = "FERN 2027 workshop: call for papers\nPaper submission: 1 March 2027\nVerdicts go out: 20 April 2027"


@pytest.fixture
def library(bare_library):
    return bare_library


@pytest.fixture
def corrected(library):
    call = calls.extract(library, text=ODD)
    conference = deadlines.track(library, Bookmark(url="https://fern.example/"), call, ODD)
    notification = DeadlineCorrection(kind="notification", date="2027-04-20")
    removed = {due.key: None for due in conference.deadlines if due.kind != "paper"}
    mended = Corrections(
        details={"start": None, "end": None}, deadlines=removed | {"notification.1": notification}
    )
    tracking.correct(library, conference.id, mended)
    return library


def notification(library):
    return calls.extract(library, text=ODD.replace("FERN", "MOSS").replace("20 April", "9 May")).notification


def test_the_text_that_was_read_gives_the_same_call_again(library):
    assert calls.extract(library, text=calls.text_read(html=HTML)) == calls.extract(library, html=HTML)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_gives_the_same_call_however_it_was_saved(library, encoding):
    text = PLAIN.replace("Graz, Austria", "Zürich, Switzerland").replace("5-7", "5–7")
    content = text.replace("\n", "\r\n").encode(encoding)
    assert calls.extract(library, text=calls.text_of_file(content)) == calls.extract(library, text=text)


@pytest.mark.parametrize(
    "content",
    [
        HTML.encode(),
        b"From: a@example.org\nDate: 1 Dec 2026 09:00 +0000\nSubject: CFP\n\nSubmission deadline: 15 March"
        + b"\n\nRegards." * 9,
    ],
)
def test_a_files_format_is_told_by_its_content(library, content):
    assert calls.extract(library, text=calls.text_of_file(content)).paper_deadline == "2027-03-15"


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "empty"), (b"PK\3\4\0\0\x08\0" * 9, "not a web page"), (b"%PDF-1.7", "damaged")],
)
def test_an_unreadable_file_names_its_cause(content, cause):
    with pytest.raises(KinmarkError, match=cause):
        calls.text_of_file(content)


def test_a_page_past_the_limit_is_refused(library):
    with pytest.raises(TooLargeError):
        calls.extract(library, html="a" * (PAGE_BYTES + 1))


def test_training_needs_corrections(library):
    with pytest.raises(KinmarkError, match="no corrections"):
        calls.train(library)


def test_what_another_process_learnt_is_used_until_it_is_forgotten(corrected):
    assert notification(corrected) is None
    with Library(corrected.home, corrected.models) as other:
        done = calls.train(other)
    assert (done.pages, done.right_after) == (1, done.fields)
    assert notification(corrected) == "2027-05-09"
    calls.forget_training(corrected)
    assert notification(corrected) is None


def test_a_damaged_model_is_learnt_again(corrected):
    calls.train(corrected)
    path = corrected.home / calls.LEARNT_MODEL
    whole = path.read_bytes()
    path.write_bytes(whole[:-99])
    assert notification(corrected) == "2027-05-09"
    assert path.read_bytes() == whole


def test_a_damaged_model_with_no_corrections_left_gives_way_to_the_shipped_one(library):
    (library.home / calls.LEARNT_MODEL).write_bytes(b"rubbish")
    assert calls.extract(library, text=PLAIN).paper_deadline == "2027-03-01"


def test_a_stray_tag_does_not_make_a_text_a_web_page():
    text = "Call for papers <br>\nSubmission: 1 March 2027\nNotification: 20 April 2027"
    assert calls.text_of_file(text.encode()) == text
