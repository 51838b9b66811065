import json

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

DRAG = """const dataTransfer = new DataTransfer(), options = {dataTransfer, bubbles: true, cancelable: true};
    args[0].dispatchEvent(new DragEvent("dragstart", options));
    args[1].dispatchEvent(new DragEvent("drop", options));"""


def test_filters_live_in_the_address_so_back_and_reloading_work(page):
    page.save("Barn owls", tags=["birds", "night"], folders=[["Nature", "Birds"]])
    page.save("Swifts", tags=["birds"], folders=[["Nature"]], unread=True)
    page.save("Rye bread")
    page.open()
    page.await_titles("Rye bread", "Swifts", "Barn owls")
    for place, title in ("Unread", "Swifts"), ("Unfiled", "Rye bread"), ("Untagged", "Rye bread"):
        page.click(".sidebar a", place)
        page.find("h1", place)
        assert page.titles() == [title]

    page.use("Subfolders of Nature")
    page.click(".sidebar a", "Birds")
    page.await_titles("Barn owls")
    page.click(".crumb", "Nature")
    page.await_titles("Swifts", "Barn owls")
    assert page.texts(".sidebar [aria-current=page] .count") == ["2"]
    page.click(".rows .chip", "night")
    page.await_titles("Barn owls")
    page.driver.refresh()
    page.find(".limit", "tagged night")
    page.driver.back()
    page.await_titles("Swifts", "Barn owls")
    Select(page.labelled("Order")).select_by_value("oldest")
    page.await_titles("Barn owls", "Swifts")


def test_numbered_folders_are_listed_in_their_order(page):
    page.save("Barn owls", folders=[["Week 10"], ["Week 2"], ["autumn"]])
    page.open()
    assert page.texts(".sidebar [aria-label=Folders] .name") == ["autumn", "Week 2", "Week 10"]


def test_a_long_list_draws_only_what_is_near_and_back_returns_to_the_place(page, kinmark, tmp_path):
    pages = [
        {"url": f"https://example.org/{n}", "title": f"Page {n:03}", "folders": [["Heap"]]}
        for n in range(400)
    ]
    file = tmp_path / "many.jsonl"
    file.write_text("\n".join(map(json.dumps, pages)))
    kinmark.run("import", file)
    page.open(order="title")
    page.click(".rows .card-facts > span")
    page.labelled("Title")
    page.press("x", Keys.END)
    page.wait(lambda: page.labelled("Title").get_property("value") == "Page 399")
    last = page.find(".rows li", "Page 399")
    assert len(page.titles()) < 40
    actions = ActionChains(page.driver).key_down(Keys.SHIFT).click(last).key_up(Keys.SHIFT)
    actions.perform()
    page.find(".toolbar", "400 selected")

    page.wait(lambda: page.run("return history.state?.top"))
    page.click(".sidebar a", "All tags")
    page.find("h1", "Tags")
    page.driver.back()
    page.find(".rows li", "Page 399")

    page.click(".sidebar a", "Full enough to split")
    page.click(".banner a", "Preview a split")
    assert page.params() == {"folder": ['["Heap"]']}
    page.find(".sidebar [aria-current=page]", "Organise")


def test_many_pages_are_tagged_moved_and_deleted_with_undo(page):
    owls, swifts = page.save("Barn owls"), page.save("Swifts")
    page.open()
    page.await_titles("Swifts", "Barn owls")
    page.use("Select all")
    page.click(".toolbar button", "Tag")
    page.labelled("Tags to add").send_keys("birds, to read")
    page.click("dialog button", "Apply")
    page.find(".toast", "2 pages")
    page.find(".sidebar a", "to read")
    assert page.saved(owls)["tags"] == page.saved(swifts)["tags"] == ["birds", "to read"]

    page.use("Select Swifts")
    page.click(".toolbar button", "Move")
    page.labelled("Folder").send_keys("Nature / Birds", Keys.ENTER, Keys.ENTER)
    page.find(".rows .card-folder", "Nature / Birds")
    assert [page.saved(p)["folders"] for p in (owls, swifts)] == [[], [["Nature", "Birds"]]]
    page.run(DRAG, page.find(".rows .card", "Barn owls"), page.find(".sidebar a", "Nature"))
    page.wait(lambda: page.saved(owls)["folders"] == [["Nature"]])

    page.use("Select all")
    page.click(".toolbar button", "Delete")
    page.find(".empty", "Your library is empty")
    page.click(".toast button", "Undo")
    page.await_titles("Swifts", "Barn owls")


def test_a_ticked_page_that_leaves_the_list_is_no_longer_ticked(page, kinmark):
    owls, swifts = page.save("Barn owls"), page.save("Swifts")
    page.open(state="untagged")
    page.await_titles("Swifts", "Barn owls")
    page.use("Select all")
    page.find(".toolbar", "2 selected")
    kinmark.post("bookmarks/edit", ids=[owls["id"]], change={"add_tags": ["birds"]})
    page.find(".toolbar", "1 selected")
    page.click(".toolbar button", "Delete")
    page.wait(lambda: page.saved(swifts)["trashed"])
    assert page.saved(owls)["trashed"] is None


def test_the_trash_restores_and_erases_only_when_asked_twice(page, kinmark):
    ids = [page.save(title)["id"] for title in ("Barn owls", "Swifts")]
    kinmark.post("bookmarks/edit", ids=ids, change={"trashed": True})
    page.open(state="trash")
    page.use("Select Swifts")
    page.click(".toolbar button", "Restore")
    page.await_titles("Barn owls")
    page.click("button", "Empty the trash")
    page.click("dialog button", "Cancel")
    assert kinmark.get("status")["counts"]["trash"] == 1
    page.click("button", "Empty the trash")
    page.click("dialog button", "Erase")
    page.find(".empty", "The trash is empty")
    assert kinmark.get("status")["counts"]["all"] == 1


def test_a_folder_is_renamed_and_moved_and_history_undoes_it(page):
    owls = page.save("Barn owls", folders=[["Birds", "Owls"]])
    page.open(folder=["Birds"])
    page.use("Rename or move the folder")
    page.press("Fowl")
    page.labelled("Inside").send_keys("Nature", Keys.ENTER, Keys.ENTER)
    page.find("h1", "Fowl")
    page.await_titles("Barn owls")
    assert page.saved(owls)["folders"] == [["Nature", "Fowl", "Owls"]]
    page.use("History")
    page.use("Undo: Move Birds to Nature / Fowl")
    page.find(".sidebar a", "Birds")
    assert page.saved(owls)["folders"] == [["Birds", "Owls"]]
