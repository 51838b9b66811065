import pytest

OPEN = """const {tabs: [{id}]} = await chrome.windows.create({url: args[0], incognito: true});
    while ((await chrome.tabs.get(id)).title !== "Private");
    return chrome.tabs.get(id);"""


@pytest.fixture
def private_tab(browser, web, heard):
    tab = browser.in_extension(OPEN, web.serve("https://example.org/private", "<title>Private</title>Text"))
    assert tab["incognito"]
    yield tab
    browser.back_to_page()
    browser.in_extension("await chrome.windows.remove(args[0])", tab["windowId"])


def lookups(heard):
    return " ".join(request for request in heard if "/api/v1/lookup" in request)


def test_the_toolbar_asks_about_no_private_page(browser, web, heard, private_tab):
    browser.visit(web.serve("https://example.org/ordinary", "Text"))
    browser.in_extension("await chrome.runtime.sendMessage({name: 'libraryChanged', request: {}})")
    browser.wait(lambda: "ordinary" in lookups(heard))
    assert "private" not in lookups(heard)


def test_the_panel_reads_a_private_page_only_when_asked(browser, heard, private_tab):
    if browser.name == "chromium":
        pytest.skip(
            "Chromium shows an extension's page in no private tab, and no driver opens its side panel"
        )
    script = "await chrome.tabs.create({windowId: args[0], url: '/panel/panel.html', active: false})"
    browser.in_extension(script, private_tab["windowId"])
    browser.wait(lambda: any("/api/v1/status" in request for request in heard))

    def is_panel(handle):
        browser.driver.switch_to.window(handle)
        return "/panel/" in browser.driver.current_url

    browser.wait(lambda: any(map(is_panel, browser.driver.window_handles)))
    browser.find("button", "Read this page")
    assert "private" not in lookups(heard)
    browser.click("button", "Read this page")
    browser.wait(lambda: "private" in lookups(heard))
