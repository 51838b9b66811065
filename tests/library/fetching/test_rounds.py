import json
import threading
import time
from email.utils import formatdate

import pytest

from companion.library.fetching import client as fetcher
from companion.library.fetching import visiting
from companion.library.fetching.rounds import fetch_pages
from companion.library.lookup import page_at
from store import changes
from tests.support.exports import NOVEMBER
from tests.support.pages import add
from tests.support.product import wait_until


def paths(web):
    return sorted(path for _, path, _ in web.requests)


def test_a_round_gets_text_and_marks_links(library, web):
    urls = [
        web.page("/good"),
        web.url("/gone"),
        web.serve("/shut", status=403),
        web.serve("/down", status=502),
        web.serve("/empty", "<html><body></body></html>"),
        web.page("/private", host="unnamed.test"),
        web.url("/x", "vanished.test"),
        web.url("/x", "wiki.corp"),
        "javascript:alert(1)",
    ]
    for url in urls:
        add(library, url, title=url, added=NOVEMBER)
    report = fetch_pages(library)
    states = [page_at(library, url).link_state for url in urls]
    assert states == ["ok", "dead", "blocked", "down", "ok", None, "dead", "down", None]
    assert (report.tried, report.with_text, report.dead, report.refused, report.without_text) == (
        8,
        1,
        2,
        1,
        1,
    )
    good = page_at(library, urls[0])
    assert (good.title, good.text, good.text_fetched) == ("Owls", "Owls hunt at night.", True)
    assert f"https://web.archive.org/web/20231114221320/{urls[1]}" in [
        each.wayback for each in report.problems
    ]
    assert (fetch_pages(library).tried, fetch_pages(library, again=True).tried) == (1, 7)


def test_nothing_is_marked_while_offline(library, web):
    web.known = set()
    add(library, web.page("/x"))
    assert fetch_pages(library).down == 1
    assert page_at(library, web.url("/x")).link_state is None


def test_losing_the_network_midway_kills_no_link(library, web):
    add(library, web.page("/later"))
    add(library, web.serve("/first", lambda file: web.known.clear()))
    fetch_pages(library)
    assert page_at(library, web.url("/later")).link_state is None


def test_fetched_text_never_replaces_what_the_browser_captured(library, web):
    def capture_meanwhile(file):
        add(library, web.url("/x"), title="Mine", text="As I saw it.")
        file.write(b"<html><title>Log in</title><p>Members only.</p></html>")

    page = add(library, web.serve("/x", capture_meanwhile))
    fetch_pages(library)
    fetch_pages(library, ids=[page.id])
    page = page_at(library, page.url)
    assert (page.title, page.text, page.text_fetched) == ("Mine", "As I saw it.", False)


def test_checking_a_sound_link_does_not_queue_its_page_again(library, web):
    add(library, web.page("/x"), text="Mine.")
    revision = changes.revision(library.db)
    assert (fetch_pages(library).tried, fetch_pages(library, check=True).tried) == (0, 1)
    assert (page_at(library, web.url("/x")).link_state, changes.revision(library.db)) == ("ok", revision)


def test_hosts_are_asked_at_once_and_each_one_at_a_time(library, web, monkeypatch):
    monkeypatch.setattr(visiting, "PAUSE_SECONDS", 0.1)
    both = threading.Barrier(2)

    def meet(file):
        both.wait(10)
        file.write(b"<p>Met.</p>")

    for host in "a.test", "b.test":
        for number in range(3):
            add(library, web.serve(f"/{host}/{number}", meet, host=host))
    assert fetch_pages(library).with_text == 6
    times = [at for at, (host, _, _) in zip(web.times, web.requests, strict=True) if host == "a.test"]
    assert min(times[1] - times[0], times[2] - times[1]) >= 0.09


def test_a_short_retry_after_is_waited_out(library, web):
    web.serve("/x", status=429, Retry_After="1")
    add(library, web.page("/x"))
    assert fetch_pages(library).with_text == 1
    assert web.times[1] - web.times[0] >= 0.99


@pytest.mark.parametrize(
    "until", ["3600", formatdate(time.time() + 86_400, usegmt=True)], ids=["seconds", "date"]
)
def test_a_long_retry_after_holds_for_the_host_and_for_later_rounds(library, web, until):
    for path in "/1", "/2":
        add(library, web.serve(path, status=503, Retry_After=until))
    add(library, web.page("/other", host="b.test"))
    assert (fetch_pages(library).with_text, fetch_pages(library, again=True).down) == (1, 2)
    assert paths(web) == ["/2", "/other"]


def test_a_stopped_round_goes_on_where_it_was(library, web):
    release = threading.Event()
    add(library, web.serve("/slow", lambda file: release.wait(10) and file.write(b"<p>Late.</p>")))
    add(library, web.page("/quick"))

    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch_pages(library, progress=stop)
    release.set()
    assert fetch_pages(library).with_text == 1
    assert paths(web).count("/quick") == 1


def test_a_page_that_breaks_the_parser_does_not_end_the_round(library, web, monkeypatch):
    monkeypatch.setattr(fetcher, "read_html", lambda html: 1 / 0)
    add(library, web.page("/bad"))
    add(library, web.serve("/good", "Text.", Content_Type="text/plain"))
    report = fetch_pages(library)
    assert (report.with_text, report.without_text) == (1, 1)


def test_the_command(library, web, cli):
    add(library, web.page("/x", host="unnamed.test"))
    add(library, web.url("/gone"))
    printed = cli("fetch").stdout
    assert "1 dead, 1 private" in printed
    assert "web.archive.org" in printed
    assert json.loads(cli("fetch", "--allow-host", "unnamed.test", "--json").stdout)["with_text"] == 1


def test_the_endpoints(library, web, client):
    gone = add(library, web.url("/gone"))
    answer = client.post(f"/api/v1/bookmarks/{gone.id}/fetch").json
    assert (answer["bookmark"]["link_state"], answer["problem"]["state"]) == ("dead", "dead")
    assert client.post("/api/v1/bookmarks/99/fetch").status_code == 404
    add(library, web.page("/x"))
    job = client.post("/api/v1/fetch", json={}).json
    result = wait_until(lambda: client.get(f"/api/v1/jobs/{job['id']}").json["result"])
    assert (result["tried"], result["with_text"]) == (1, 1)
