"""Real browsers on a real companion. Both are started once, and emptied before each test."""

import os

import pytest
from selenium.common import WebDriverException

from companion.library.extension import write_extension
from tests.support.browsers import Browser, ExtendedBrowser
from tests.support.drivers import STARTERS
from tests.support.impostor import impostor
from tests.support.ports import free_port
from tests.support.product import Product
from tests.support.web import Web


@pytest.fixture(scope="session", params=list(STARTERS))
def browser_name(request):
    return request.param


@pytest.fixture(scope="session")
def shared_web():
    with Web() as web:
        yield web
        web.shutdown()


@pytest.fixture
def web(shared_web):
    """The pages that the browsers can reach: `web.serve("https://example.org/", html)`."""
    shared_web.clear()
    return shared_web


@pytest.fixture(scope="session")
def shared_kinmark(tmp_path_factory, models):
    with Product(tmp_path_factory.mktemp("home")) as product:
        product.hold_analysis()
        yield product


@pytest.fixture
def kinmark(shared_kinmark):
    """The running companion that the extension is connected to, with no bookmarks. A test may stop it.

    It analyses pages only during `await_analysis`.
    """
    if not shared_kinmark.server:
        shared_kinmark.serve()
    if ids := shared_kinmark.post("bookmarks/ids")["ids"]:
        shared_kinmark.post("bookmarks/edit", ids=ids, change={"trashed": True})
    shared_kinmark.post("trash/empty")
    return shared_kinmark


def _session(kind, name, *arguments):
    try:
        browser = kind(name, *arguments)
    except WebDriverException as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} did not start: {error.msg}")
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def shared_plain_browser(browser_name, shared_web, tmp_path_factory):
    yield from _session(Browser, browser_name, shared_web, tmp_path_factory.mktemp("downloads"))


@pytest.fixture(scope="session")
def shared_browser(browser_name, shared_web, shared_kinmark, tmp_path_factory):
    folder, downloads = tmp_path_factory.mktemp("extension"), tmp_path_factory.mktemp("downloads")
    write_extension(shared_kinmark.home, browser_name, shared_kinmark.port, folder)
    yield from _session(ExtendedBrowser, browser_name, shared_web, downloads, folder)


@pytest.fixture
def plain_browser(shared_plain_browser):
    """A browser without the extension."""
    yield shared_plain_browser
    shared_plain_browser.reset()


@pytest.fixture
def browser(shared_browser, kinmark):
    """A browser with the extension."""
    yield shared_browser
    shared_browser.reset()


@pytest.fixture
def heard(browser, kinmark):
    """What the extension asks of a stand-in that proves itself as the companion does, and says no more."""
    connection = {"port": free_port(), "token": kinmark.token}
    with impostor(connection["port"], kinmark.home) as requests:
        browser.in_extension("await chrome.storage.local.set({connection: args[0]})", connection)
        yield requests
