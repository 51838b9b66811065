import threading

import pytest
from selenium.webdriver import Keys
from werkzeug.serving import make_server

from companion import access
from companion.web.app import create_app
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
        browser.find("[role=alert]", "token is not this companion's")
        assert browser.run("return chrome.storage.local.get('connection')") == {}
        connect(browser, other.port, f" {other.token} ")
        browser.find("#connected", "with 1 page.")
    browser.click("button", "Use the built-in ones")
    browser.find("#connected", "with 0 pages")


@pytest.mark.parametrize(("version", "advice"), [("99.0.0", "kinmark extension"), ("0.0.9", "pipx upgrade")])
def test_a_companion_that_does_not_fit_says_how_to_update(
    browser, bare_library, monkeypatch, version, advice
):
    monkeypatch.setattr("companion.library.status.__version__", version)
    server = make_server("127.0.0.1", 0, create_app(bare_library), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        connection = {"port": server.port, "token": access.api_token(bare_library.home)}
        browser.in_extension("await chrome.storage.local.set({connection: args[0]})", connection)
        browser.open_popup()
        assert advice in browser.find(".notice", version).text
    finally:
        server.shutdown()


def test_no_web_page_can_read_the_token(browser, article):
    script = "return fetch(args[0]).then((response) => response.text(), () => 'refused')"
    assert browser.run(script, f"{browser.origin}/connection.json") == "refused"
