from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

STORY = """Barn owls hunt small rodents at night over open grassland. A barn owl finds a field vole by sound
alone, with its facial disc and its asymmetric ears. Soft wing feathers give barn owls a silent flight. The
facial disc and the silent flight make barn owls the best night hunters of open grassland."""
COMPILERS = """<title>Register allocation</title><p>An optimising compiler assigns machine registers by graph
colouring. The interference graph joins variables that are live together, and graph colouring spills some."""


def fill(kinmark):
    kinmark.post("bookmarks", url="https://example.org/owls", title="Barn owls at night", text=STORY)
    kinmark.post(
        "bookmarks", url="https://example.org/rye", title="Rye bread", text="Bake the sourdough loaf."
    )
    kinmark.await_analysis()


def test_an_unsaved_page_shows_keywords_and_related_pages(browser, kinmark, article):
    fill(kinmark)
    browser.open_panel()
    browser.find("#keywords .chip", "owl")
    assert browser.find("#related .card-why").text
    assert browser.texts("#related .card-title") == ["Barn owls at night"]
    assert kinmark.get("lookup", url=article)["bookmark"] is None

    browser.click("button", "the same story")
    browser.find(".card", "Same story")

    Select(browser.find("#related select")).select_by_value("wset")
    browser.find("#related", "saved with tags")
    Select(browser.find("#related select")).select_by_value("shared-keywords")
    browser.find("#related .card-title", "Barn owls at night")

    browser.run("args[0].focus()", browser.find("[data-word*=owl i]"))
    browser.press(Keys.ENTER)
    browser.find("#results .card-title", "Barn owls at night")


def test_the_popup_opens_the_real_panel(browser, article, settled_popup):
    settled_popup()
    browser.click("nav button", "Related")
    browser.back_to_page()
    panel = 'chrome.extension.getViews().find(({location}) => location.href.includes("/panel/"))'
    browser.wait(
        lambda: "barn owls hunt" in browser.in_extension(f"return `${{{panel}?.document.body.innerText}}`")
    )
    if browser.name == "chromium":
        browser.in_extension(f"{panel}.close()")
    else:
        with browser.driver.context("chrome"):
            browser.run("SidebarController.hide()")


def test_the_panel_saves_the_page(browser, article, arrival):
    browser.open_panel()
    browser.click("#standing button", "Save")
    browser.find("#standing", "✓ Saved")
    arrival(article, "text")


def test_the_panel_follows_the_tab(browser, kinmark, web, article):
    fill(kinmark)
    browser.open_panel()
    browser.find("h1", "How barn owls hunt")
    panel = browser.driver.current_window_handle
    browser.back_to_page()
    browser.visit(web.serve("https://example.org/compilers", COMPILERS))
    shown = """return chrome.extension.getViews().find(({location}) => location.href.includes("/panel/"))
        .document.body.textContent"""
    browser.wait(lambda: "Register allocation" in browser.in_extension(shown))
    browser.driver.switch_to.window(panel)
    browser.find("#related", "Nothing that you have saved is close")


def test_the_panel_says_how_to_start_the_companion_and_recovers(browser, kinmark, article):
    kinmark.stop()
    browser.open_panel()
    browser.find(".notice", "kinmark serve")
    kinmark.serve()
    browser.click("button", "Try again")
    browser.find("h1", "How barn owls hunt")
