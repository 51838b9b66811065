from selenium.webdriver import Keys


def test_tags_are_merged_renamed_and_removed(page):
    first = page.save("Rye bread", tags=["howto", "bread"])
    page.save("Spelt bread", tags=["howto"])
    third = page.save("Nest boxes", tags=["how-to", "misc"])
    page.open("tags")
    page.click("button", "Merge into howto")
    page.wait(lambda: page.texts(".tag-grid a") == ["howto", "bread", "misc"])
    page.use("Rename bread")
    page.press("baking", Keys.ENTER)
    page.find(".tag-grid a", "baking")
    page.use("Select misc")
    page.click("button", "Remove 1 tag")
    page.wait(lambda: page.saved(third)["tags"] == ["howto"])
    assert page.saved(first)["tags"] == ["howto", "baking"]


def test_a_tag_shows_its_senses_and_filters_by_them(page, kinmark):
    for number in range(6):
        page.save(f"Compiler {number}", tags=["java", "programming", "eclipse"])
        page.save(f"Volcano {number}", tags=["java", "travel", "island"])
    kinmark.await_analysis()
    page.open(tag="java")
    page.click(".senses a", "travel")
    page.await_titles(*(f"Volcano {number}" for number in reversed(range(6))))
    page.click(".senses a", "Every sense")
    page.find(".toolbar", "12 pages")

    page.open(tag="java", sense="one that is gone")
    page.find(".toolbar", "12 pages")


def test_untagged_pages_are_tagged_after_a_preview_with_undo(page, kinmark):
    for flour in "rye", "spelt", "wheat":
        page.save(f"Sourdough bread with {flour}", tags=["sourdough"])
    kept, refused = page.save("Sourdough bread with oats"), page.save("Sourdough bread with barley")
    kinmark.await_analysis()
    page.open(state="untagged")
    page.click("a", "Suggest tags")
    page.find("button", "Tag 2 pages")
    for box in page.all("[aria-label='Tags for Sourdough bread with barley'] input"):
        box.click()
    assert page.saved(kept)["tags"] == []
    page.click("button", "Tag 1 page")
    page.await_titles("Sourdough bread with barley")
    assert "sourdough" in page.saved(kept)["tags"]
    assert page.saved(refused)["tags"] == []
    page.click(".toast button", "Undo")
    page.wait(lambda: page.saved(kept)["tags"] == [])
