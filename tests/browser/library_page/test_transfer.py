import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from selenium.webdriver import Keys

from tests.support.library_page import LibraryPage

EXPORT = """<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><H3>Birds</H3><DL>
<DT><A HREF="{origin}/owls.html" ADD_DATE="1700000000">Barn owls</A>
<DT><A HREF="{origin}/gone.html" ADD_DATE="1600000000">Dodos</A></DL></DL>"""
ARTICLE = "The barn owl hunts voles at dusk, flying low over rough grass and listening for a rustle. " * 5
DROP = """const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(args[0])) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));"""


@pytest.fixture
def site(tmp_path):
    """The origin of a site on loopback, which has the owls and has lost the dodos."""
    folder = tmp_path / "site"
    folder.mkdir()
    for name in "owls", "more-owls":
        (folder / f"{name}.html").write_text(f"<title>All about owls</title><article><p>{ARTICLE}</article>")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_first_screen_leads_through_a_dry_run_to_an_import_and_its_undo(page, kinmark, tmp_path):
    file = tmp_path / "bookmarks.html"
    file.write_text(EXPORT.format(origin="https://example.org"))
    page.visit(kinmark.origin)
    page.use("Dry run: only show what would happen")
    page.all("input[type=file]")[0].send_keys(str(file))
    page.find(".import", "2 to add")
    assert kinmark.get("status")["counts"]["all"] == 0
    page.click(".import button", "Import this file")
    page.find(".import", "2 added")
    page.find(".sidebar a", "Birds")
    assert page.serious_findings("light") == []
    page.click(".import button", "Undo this import")
    page.find(".import", "Undone")
    assert kinmark.get("status")["counts"]["all"] == 0


def test_dropped_files_are_each_reported_with_what_was_skipped_and_why(page, kinmark):
    owls = page.save("Barn owls")
    kinmark.post("bookmarks/edit", ids=[owls["id"]], change={"trashed": True})
    page.open()
    page.run(DROP, {"a-poem.txt": "Roses are red.", "links.txt": f"{owls['url']}\nhttps://example.org/new\n"})
    page.find(".import .danger", "Pinboard")
    report = page.find(".import", "1 added").text
    assert "1 skipped" in report
    assert "trash" in report


def test_dates_that_can_be_read_in_two_ways_are_asked_about(page, kinmark):
    page.open("import")
    page.run(DROP, {"links.csv": "url,date\nhttps://example.org/owls,03/04/2024\n"})
    page.click(".import button", "1 February")
    page.find(".import", "1 added")
    assert kinmark.get("lookup", url="https://example.org/owls")["bookmark"]["added"].startswith("2024-04-03")


def test_an_export_is_downloaded_and_a_backup_is_made(page, kinmark):
    page.save("Barn owls", notes="For the walk")
    page.open("import")
    page.click("button", "JSON Lines")
    assert json.loads(page.download("kinmark-*.jsonl").read_bytes())["notes"] == "For the walk"

    before = {backup["path"] for backup in kinmark.get("backups")["backups"]}
    page.use("Settings")
    page.click("button", "Back up now")
    page.find(".toast", "The backup is made")
    page.find("li", "Made by you")
    assert {backup["path"] for backup in kinmark.get("backups")["backups"]} - before


def test_fetching_gets_text_and_offers_the_wayback_machine_for_a_dead_link(plain_browser, product, site):
    product.env["KINMARK_ALLOW_HOSTS"] = "127.0.0.1"
    product.hold_analysis()
    page = LibraryPage(plain_browser, product.serve())
    page.store({"kinmark-token": product.token})
    page.open("import")
    page.run(DROP, {"bookmarks.html": EXPORT.format(origin=site)})
    page.click(".import button", "Fetch the text")
    page.find(".toast", "Tried 2 pages: 1 gave text, 1 dead.")
    page.click(".sidebar a", "Dead links")
    page.await_titles("Dodos")
    wayback = page.find(".rows a", "Wayback Machine").get_attribute("href")
    assert wayback == f"https://web.archive.org/web/20200913122640/{site}/gone.html"

    page.click(".top-bar button", "Add")
    page.press(f"{site}/more-owls.html", Keys.ENTER)
    page.find(".pane .opening", "hunts voles")
    assert page.labelled("Title").get_property("value") == "All about owls"
