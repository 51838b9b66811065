from selenium.webdriver import ActionChains, Keys

from tests.support.subjects import ALL_TITLES, TITLES

ROW = "[role=option]"


def save_all(page, titles=ALL_TITLES, **fields):
    return {title: page.save(title, **fields) for title in titles}


def await_sizes(page, *sizes):
    shown = [f"{size} page{'s' * (size != 1)}" for size in sizes]
    page.wait(lambda: page.texts(".organise-group > header > span") == shown)


def drag(page, source, target):
    ActionChains(page.driver).click_and_hold(source).move_to_element(target).release().perform()


def test_a_split_is_reworked_by_pointer_applied_and_undone(page):
    saved = save_all(page, folders=[["Hobbies"]])
    page.open("organise", folder=["Hobbies"])
    await_sizes(page, 7, 6, 5)
    assert [text.text for text in page.all(".organise-map text")] == ["Bread", "Telescope", "Bicycle"]
    drag(page, page.find(ROW, "Baking rye"), page.all(".organise-group")[1])
    await_sizes(page, 6, 7, 5)
    page.click(ROW, "Oiling")
    page.click(ROW, "Truing")
    drag(page, page.find(ROW, "Truing"), page.all(".organise-map circle")[0])
    await_sizes(page, 8, 7, 3)
    page.labelled("Name of group 2").send_keys(" <b>")
    page.use("Include Bicycle")
    assert page.serious_findings("light") == page.serious_findings("dark") == []
    page.click("button", "Make 2 folders")
    rye, tyre = saved["Baking rye bread in a tin"], saved["Mending a bicycle tyre"]
    page.find(".toast", "15 pages")
    assert page.saved(rye)["folders"] == [["Hobbies", "Telescope <b>"]]
    assert page.saved(tyre)["folders"] == [["Hobbies"]]
    page.click(".toast button", "Undo")
    page.wait(lambda: page.saved(rye)["folders"] == [["Hobbies"]])


def test_the_same_by_keyboard_and_as_tags(page):
    saved = save_all(page)
    page.open("organise", state="unfiled")
    page.labelled("Name of group 1").send_keys(Keys.TAB)
    page.press(Keys.ARROW_RIGHT)
    await_sizes(page, 6, 7, 5)
    page.press(Keys.ARROW_RIGHT)
    await_sizes(page, 6, 6, 6)
    page.press(" ", Keys.ARROW_DOWN, " ", "m")
    page.find("dialog", "Move 2 pages")
    page.press(Keys.TAB, "Odds", Keys.ENTER)
    await_sizes(page, 6, 6, 4, 2)
    odds = page.texts(f"[aria-label='Pages in Odds'] {ROW}")
    page.find("button", "Make 4 tags").send_keys(Keys.ENTER)
    page.wait(lambda: [page.saved(saved[title])["tags"] for title in odds] == [["Odds"]] * 2)


def test_the_count_and_method_change_but_not_behind_the_users_back(page):
    save_all(page, tags=["fun"])
    page.open("organise", tag="fun")
    await_sizes(page, 7, 6, 5)
    page.labelled("Groups").send_keys(Keys.ARROW_UP)
    page.find("button", "Make 4 tags")
    page.labelled("Name of group 1").send_keys("!")
    page.labelled("Method").send_keys(Keys.ARROW_DOWN)
    page.click("dialog button", "Cancel")
    page.wait(lambda: page.labelled("Method").get_property("value") == "default")
    assert page.labelled("Name of group 1").get_property("value").endswith("!")
    page.labelled("Method").send_keys(Keys.ARROW_DOWN)
    page.click("dialog button", "Split again")
    page.wait(lambda: page.params() == {"tag": ["fun"], "groups": ["4"], "method": ["matching-factor"]})
    page.click("button", "Choose for me")
    page.find("button", "Make 2 tags")


def test_a_small_folder_says_so_and_can_be_split_anyway(page):
    save_all(page, ALL_TITLES[5:9], folders=[["Few"]])
    page.open("organise")
    page.labelled("A folder").send_keys("Few")
    page.labelled("A search").send_keys(Keys.ENTER)
    page.find(".empty", "too few")
    page.click("button", "Split in two anyway")
    await_sizes(page, 2, 2)


def test_unfiled_pages_are_filed(page, kinmark):
    save_all(page, TITLES["bread"], folders=[["Baking"]])
    loaf, tax = save_all(page, ["Baking sourdough bread in a Dutch oven", "Quarterly tax returns"]).values()
    kinmark.await_analysis()
    page.open("organise")
    page.click("a", "File into your folders")
    page.find("button", "File 1 page")
    assert page.serious_findings("light") == []
    page.click(ROW, "Quarterly")
    page.click("button", "Move 1 page")
    page.labelled("Or another folder").send_keys("Money / Tax", Keys.ENTER, Keys.ENTER)
    page.click("button", "File 2 pages")
    page.wait(lambda: page.saved(loaf)["folders"] == [["Baking"]])
    assert page.saved(tax)["folders"] == [["Money", "Tax"]]


def test_where_no_folder_fits_a_split_is_offered(page):
    save_all(page, TITLES["bread"], folders=[["Baking"]])
    page.save("Quarterly tax returns")
    page.open("organise", state="unfiled", mode="file")
    page.click(".banner a", "Split into new folders")
    page.find("h1", "Split the unfiled pages")


def test_twenty_thousand_pages_need_few_elements(page):
    page.open("organise")
    page.run(
        """
        const modules = ["board", "grouping", "map"].map((name) => import(`${args[0]}/${name}.js`));
        const [{board}, {Grouping}, {map}] = await Promise.all(modules);
        const group = (x) => ({name: `Group ${x}`, island: {x: 2 * x, y: 0, radius: 0.9}, pages: Array.from(
            {length: 10000}, (_, n) => ({id: n, url: "", title: `Page ${x}-${n}`, x: 2 * x, y: n / 20000}))});
        const grouping = new Grouping([0, 1].map(group)), lists = board(grouping, () => {});
        document.querySelector(".view").replaceChildren(lists.element, map(grouping, lists));""",
        "/companion/web/page/views/organise",
    )
    page.find("[role=listbox]").send_keys(Keys.END, Keys.ARROW_RIGHT)
    page.find(f"[aria-label='Pages in Group 1'] {ROW}", "Page 0-9999")
    page.labelled("Find a page in the groups").send_keys("1-777")
    page.find(".organise-group", "11 of 10,001 pages")
    assert len(page.all(".view *")) < 200
