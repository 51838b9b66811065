import pytest

from companion import limits

URL = "https://a.example/owls"


def test_a_page_is_saved_edited_trashed_and_brought_back(client):
    page = {"url": URL, "title": "<b>Owls</b>", "tags": ["birds"], "added": "2023-11-14T23:13:20+01:00"}
    saved = client.post("/api/v1/bookmarks", json=page).json["bookmark"]
    assert (saved["title"], saved["added"]) == ("<b>Owls</b>", "2023-11-14T22:13:20Z")
    path = f"/api/v1/bookmarks/{saved['id']}"
    assert client.patch(path, json={"set": {"tags": []}}).json["bookmark"]["tags"] == []
    action = client.delete(path).json
    assert client.get("/api/v1/lookup", query_string={"url": URL}).json["bookmark"] is None
    client.post(f"/api/v1/actions/{action['id']}/undo")
    assert client.get("/api/v1/lookup", query_string={"url": URL}).json["match"] == "exact"


def test_half_an_emoji_does_not_lose_the_page(client):
    body = b'{"url": "https://a.example/", "text": "Owls \\ud83e", "title": "\\ud83e\\udd89"}'
    saved = client.post("/api/v1/bookmarks", data=body, content_type="application/json").json["bookmark"]
    assert (saved["title"], saved["text"]) == ("🦉", "Owls ?")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"url":', 400, "not valid JSON"),
        (b"[" * 100_000, 400, "not valid JSON"),
        (b"\xff\xfe\x00", 400, "not valid JSON"),
        (b"[]", 422, "The body"),
        (b"{}", 422, "`url`"),
        (b'{"url": "https://a.example/", "tags": 3}', 422, "`tags`"),
        (b'{"url": "https://a.example/", "added": "0001-01-01T00:00:00+01:00"}', 422, "`added`"),
        (b'{"url": "no address"}', 400, "not a valid address"),
        (b'{"url": "https://a.example/", "html": "%b"}' % (b"x" * (limits.PAGE_BYTES + 1)), 413, "10 MB"),
    ],
    ids=range(9),
)
def test_a_bad_request_names_its_cause_and_stores_nothing(client, body, status, cause):
    answer = client.post("/api/v1/bookmarks", data=body, content_type="application/json")
    assert (answer.status_code, cause in answer.json["error"]) == (status, True)
    assert client.get("/api/v1/status").json["revision"] == 0


@pytest.mark.parametrize("path", ["bookmarks/7", f"bookmarks/{2**70}", "jobs/1", "nowhere"])
def test_what_does_not_exist_is_a_404_in_json(client, path):
    answer = client.get(f"/api/v1/{path}")
    assert (answer.status_code, list(answer.json)) == (404, ["error"])


def test_listing_takes_the_same_few_queries_for_any_number_of_pages(client, library):
    def queries_for(pages):
        for number in range(pages):
            client.post(
                "/api/v1/bookmarks", json={"url": f"{URL}/{number}", "tags": ["a"], "folders": [["F"]]}
            )
        statements = []
        library.db.conn.set_trace_callback(statements.append)
        assert client.post("/api/v1/bookmarks/list", json={}).json["total"] == pages
        library.db.conn.set_trace_callback(None)
        return len(statements)

    assert queries_for(2) == queries_for(30)


def test_a_filter_takes_a_site_as_it_is_written_and_refuses_a_vague_date(client):
    client.post("/api/v1/bookmarks", json={"url": "https://bücher.example/"})
    assert (
        client.post("/api/v1/bookmarks/list", json={"filter": {"site": "Bücher.example"}}).json["total"] == 1
    )
    assert client.post("/api/v1/bookmarks/list", json={"filter": {"before": "yesterday"}}).status_code == 422
