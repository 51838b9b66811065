import pytest

from tests.support.calls import PLAIN


@pytest.mark.parametrize("method", [None, "s-hmm", "fixed-hmm"])
def test_extract(client, method):
    answer = client.post("/api/v1/cfp/extract", json={"text": PLAIN, "method": method}).json
    assert (answer["is_cfp"], answer["acronym"], answer["paper_deadline"]) == (True, "FERN", "2027-03-01")
    assert bool(answer["topics"]) == (method is None)


def test_a_files_bytes_give_the_same_answer(client):
    as_file = client.post("/api/v1/cfp/extract-file", data=PLAIN.encode("utf-16"))
    assert as_file.json == client.post("/api/v1/cfp/extract", json={"text": PLAIN}).json


def test_an_empty_page_is_no_call(client):
    answer = client.post("/api/v1/cfp/extract", json={"html": ""}).json
    assert (answer["is_cfp"], answer["deadlines"]) == (False, [])


@pytest.mark.parametrize("body", [{}, {"text": PLAIN, "method": "guess"}])
def test_a_bad_request_is_refused(client, body):
    assert client.post("/api/v1/cfp/extract", json=body).status_code in (400, 422)
