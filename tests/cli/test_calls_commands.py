import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from icalendar import Calendar

from companion.library.deadlines import exported_calls
from tests.support.calls import PLAIN


@pytest.fixture
def file(tmp_path):
    (tmp_path / "call.txt").write_text(PLAIN, encoding="utf8")
    return tmp_path / "call.txt"


def test_a_call_is_printed_for_people(cli, file):
    printed = cli("cfp", file).stdout
    assert "FERN 2027: 4th International Conference" in printed
    assert "2027-03-01 23:59 AoE    Paper" in printed


def test_standard_input_gives_json(cli):
    assert json.loads(cli("cfp", "--json", input=PLAIN).stdout)["location"] == "Graz, Austria"


def test_a_pdf_is_read(cli):
    lines = b"(FERN 2027 call for papers) ' (Submission deadline: 1 March 2027) '"
    content = b"""%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>> endobj
4 0 obj <<>> stream
BT /F1 12 Tf 20 TL 50 700 Td %s ET
endstream endobj
trailer <</Root 1 0 R>>"""
    assert json.loads(cli("cfp", "--json", input=content % lines).stdout)["paper_deadline"] == "2027-03-01"


def test_an_address_is_fetched(cli, tmp_path):
    (tmp_path / "cfp.html").write_text("<h1>FERN 2027 call for papers</h1>Submission: <s>1</s> 8 March")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            done = cli("cfp", f"http://127.0.0.1:{server.server_port}/cfp.html", "--allow-host", "127.0.0.1")
        finally:
            server.shutdown()
    assert "Paper (was 2027-03-01)" in done.stdout


def test_a_doubtful_date_is_shown_as_one(cli):
    printed = cli("cfp", "-", input="FERN 2027 call for papers\nSubmission deadline: 03/04/2027").stdout
    assert "or 2027-03-04; check this" in printed


def test_a_calendar_is_written(cli, file, tmp_path):
    cli("cfp", file, "--ics", tmp_path / "fern.ics")
    assert len(Calendar.from_ical((tmp_path / "fern.ics").read_bytes()).events) == 5


def test_a_call_is_tracked_at_the_site_that_it_names(cli, library, file):
    cli("cfp", file, "--track")
    assert list(exported_calls(library)) == ["https://fern2027.example.org/"]


@pytest.mark.parametrize(
    ("words", "given", "cause"),
    [
        (["missing.txt"], None, "missing.txt"),
        (["--track"], "Nothing to see.", "No dates"),
        (["--track"], "Call for papers\nSubmission deadline: 1 March 2027", "--url"),
        (["train"], None, "no corrections"),
    ],
)
def test_a_failure_names_its_cause(cli, words, given, cause):
    done = cli("cfp", *words, input=given)
    assert done.exit_code == 1
    assert cause in done.stderr
