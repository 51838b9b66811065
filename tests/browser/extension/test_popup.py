import pytest
from selenium.webdriver import Keys

MARKUP = '<img src=x onerror="document.title=1"> & </title><b>bold</b>'


def test_enter_saves_the_page_with_its_text_and_marks_the_toolbar(browser, kinmark, article, arrival, badge):
    kinmark.post("bookmarks", url="https://example.org/", tags=["Birds of prey"], folders=[["Nature", "A/V"]])
    assert badge() == ""
    browser.open_popup()
    browser.find("#tags").send_keys("night, bir")
    browser.find("[role=option]", "Birds of prey")
    browser.press(Keys.TAB)
    browser.find("#notes").send_keys("For the talk")
    browser.find("#folder").send_keys("nature/a/v/Owls", Keys.ENTER, Keys.ENTER)
    page = arrival(article, "text")
    assert (page["title"], page["description"]) == ("How barn owls hunt", "Hearing in the dark.")
    assert (page["tags"], page["notes"]) == (["night", "Birds of prey"], "For the talk")
    assert page["folders"] == [["Nature", "A/V", "Owls"]]
    assert "asymmetric ears" in page["text"]
    browser.find("h1", "✓ Saved")
    browser.back_to_page()
    browser.wait(lambda: badge() == "✓")


def test_the_real_popup_opens_on_the_page_with_the_tags_in_focus(browser, article):
    script = """await chrome.action.openPopup();
        const find = () => chrome.extension.getViews({type: "popup"})[0];
        while (!find()?.document.querySelector("#title")) await chrome.tabs.get(tab.id);
        const {document} = find(), seen = [document.querySelector("#title").value, document.activeElement.id];
        find().close();
        return seen;"""
    assert browser.in_extension(script) == ["How barn owls hunt", "tags"]


def test_tags_and_a_folder_are_suggested(browser, kinmark, article, arrival, settled_popup):
    subjects = {
        "owls": "Barn owls hunt voles at night in silent flight",
        "bread": "Baking rye sourdough bread",
    }
    for tag, title in subjects.items():
        for number in range(5):
            url = f"https://{tag}.example.org/{number}"
            kinmark.post("bookmarks", url=url, title=f"{title} {number}", tags=[tag], folders=[[tag.title()]])
    kinmark.await_analysis()
    settled_popup()
    browser.click("[aria-label='Add owls']")
    browser.click("[aria-label='Add Owls']")
    browser.press(Keys.ENTER)
    arrival(article, tags=["owls"], folders=[["Owls"]])


def test_a_saved_page_is_edited(browser, kinmark, article, arrival, settled_popup):
    kinmark.post("bookmarks", url=article, title="Mine", tags=["old", "kept"], notes="Note")
    settled_popup()
    browser.click("[aria-label='Remove old']")
    kinmark.post("bookmarks", url=article, notes="Added elsewhere")
    browser.press("new", Keys.ENTER, Keys.ENTER)
    page = arrival(article, "text")
    assert (page["title"], page["tags"], page["notes"]) == ("Mine", ["kept", "new"], "Note\nAdded elsewhere")


def test_a_saved_page_is_removed_and_brought_back(browser, kinmark, article, arrival, settled_popup):
    kinmark.post("bookmarks", url=article, tags=["owls"])
    settled_popup()
    browser.click("button", "Remove")
    browser.find("h1", "Moved to the trash")
    assert kinmark.get("lookup", url=article)["bookmark"] is None
    browser.click("button", "Undo")
    arrival(article, tags=["owls"])


def test_another_anchor_of_a_saved_page_is_a_bookmark_of_its_own(browser, kinmark, article, arrival):
    kinmark.post("bookmarks", url=f"{article}#ears", tags=["ears"])
    browser.open_popup()
    browser.find(".notice", "another anchor")
    browser.find("#tags").send_keys("whole", Keys.ENTER, Keys.ENTER)
    arrival(article, tags=["whole"])
    arrival(f"{article}#ears", tags=["ears"])


@pytest.mark.parametrize("title", ["", MARKUP], ids=["untitled", "markup"])
def test_a_page_with_no_text_is_saved_with_its_title_as_it_is(browser, web, arrival, title):
    url = web.serve("https://example.org/empty", f"<title>{title.replace('<', '&lt;')}</title>")
    browser.visit(url)
    browser.open_popup()
    browser.find("#tags").send_keys(Keys.ENTER)
    arrival(url, title=title)


def test_a_refused_save_keeps_the_form_and_says_why(browser, kinmark, article, settled_popup):
    settled_popup()
    browser.run("document.querySelector('#folder').value = 'a/'.repeat(101)")
    browser.click("button", "Save")
    browser.find("[role=alert]", "limit of 100 levels")
    assert browser.find("#title").get_property("value") == "How barn owls hunt"
    assert kinmark.get("lookup", url=article)["bookmark"] is None


def test_a_browser_screen_is_refused_kindly_and_search_still_works(browser, kinmark):
    fields = {"title": f"Owls {MARKUP}", "notes": MARKUP, "tags": [MARKUP], "text": f"Tawny owls {MARKUP}"}
    kinmark.post("bookmarks", url="https://example.org/owls", **fields)
    kinmark.post("bookmarks", url="javascript:alert('owls')", title="Owls bookmarklet")
    browser.open_popup()
    browser.find("h1", "Nothing to save here")
    browser.find("[type=search]").send_keys("owls")
    browser.find("#results:not([aria-busy])", "2 pages")
    assert browser.texts("a.card-title") == [f"Owls {MARKUP}"]
    assert "Owls" in browser.texts("mark")
    assert not browser.all("main img, main b")
    browser.press(Keys.DOWN)
    assert browser.driver.switch_to.active_element.get_attribute("href") == "https://example.org/owls"


def test_the_library_opens_signed_in(browser, kinmark, settled_popup):
    kinmark.post("bookmarks", url="https://example.org/owls", title="Tawny owls")
    settled_popup()
    known = set(browser.driver.window_handles)
    browser.click("button", "Library")
    (opened,) = browser.wait(lambda: set(browser.driver.window_handles) - known)
    browser.driver.switch_to.window(opened)
    browser.find("body", "Tawny owls")
