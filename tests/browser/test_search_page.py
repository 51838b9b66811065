import time

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support.search_pages import RESULTS, results_markup, serve_results

SECRET = "mysecrettag"
SAVE = {"url": RESULTS[0][0], "fields": {}}
MORE = [
    (f"https://more.example/{n}", f"Snowy owl winter sightings {n}", "Seen on the coast.") for n in range(2)
]


def notes(browser, count):
    """Wait for that many notes; each as its keywords and its saved mark."""
    browser.wait(lambda: len(browser.all("kinmark-note")) == count and len(browser.all("kinmark-box")) == 1)
    found = []
    for frame in browser.frames("kinmark-note"):
        with browser.inside(frame):
            browser.find("[data-keyword]")
            found.append((browser.texts("[data-keyword]"), "".join(browser.texts("[data-saved]"))))
    return found


def marks(browser, count):
    return [saved for _, saved in notes(browser, count)]


def in_box(browser):
    return browser.inside(browser.wait(lambda: browser.frames("kinmark-box"))[0])


def point_at(browser, title):
    """Once the box listens. The last test may have left the pointer at this very place, so it moves on."""
    with in_box(browser):
        browser.find("h1")
    ActionChains(browser.driver).move_to_element(browser.find("h3", title)).move_by_offset(1, 0).perform()


def stays_bare(browser):
    time.sleep(1.5)
    return not browser.all("kinmark-note, kinmark-box")


@pytest.mark.parametrize("engine", ["google", "bing", "duckduckgo", "duckduckgo-html"])
def test_each_organic_result_gets_keywords_and_the_saved_one_is_marked(browser, kinmark, web, engine):
    kinmark.post("bookmarks", url=RESULTS[1][0], title="Owl diet")
    browser.visit(serve_results(web, engine))
    assert marks(browser, 3) == ["", "✓ Saved", ""]
    with in_box(browser):
        browser.find(".card-title", "Owl diet")


def test_the_page_learns_nothing_and_nothing_moves(browser, kinmark, web):
    seen_by_page = """return [document.documentElement.outerHTML, window.length, find(args[0]),
        [...document.querySelectorAll("kinmark-note, kinmark-box")].map((host) =>
            [host.shadowRoot, host.attributes.length, host.getBoundingClientRect().toJSON()])]"""
    browser.visit(serve_results(web, "google"))
    notes(browser, 3)
    empty = browser.run(seen_by_page, SECRET)
    for url, title, _ in RESULTS:
        kinmark.post("bookmarks", url=url, title=f"<img src=x> {title}", tags=[SECRET], notes="<b>Mine</b>")
    browser.driver.refresh()
    assert all(marks(browser, 3))
    with in_box(browser):
        browser.find(".card-title", "<img src=x>")
        assert not browser.all("img, b")
    assert browser.run(seen_by_page, SECRET) == empty
    assert empty[1:3] == [0, False]

    tops = 'return [...document.querySelectorAll("#rso > * h3")].map((title) => title.offsetTop)'
    with_notes = browser.run(tops)
    assert (
        browser.run(f'document.querySelectorAll("kinmark-note").forEach((n) => n.remove()); {tops}')
        == with_notes
    )


def test_the_frames_wait_for_no_answer_whose_time_would_tell_of_the_library(browser, web, heard):
    browser.visit(serve_results(web, "google"))
    browser.wait(lambda: len(browser.all("kinmark-note")) == 3 and browser.all("kinmark-box"))


def test_a_frame_that_a_page_embeds_itself_shows_nothing(browser, kinmark, web):
    kinmark.post("bookmarks", url=RESULTS[0][0], title="Barn owl")
    frame = f'<iframe src="{browser.origin}/search-page/frames/box.html#id=1"></iframe>'
    browser.visit(web.serve("https://other.example/", frame))
    with browser.inside(browser.find("iframe")):
        browser.find("[role=status]")
        assert not browser.all(".card")


