"""A new user's first ten minutes, with the real extension on the real companion."""

from selenium.webdriver import Keys

from tests.support.call_page import YEAR, call_page
from tests.support.search_pages import RESULTS, serve_results

URL, TITLE, _ = RESULTS[0]
ARTICLE = f"""<title>{TITLE}</title><article><h1>{TITLE}</h1>
<p>A barn owl needs a deep nesting box with a ledge. Build the nesting box from marine plywood, and hang it
three metres up, facing open grassland, where barn owls hunt field voles.</p></article>"""
NEIGHBOUR = """<title>Where to hang a barn owl box</title><p>Hang the nesting box on a lone tree. Barn owls
find a nesting box soonest beside open grassland, and a ledge keeps young owls from falling.</p>"""
EXPORT = """<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><p><DT><H3>Kitchen</H3><DL><p>
<DT><A HREF="https://bread.example/" TAGS="baking">Rye sourdough</A><DD>For Saturday</DL><p></DL><p>"""


def test_save_see_and_never_miss_a_deadline(browser, kinmark, web, tmp_path):
    browser.visit(web.serve(URL, ARTICLE))
    browser.open_popup()
    browser.find(".suggestions button", "owl")
    browser.find("#tags").send_keys("birds", Keys.ENTER, Keys.ENTER)
    browser.back_to_page()
    browser.wait(lambda: browser.in_extension("return chrome.action.getBadgeText({tabId: tab.id})") == "✓")
    browser.wait(lambda: kinmark.get("lookup", url=URL)["bookmark"]["text"])

    browser.visit(web.serve("https://trees.example/", NEIGHBOUR))
    browser.open_panel()
    browser.find("#keywords .chip", "owl")
    browser.find("#related .card-title", TITLE)
    browser.back_to_page()

    for engine in "google", "duckduckgo":
        browser.visit(serve_results(web, engine))
        with browser.inside(browser.wait(lambda: browser.frames("kinmark-note"))[0]):
            browser.find("[data-keyword]")
            browser.find("[data-saved]")
        with browser.inside(browser.wait(lambda: browser.frames("kinmark-box"))[0]):
            browser.find(".card-title", TITLE)

    browser.visit(web.serve("https://wboa.example/", call_page()))
    browser.open_popup()
    browser.find(".conference", "Lisbon")
    browser.click("button", "Download .ics")
    assert f"DTSTART:{YEAR}0516T115900Z" in browser.download("*.ics").read_text("utf8")
    browser.back_to_page()

    (tmp_path / "bookmarks.html").write_text(EXPORT)
    kinmark.run("import", tmp_path / "bookmarks.html")
    browser.visit(kinmark.post("sign-in-links")["url"])
    by_title_tag_note_and_text = {"sourdough": "Rye", "birds": TITLE, "saturday": "Rye", "plywood": TITLE}
    for word, title in by_title_tag_note_and_text.items():
        assert kinmark.run("search", word).stdout.startswith(title)
        search = browser.find("input[type=search]")
        search.clear()
        search.send_keys(word)
        browser.wait(lambda t=title: [found[: len(t)] for found in browser.texts(".rows .card-title")] == [t])
