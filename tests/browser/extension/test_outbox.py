import time

from selenium.webdriver import Keys

from tests.support.impostor import impostor

RING = "await chrome.alarms.create('outbox', {when: Date.now()})"


def test_a_save_outlives_a_stopped_companion_and_a_stopped_background(
    browser, kinmark, article, arrival, badge
):
    kinmark.stop()
    browser.open_popup()
    browser.find(".notice", "kinmark serve")
    browser.find("#notes").send_keys("Once", Keys.ENTER)
    browser.find("h1", "Kept in the outbox")
    browser.find(".waiting", "1 page waiting")
    browser.back_to_page()
    browser.wait(lambda: badge() == "1")
    assert browser.in_extension("return chrome.alarms.get('outbox')")

    browser.visit("about:blank")
    browser.stop_background()
    kinmark.serve()
    browser.in_extension(RING)
    assert "asymmetric ears" in arrival(article, "text", notes="Once")["text"]
    assert kinmark.get("status")["counts"]["all"] == 1
    browser.wait(lambda: badge() == "")
    browser.wait(lambda: not browser.in_extension("return chrome.alarms.get('outbox')"))


def test_the_popup_that_delivers_its_pages_save_shows_it_as_saved(browser, kinmark, article, arrival):
    kinmark.stop()
    browser.open_popup()
    browser.find("#notes").send_keys("Once", Keys.ENTER)
    browser.find("h1", "Kept in the outbox")
    browser.back_to_page()
    kinmark.serve()
    browser.open_popup()
    browser.find("h1", "In your library")
    assert browser.find("#notes").get_property("value") == "Once"
    browser.find("#notes").send_keys(" more", Keys.ENTER)
    arrival(article, notes="Once more")


def test_a_program_that_takes_the_port_gets_neither_the_token_nor_the_page(
    browser, kinmark, article, arrival
):
    kinmark.stop()
    # The extension trusts a companion for two seconds after it has proved itself.
    time.sleep(2)
    with impostor(kinmark.port) as heard:
        browser.open_popup()
        browser.find("#tags").send_keys(Keys.ENTER)
        browser.find("h1", "Kept in the outbox")
    assert {request.partition("?")[0] for request in heard} == {"GET /identity"}
    assert kinmark.token not in str(heard)
    kinmark.serve()
    browser.in_extension(RING)
    arrival(article, "text")


def test_a_save_wakes_a_stopped_background(browser, article, arrival):
    browser.open_popup()
    browser.find(".welcome")
    browser.stop_background()
    browser.find("#tags").send_keys(Keys.ENTER)
    arrival(article, "text")


def test_a_refused_save_is_shown_and_holds_up_no_other(browser, kinmark, arrival):
    kinmark.stop()
    script = "const {ask} = await import('/shared/messages.js'); return ask('save', args[0])"
    deep = {"url": "https://example.org/deep", "fields": {"title": "Deep", "folders": [["a"] * 101]}}
    for request in deep, {"url": "https://example.org/next", "fields": {}}:
        assert browser.in_extension(script, request) == "waiting"
    kinmark.serve()
    browser.open_popup()
    arrival("https://example.org/next")
    browser.find(".notice li", "Deep – A folder lies deeper")
    browser.click("button", "Discard")
    browser.wait(lambda: not browser.all(".notice li"))


def test_a_content_script_cannot_save(browser, kinmark, article):
    script = """const func = (request) =>
            chrome.runtime.sendMessage({name: "save", request}).catch(() => null);
        const [{result}] = await chrome.scripting.executeScript({target: {tabId: tab.id}, func, args});
        return result ?? null;"""
    assert browser.in_extension(script, {"url": article, "fields": {}}) is None
    assert kinmark.get("status")["counts"]["all"] == 0


def test_a_save_that_is_on_its_way_is_not_said_to_wait(browser):
    script = """const {ask} = await import("/shared/messages.js"), waiting = [];
        for (let n = 0; n < 10; n++) {
            const save = {url: `https://example.org/${n}`, fields: {}, tabId: tab.id};
            const looks = [ask("outbox", {}), ask("outbox", {})];
            await looks[0];
            await ask("save", save);
            waiting.push((await looks[1]).waiting);
        }
        return waiting"""
    assert browser.in_extension(script) == [0] * 10
