"""No driver reaches the context menu or the address bar, so these call what the browser would call."""

from xml.etree import ElementTree

CLICK = """await chrome.contextMenus.update(args[0].menuItemId, {});
    await (await import("/background/menus.js")).onMenuClicked(args[0], tab)"""


def test_a_link_is_saved_by_its_words_and_not_fetched(browser, web, arrival):
    target = web.serve("https://example.org/target", "Unread")
    browser.visit(web.serve("https://example.org/", f'<a href="{target}">Worth a read</a>'))
    browser.in_extension(CLICK, {"menuItemId": "save-link", "linkUrl": target})
    arrival(target, title="Worth a read", unread=True)
    assert target not in web.requests


def test_all_tabs_but_the_librarys_own_are_saved_with_their_text(browser, kinmark, web, article, arrival):
    browser.visit(kinmark.origin, new_tab=True)
    browser.visit(web.serve("https://example.org/second", "<title>Second</title><p>Rye bread"), new_tab=True)
    browser.in_extension(CLICK, {"menuItemId": "save-tabs"})
    for url in article, "https://example.org/second":
        assert arrival(url, "text")["folders"][0][0] == "Saved tabs"
    assert kinmark.get("status")["counts"]["all"] == 2


def test_the_address_bar_suggests_and_opens_saved_pages(browser, kinmark, web):
    url, title = web.serve("https://example.org/owls", "<title>Opened</title>"), "Owls & <match>hawks"
    kinmark.post("bookmarks", url=url, title=title)
    kinmark.post("bookmarks", url="javascript:alert(1)", title="Owls bookmarklet")
    omnibox = '(await import("/background/omnibox.js"))'
    (suggestion,) = browser.in_extension(f"return {omnibox}.suggestions('owls')")
    shown = suggestion["description"]
    if browser.name == "chromium":
        shown = ElementTree.fromstring(f"<description>{shown}</description>").text
    assert shown == f"{title} – example.org"
    browser.in_extension(f"await {omnibox}.onOmniboxEntered(args[0], 'currentTab')", suggestion["content"])
    browser.wait(lambda: browser.driver.title == "Opened")