def test_late_results_endless_scroll_and_a_new_query_are_each_annotated_once(browser, kinmark, web):
    kinmark.post("bookmarks", url=MORE[1][0], title="Snowy winter")
    browser.visit(serve_results(web, "duckduckgo", []))
    notes(browser, 0)
    column = 'document.querySelector("section")'
    for count, results in (3, RESULTS), (5, MORE):
        browser.run(
            f'{column}.insertAdjacentHTML("beforeend", args[0])', results_markup("duckduckgo", results)
        )
        assert marks(browser, count)[3:] == ["", "✓ Saved"][: count - 3]
    # A framework keeps the elements, and changes what they say.
    reuse = """history.pushState(null, "", "/?q=snowy");
        const results = [...document.querySelectorAll("section > article")];
        results.splice(1).forEach((result) => result.remove());
        Object.assign(results[0].querySelector("a"), {href: args[0], textContent: args[1]})"""
    outdated = browser.all("kinmark-note")[0]
    browser.run(reuse, *MORE[1][:2])
    browser.wait(lambda: outdated not in browser.all("kinmark-note"))
    assert marks(browser, 1) == ["✓ Saved"]
    with in_box(browser):
        browser.find(".card-title", "Snowy winter")


def test_an_encrypted_link_is_a_probable_match_and_is_never_followed(browser, kinmark, web):
    kinmark.post("bookmarks", url=RESULTS[0][0], title=RESULTS[0][1])
    kinmark.post("bookmarks", url="https://elsewhere.example/", title=RESULTS[1][1])
    browser.visit(serve_results(web, "google", wrap=lambda url: "/goto?url=CAESxyz"))
    assert marks(browser, 3) == ["✓ Probably saved", "", ""]
    assert "goto" not in str(web.requests)


def test_a_paper_is_recognised_under_another_address(browser, kinmark, web):
    kinmark.post("bookmarks", url="https://arxiv.org/pdf/2101.00001v2")
    browser.visit(serve_results(web, "scholar", [("https://arxiv.org/abs/2101.00001", "Owl acoustics", "")]))
    assert marks(browser, 1) == ["✓ Saved"]


def test_saving_focusing_and_refining(browser, kinmark, web):
    kinmark.post("bookmarks", url=RESULTS[2][0], title="Calls", notes="Heard in March")
    browser.visit(serve_results(web, "google"))
    notes(browser, 3)
    browser.stop_background()
    with browser.inside(browser.frames("kinmark-note")[0]):
        browser.click("button", "Save")
        browser.find("[data-saved]")
    assert kinmark.get("lookup", url=RESULTS[0][0])["bookmark"]["title"] == RESULTS[0][1]

    point_at(browser, RESULTS[2][1])
    with in_box(browser):
        browser.find(".focus", "Heard in March")
    with browser.inside(browser.frames("kinmark-note")[1]):
        keyword = browser.find("[data-keyword]")
        added = keyword.text
        keyword.click()
    query = 'return new URLSearchParams(location.search).get("q")'
    browser.wait(lambda: browser.driver.execute_script(query) == f"barn owl {added}")


def test_the_result_in_focus_leaves_the_matches_in_view(browser, kinmark, web):
    long_note = "Seen at dusk.\n" * 200
    for url, title, _ in RESULTS:
        kinmark.post("bookmarks", url=url, title=title, notes=long_note)
    browser.visit(serve_results(web, "google"))
    notes(browser, 3)
    point_at(browser, RESULTS[0][1])
    with in_box(browser):
        browser.find(".focus", "Seen at dusk")
        assert browser.find(".matches").size["height"] > browser.find(".matches .card").size["height"]


def test_a_result_that_came_under_a_resting_pointer_takes_the_focus_when_it_moves(browser, web):
    for _ in range(2):
        browser.visit(serve_results(web, "google"))
        notes(browser, 3)
        point_at(browser, RESULTS[0][1])
        with in_box(browser):
            browser.find(".focus", RESULTS[0][1])


def test_enter_on_a_word_of_the_picture_searches_with_it(browser, web):
    browser.visit(serve_results(web, "google"))
    with in_box(browser):
        word = browser.wait(lambda: browser.all("[data-word]"))[-1]
        chosen = word.get_attribute("data-word")
        browser.driver.execute_script("arguments[0].focus()", word)
        browser.press(Keys.ENTER)
    browser.wait(lambda: browser.driver.current_url.endswith(chosen.split()[-1]))


def test_read_this_page_fetches_only_on_its_click(browser, kinmark, web):
    url = f"http://127.0.0.1:{kinmark.port}/"
    browser.visit(serve_results(web, "google", [(url, "Router settings", "")]))
    notes(browser, 1)
    point_at(browser, "Router settings")
    with in_box(browser):
        assert not browser.texts("[role=alert]")
        browser.click("button", "Read this page")
        browser.find("[role=alert]", "127.0.0.1")


