import pytest

CREATE = "return (await chrome.bookmarks.create(args[0])).id"
TREE = "return chrome.bookmarks.getTree()"


@pytest.fixture
def allowed(browser):
    """The options page, with the permission given but nothing followed yet."""
    browser.open_options()
    browser.click("button", "Import and follow")
    browser.find("#bookmarks", "Imported")
    clear = """for (const root of (await chrome.bookmarks.getTree())[0].children) {
        for (const {id} of root.children) await chrome.bookmarks.removeTree(id) }"""
    browser.run(f"await chrome.storage.local.clear(); {clear}")
    yield
    browser.back_to_page()
    browser.open_options()
    browser.run(f"await chrome.storage.local.clear(); {clear}")


@pytest.fixture
def following(browser, allowed):
    browser.click("button", "Import and follow")
    browser.find("#bookmarks", "Imported")


@pytest.mark.usefixtures("allowed")
def test_an_import_resumes_and_changes_nothing_in_the_browser(browser, kinmark, arrival):
    folder = browser.run(CREATE, {"title": "Reading"})
    many = """await Promise.all(Array.from({length: 520}, (_, n) =>
        chrome.bookmarks.create({parentId: args[0], title: `Page ${n}`, url: `https://example.org/${n}`})))"""
    browser.run(many, folder)
    before = browser.run(TREE)
    kinmark.stop()
    browser.click("button", "Import and follow")
    browser.find("#bookmarks", "520 bookmarks to go. The companion is not running.")
    browser.stop_background()
    kinmark.serve()
    browser.run("await chrome.alarms.create('bookmarks', {when: Date.now()})")
    browser.find("#bookmarks", "Imported 520 bookmarks")
    assert {"path": ["Reading"], "count": 520, "total": 520} in kinmark.get("folders")["folders"]
    arrival("https://example.org/519", "added", title="Page 519")
    assert browser.run(TREE) == before


def test_a_star_is_captured_and_followed(browser, kinmark, article, following, arrival):
    browser.stop_background()
    work = browser.run(CREATE, {"title": "Work"})
    star = browser.run(CREATE, {"title": "Owls", "url": article})
    assert "asymmetric ears" in arrival(article, "text", title="Owls", folders=[])["text"]
    kinmark.post("bookmarks", url=article, tags=["mine"], notes="Mine")

    script = """chrome.bookmarks.update(args[0], {title: "First"});
        chrome.bookmarks.move(args[0], {parentId: args[1]});
        await chrome.bookmarks.update(args[0], {title: "Barn owls"});"""
    browser.run(script, star, work)
    arrival(article, title="Barn owls", folders=[["Work"]])
    browser.run("await chrome.bookmarks.update(args[0], {title: 'Play'})", work)
    arrival(article, folders=[["Play"]])

    browser.run("await chrome.bookmarks.removeTree(args[0])", work)
    browser.run(CREATE, {"title": "Later", "url": "https://example.org/later"})
    arrival("https://example.org/later")
    arrival(article, tags=["mine"], notes="Mine")


@pytest.mark.usefixtures("following")
def test_stopping_gives_the_permission_back(browser):
    browser.click("button", "Stop following")
    browser.wait(lambda: not browser.run("return chrome.permissions.contains({permissions: ['bookmarks']})"))
    browser.click("button", "Import and follow")
    browser.find("#bookmarks", "Imported")
