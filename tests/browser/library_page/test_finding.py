from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

STARTER = "A sourdough starter needs flour, water and warmth. Feed the starter daily until it doubles."


def test_search_answers_while_typing_and_is_one_step_of_the_history(page):
    page.save("Feeding a starter", text=STARTER, tags=["baking"])
    page.save("Barn owls", text="The barn owl hunts voles at dusk.")
    page.open()
    box = page.labelled("Search")
    box.send_keys("sourd")
    page.find("h1", "“sourd”")
    assert (page.titles(), page.texts(".rows mark")) == (["Feeding a starter"], ["sourdough"])
    box.send_keys("ough tag:birds")
    page.find("h1", "“sourdough tag:birds”")
    page.find(".empty", "Nothing found")
    page.driver.back()
    page.await_titles("Barn owls", "Feeding a starter")
    assert box.get_property("value") == ""

    page.use("Search tips")
    page.find(":popover-open", "site:")


def test_search_pages_through_its_results_by_the_chosen_method(page):
    for number in range(30):
        page.save(f"Owl sighting {number}")
    page.open(q="owl")
    Select(page.labelled("Search method")).select_by_value("bm25")
    page.wait(lambda: page.params() == {"q": ["owl"], "method": ["bm25"]})
    page.find(".toolbar", "30 results")
    scroll = "document.querySelector('.scroller').scrollTop = 1e6"
    page.wait(lambda: page.run(scroll) or page.texts(".rows [aria-posinset='30'] .card-title"))


def test_a_search_within_a_folder_offers_to_look_everywhere(page):
    page.save("Feeding a starter", text=STARTER)
    page.save("Barn owls", folders=[["Nature"]])
    page.open(folder=["Nature"])
    page.labelled("Search").send_keys("sourdough")
    page.find("h1", "“sourdough”")
    page.click(".empty a", "Search all pages")
    page.await_titles("Feeding a starter")


def test_details_show_keywords_related_pages_and_the_text(page, kinmark):
    starter = page.save("Feeding a sourdough starter", text=STARTER, tags=["baking"])
    page.save("Reviving a sourdough starter", text="Feed an old starter flour and water.", tags=["baking"])
    page.save("Barn owls", text="The barn owl hunts voles at dusk.")
    kinmark.await_analysis()
    page.open(page=starter["id"])
    page.find(".keywords a", "tarter")
    assert page.find(".related .card-why").text
    assert page.texts(".related .card-title") == ["Reviving a sourdough starter"]

    Select(page.labelled("Method for related pages")).select_by_value("shared-keywords")
    # By keyboard, since the suggestions that arrive move what is below them.
    page.labelled("Details of Reviving a sourdough starter").send_keys(Keys.ENTER)
    page.find(".related", "Feeding a sourdough starter")
    asked = page.run("return performance.getEntriesByType('resource').map(({name}) => name)")
    assert any("method=shared-keywords" in address for address in asked)
    page.find(".pane a", "Read it").send_keys(Keys.ENTER)
    page.find(".reader", "Feed an old starter")
