from selenium.webdriver import Keys


def test_a_page_is_edited_in_place(page):
    owls = page.save("Barn owls", tags=["birds"])
    page.save("Swifts")
    page.open(page=owls["id"])
    page.labelled("Title").send_keys(" at dusk", Keys.ENTER)
    page.await_titles("Swifts", "Barn owls at dusk")
    page.use("Remove birds")
    page.labelled("Tags").send_keys("night life")
    page.labelled("Notes").send_keys("For the walk")
    page.labelled("Folders").send_keys("Nature", Keys.ENTER)
    page.use("Mark unread")
    edited = {"tags": ["night life"], "notes": "For the walk", "folders": [["Nature"]], "unread": True}
    page.wait(lambda: edited.items() <= page.saved(owls).items())


def test_a_note_survives_changes_from_elsewhere_and_leaving_by_back(page):
    owls = page.save("Barn owls")
    page.open()
    page.click(".rows .card-facts > span")
    page.labelled("Notes").send_keys("For the walk")
    page.save("Barn owls", tags=["birds"])
    page.labelled("Remove birds")
    page.driver.back()
    page.wait(lambda: page.saved(owls)["notes"] == "For the walk")
    assert page.saved(owls)["tags"] == ["birds"]


def test_an_address_that_is_taken_is_refused_and_the_other_edits_are_kept(page):
    owls, swifts = page.save("Barn owls"), page.save("Swifts")
    page.open(page=owls["id"])
    address = page.labelled("Address")
    page.run("args[0].focus(); args[0].select()", address)
    page.press(swifts["url"], Keys.ENTER)
    page.find(".toast", "Another page has that address")
    page.labelled("Notes").send_keys("For the walk", Keys.TAB)
    page.wait(lambda: page.saved(owls)["notes"] == "For the walk")
    assert page.saved(owls)["url"] == owls["url"]


def test_a_page_is_added_by_hand_to_the_open_folder(page, kinmark):
    page.save("Barn owls", folders=[["Birds"]])
    page.open(folder=["Birds"])
    page.click(".top-bar button", "Add")
    page.press("example.org/swifts", Keys.TAB, "Swifts", Keys.TAB, "summer")
    # By keyboard, since the suggestions that arrive move what is below them.
    page.labelled("Fetch its title and text from the web").send_keys(Keys.SPACE)
    page.find("dialog button", "Save").send_keys(Keys.ENTER)
    page.await_titles("Swifts", "Barn owls")
    saved = kinmark.get("lookup", url="https://example.org/swifts")["bookmark"]
    assert (saved["tags"], saved["folders"]) == (["summer"], [["Birds"]])


def test_the_keyboard_alone_finds_selects_tags_opens_deletes_and_undoes(page):
    rye, swifts, owls = (page.save(title) for title in ("Rye bread", "Swifts", "Barn owls"))
    page.open()
    page.await_titles("Barn owls", "Swifts", "Rye bread")

    def focused():
        return page.driver.switch_to.active_element

    page.press(Keys.TAB, Keys.ENTER)
    assert "Barn owls" in focused().text
    page.press("x", Keys.ARROW_DOWN, Keys.SPACE, "t")
    page.find("dialog", "Tag 2 pages")
    page.press("birds", Keys.ENTER, Keys.ENTER)
    page.find(".toast", "2 pages")
    page.find(".rows .chip", "birds")
    assert [page.saved(p)["tags"] for p in (owls, swifts, rye)] == [["birds"], ["birds"], []]

    page.press("j", Keys.ENTER)
    assert page.labelled("Title").get_property("value") == "Rye bread"
    assert focused().get_attribute("aria-label") == "Page details"
    page.press(Keys.ESCAPE)
    page.wait(lambda: "Rye bread" in focused().text and not page.texts(".pane"))
    page.press(Keys.DELETE)
    page.await_titles("Barn owls", "Swifts")
    page.press("z")
    page.await_titles("Barn owls", "Swifts", "Rye bread")

    page.press("/", "rye", Keys.ARROW_DOWN)
    page.find("h1", "“rye”")
    page.await_titles("Rye bread")
    page.press("u")
    page.wait(lambda: page.saved(rye)["unread"])
