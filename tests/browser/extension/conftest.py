import pytest

from tests.support.product import wait_until

OWLS = """<!doctype html><html lang="en"><title>How barn owls hunt</title>
<meta name="description" content="Hearing in the dark.">
<article><h1>How barn owls hunt</h1>
<p>Barn owls hunt small rodents at night over open grassland. A barn owl finds a field vole by sound alone,
because its facial disc gathers faint sounds and its asymmetric ears tell their height.</p>
<p>Soft wing feathers give barn owls a silent flight, so the field vole hears nothing. The facial disc and the
silent flight together make barn owls the best night hunters of open grassland.</p></article>"""


@pytest.fixture
def article(browser, web):
    """The address of an article that the browser is showing."""
    url = web.serve("https://birds.example.org/barn-owls", OWLS)
    browser.visit(url)
    return url


@pytest.fixture
def arrival(kinmark):
    """Waits until a page is in the library with the given fields, or with something in those named."""

    def wait(url, *filled, **fields):
        def arrived():
            page = kinmark.get("lookup", url=url)["bookmark"]
            return page and all(page[name] for name in filled) and fields.items() <= page.items() and page

        return wait_until(arrived)

    return wait


@pytest.fixture
def settled_popup(browser):
    """Opens the popup, and waits until nothing more arrives that would move a button from under a click."""

    def open_popup():
        browser.open_popup()
        browser.find("body:not(.loading) nav")

    return open_popup


@pytest.fixture
def badge(browser):
    return lambda: browser.in_extension("return chrome.action.getBadgeText({tabId: tab.id})")
