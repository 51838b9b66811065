import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from store import changes
from tests.support.pages import add, analyse

BARN = "The old red barn near the quiet river collapsed. Cows left. Cows returned. Cows slept."
OWLS = "Barn owls are hunters of field voles. Barn owls raise their chicks in nest boxes."
PAGE = f"<html><head><title>Barn owls</title></head><body><article><p>{OWLS}</p></article></body></html>"


@pytest.fixture
def post(client):
    def send(path, status=200, **body):
        answer = client.post(f"/api/v1/{path}", json=body)
        assert answer.status_code == status, answer.text
        return answer.json

    return send


@pytest.fixture
def site():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(PAGE.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/owls"
        server.shutdown()


def result(url=None, title="A page", snippet="", **more):
    return {"url": url, "title": title, "snippet": snippet, **more}


def test_the_papers_method_takes_the_most_modified_noun(post):
    assert post("keywords", text=BARN, method="modifiers")["keywords"] == ["barn"]


def test_the_papers_method_says_that_it_reads_only_english(post):
    error = post("keywords", 400, text="Die Eule ist ein Vogel und jagt nachts.", method="modifiers")["error"]
    assert "only English" in error


def test_html_gives_keywords_and_their_picture(post):
    found = post("keywords", html=PAGE, limit=3)
    assert found["keywords"][0] == "Barn owls"
    assert [node["word"] for node in found["graph"]["nodes"]] == found["keywords"]
    assert len(found["keywords"]) == 3
    assert found["graph"]["edges"]


def test_an_address_alone_is_the_saved_page(library, client, post):
    page = add(library, "owls", text=OWLS)
    before = post("keywords", url=page.url)
    analyse(library)
    assert post("keywords", url=page.url) == before
    assert client.get(f"/api/v1/lookup?url={page.url}").json["bookmark"]["keywords"] == before["keywords"]
    post("keywords", 404, url="https://example.org/unsaved")


def test_reading_a_page_fetches_it_and_stores_nothing(library, post, site, monkeypatch):
    monkeypatch.setenv("KINMARK_ALLOW_HOSTS", "127.0.0.1")
    assert "nest boxes" in post("keywords/read", url=site)["keywords"]
    assert changes.revision(library.db) == 0


def test_a_result_cannot_make_the_companion_read_this_computer(post, site):
    assert "private" in post("keywords/read", 400, url=site)["error"]


def test_similar_pages_come_as_cards(library, post):
    page = add(library, "barn", text=BARN)
    analyse(library)
    found = post("similar", text="An old red barn by the quiet river fell. Sheep ran.", candidates=[page.id])
    assert [(hit["url"], hit["score"]) for hit in found["results"]] == [(page.url, 3)]
    post("similar", 422, text=BARN, depth=0)


def test_a_search_page_gets_keywords_marks_relatives_matches_and_words(library, post):
    saved = add(library, "owls", title="Barn owls", text=OWLS, tags=["birds"])
    add(library, "tax", title="Filing a tax return")
    analyse(library)
    snippet = "Mar 3, 2020 — Barn owls will eat voles, and raise chicks in nest boxes."
    results = [
        result(f"{saved.url}?utm_source=engine", "Owls", "Sign in to read more."),
        result("https://birdlife.example/owls", "Nest boxes for barn owls - BirdLife", snippet),
        result("https://chess.example/", "Chess openings"),
    ]
    found = post("annotate", query="barn owls", results=results)
    first, second, third = found["results"]
    assert (first["saved"]["tags"], first["saved"]["match"], first["related"]) == (["birds"], "exact", [])
    assert (first["keywords_from"], "field voles" in first["keywords"]) == ("saved", True)
    assert (second["saved"], second["keywords_from"]) == (None, "snippet")
    assert {word.lower() for word in second["keywords"]} == {"barn owls", "nest boxes", "voles", "chicks"}
    assert [page["url"] for page in second["related"]] == [saved.url]
    assert (third["keywords"], third["related"]) == (["Chess openings"], [])
    assert [page["url"] for page in found["matches"]] == [saved.url]
    assert found["words"][0].lower() == "nest boxes"
    assert [node["word"] for node in found["graph"]["nodes"]] == ["barn owls", *found["words"]]


def test_a_saved_page_without_text_takes_its_keywords_from_the_snippet(library, post):
    page = add(library, "owls", title="Owls")
    analyse(library)
    [note] = post("annotate", query="owls", results=[result(page.url, "Owls", OWLS)])["results"]
    assert (note["keywords_from"], "field voles" in note["keywords"]) == ("snippet", True)


@pytest.mark.parametrize(
    ("shown", "match"),
    [
        (result("https://arxiv.org/pdf/1706.03762v2"), "paper"),
        (result(title="How barn owls hunt in ...", host="https://www.birds.example › owls"), "probable"),
        (result("", "How barn owls hunt in the dark", host="birds.example"), "probable"),
        (result(title="How barn owls hunt in the dark"), "probable"),
        (result(title="How barn owls hunt in the dark", host="40+ comments · 2 years ago"), "probable"),
        (result(title="How barn owls hunt in the dark", host="other.example"), None),
        (result("https://birds.example/other", "How barn owls hunt in the dark"), None),
        (result(title="How snowy owls hunt", host="birds.example"), None),
    ],
)
def test_a_result_is_recognised_under_another_address_or_none(library, post, shown, match):
    add(library, "https://arxiv.org/abs/1706.03762", title="Attention")
    add(library, "https://birds.example/owls", title="How barn owls hunt in the dark | Birds")
    [note] = post("annotate", query="", results=[shown])["results"]
    assert (note["saved"] and note["saved"]["match"]) == match


def test_odd_results_are_annotated_and_too_many_are_refused(post):
    odd = [{}, result("http://[", "\x00" * 9), result("javascript:x", "<b>" * 9999, "-" * 99999, host="://")]
    assert len(post("annotate", query='"(' * 9999, results=odd)["results"]) == 3
    post("annotate", 422, query="", results=[{}] * 101)


def test_the_query_and_its_results_are_kept_nowhere(library, post):
    post("annotate", query="quokka", results=[result("https://quokka.example/", "Quokka facts")])
    assert not any(b"uokka" in file.read_bytes() for file in library.home.rglob("*") if file.is_file())


def test_the_box_lists_no_page_that_shares_only_a_passing_word_with_the_query(client, library):
    add(library, "code", title="The best code editors", description="Editors that stand the test of time.")
    add(library, "bread", title="Rye bread", description="Baking with sourdough.")
    analyse(library)

    def matches():
        asked = {"query": "best standing desk for back pain", "results": []}
        return [match["title"] for match in client.post("/api/v1/annotate", json=asked).json["matches"]]

    assert matches() == []
    add(library, "desk", title="Standing desks and back pain")
    assert matches() == ["Standing desks and back pain"]
    analyse(library)
    assert matches() == ["Standing desks and back pain"]


def test_the_box_lists_each_saved_result_once_whether_or_not_it_is_analysed(library, post):
    diet, boxes = (
        add(library, "diet", title="Voles on the menu"),
        add(library, "boxes", title="Barn owl boxes"),
    )
    results = [result(page.url, "Barn owls") for page in (diet, boxes, diet)]

    def matches():
        return [match["id"] for match in post("annotate", query="barn owl", results=results)["matches"]]

    assert matches() == [boxes.id, diet.id]
    analyse(library)
    assert matches() == [boxes.id, diet.id]