def test_the_frames_follow_the_pages_theme(browser, web):
    browser.visit(serve_results(web, "google", style="body.dark { background: #202124; color: #eee }"))
    for theme in "light", "dark":
        browser.run("document.body.className = args[0]", theme)
        browser.wait(
            lambda t=theme: (
                [t] == [f.get_attribute("src").split("=")[-1] for f in browser.frames("kinmark-box")]
            )
        )
        with in_box(browser):
            browser.find("h1")
            assert browser.run("return getComputedStyle(document.documentElement).colorScheme") == theme


def test_with_the_companion_down_the_page_is_left_as_it_was(browser, kinmark, web):
    kinmark.stop()
    browser.visit(serve_results(web, "google"))
    assert stays_bare(browser)


def test_a_save_while_the_companion_is_down_says_that_it_waits(browser, kinmark, web):
    browser.visit(serve_results(web, "google"))
    notes(browser, 3)
    kinmark.stop()
    first, second, _ = browser.frames("kinmark-note")
    with browser.inside(first):
        browser.click("button", "Save")
        browser.find("[role=status]", "Kept in the outbox")
    with browser.inside(second):
        assert browser.texts("[data-keyword]")


def test_a_result_saved_in_its_own_tab_is_marked_on_return(browser, web):
    browser.visit(serve_results(web, "google"))
    notes(browser, 3)
    browser.in_extension('await (await import("/shared/messages.js")).ask("save", args[0])', SAVE)
    browser.run('document.dispatchEvent(new Event("visibilitychange"))')
    browser.wait(lambda: marks(browser, 3) == ["✓ Saved", "", ""])


def test_a_snippet_is_read_without_its_controls_and_apart_from_its_date(browser):
    snippet = "<span>May 2031</span>Barn <b>owl</b>s hunt.<a href=/more>More</a>"
    script = """const {readResult} = await import("/search-page/content/results.js");
        const result = Object.assign(document.createElement("div"), {innerHTML: args[0]});
        return readResult({snippet: "p"}, result, result.querySelector("a")).snippet"""
    assert browser.in_extension(script, f"<p>{snippet}</p>") == "May 2031 Barn owls hunt."


def test_notes_cover_no_result_and_a_narrow_window_keeps_the_box_beside_them(browser, web):
    browser.driver.set_window_size(950, 800)
    browser.visit(serve_results(web, "google", style=".vt6azd { margin: 0 } .VwiC3b { margin-bottom: 24px }"))
    notes(browser, 3)
    note, second, box = (
        browser.all(s)[n].rect for s, n in [("kinmark-note", 0), ("h3", 1), ("kinmark-box", 0)]
    )
    assert note["y"] + note["height"] <= second["y"]
    assert box["x"] >= second["x"] + second["width"]


def test_an_engine_is_switched_off_and_a_searxng_host_is_added(browser, web):
    browser.open_options()
    browser.click("#search-pages label", "Bing")
    browser.find("#searxng").send_keys("searx.example/find/", Keys.ENTER)
    browser.find("#search-pages li", "https://searx.example/find/")
    browser.back_to_page()
    browser.visit(serve_results(web, "searxng"))
    assert marks(browser, 3) == [""] * 3
    browser.visit(serve_results(web, "bing"))
    assert stays_bare(browser)


def test_private_windows_are_left_alone_unless_allowed(browser):
    script = """const {engineAt, readPreferences, writePreferences} =
            await import("/search-page/preferences.js");
        const name = async () => (await engineAt("https://www.bing.com/search?q=a", true))?.name ?? null;
        const before = await name();
        await writePreferences({...(await readPreferences()), privateWindows: true});
        return [before, await name()]"""
    assert browser.in_extension(script) == [None, "Bing"]


def test_a_layout_that_is_not_recognised_is_reported_in_the_popup(browser, web):
    links = "".join(f'<p><a href="https://site{n}.example/">Result {n}</a>' for n in range(8))
    browser.visit(web.serve("https://www.google.com/search?q=owl", f"<title>Results</title>{links}"))
    assert stays_bare(browser)
    browser.open_popup()
    browser.find(".notice", "does not recognise")
