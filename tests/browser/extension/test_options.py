import json

import pytest
from selenium.webdriver import Keys

from tests.support.product import Product


def connect(browser, port, token):
    for name, value in ("#port", port), ("#token", token):
        browser.find(name).clear()
        browser.find(name).send_keys(value)
    browser.press(Keys.ENTER)


def test_another_companion_is_tried_before_it_is_kept(browser, kinmark, tmp_path):
    browser.open_options()
    browser.find("#connected", "with 0 pages")
    with Product(tmp_path).serve() as other:
        other.post("bookmarks", url="https://example.org/")
        connect(browser, other.port, "mistyped")
        browser.find("[role=alert]", "token is missing or wrong")
        assert browser.run("return chrome.storage.local.get('connection')") == {}
        connect(browser, other.port, f" {other.token} ")
        browser.find("#connected", "with 1 page.")
    browser.click("button", "Use the built-in ones")
    browser.find("#connected", "with 0 pages")


@pytest.mark.parametrize(("version", "advice"), [("99.0.0", "kinmark extension"), ("0.0.9", "pipx upgrade")])
def test_a_companion_that_does_not_fit_says_how_to_update(browser, kinmark, web, version, advice):
    status = json.dumps(kinmark.get("status") | {"version": version})
    web.serve(f"http://127.0.0.1:{web.server_port}/api/v1/status", status, content_type="application/json")
    connection = {"port": web.server_port, "token": "any"}
    browser.in_extension("await chrome.storage.local.set({connection: args[0]})", connection)
    browser.open_popup()
    assert advice in browser.find(".notice", version).text


def test_no_web_page_can_read_the_token(browser, article):
    script = "return fetch(args[0]).then((response) => response.text(), () => 'refused')"
    assert browser.run(script, f"{browser.origin}/connection.json") == "refused"
