"""What must hold wherever the user is."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.call_page import call_page

MARKUP = "<img src=//example.net/x.png class=injected> &amp; </p>"
SIDEWAYS = """return [...document.querySelectorAll("html, .view, .pane, .scroller, dialog")]
    .filter((element) => element.scrollWidth > element.clientWidth + 1).map((element) => element.className)"""


@pytest.fixture
def screens(page, kinmark):
    """Goes through the screens of a library with markup in every field, and yields each one's name."""
    fields = dict.fromkeys(["description", "notes", "text"], f"Owls {MARKUP} {'long' * 40}")
    marked = page.save(
        f"Owls {MARKUP}",
        url="https://example.org/?q=<b>",
        tags=[MARKUP],
        folders=[[MARKUP, "Owls"]],
        **fields,
    )
    page.save("A bookmarklet", url="javascript:document.title='run'", tags=["how-to"], unread=True)
    page.save("Owls at night", tags=["howto"])
    untagged = page.save("Owls by day")
    kinmark.post("bookmarks/edit", ids=[untagged["id"]], change={"add_folder": [MARKUP]})
    conference = kinmark.post("deadlines/track", url="https://wboa.example/", html=call_page())
    soon = {"kind": "other", "label": MARKUP, "date": f"{datetime.now(UTC).date() + timedelta(days=30)}"}
    corrections = {"details": {"location": MARKUP}, "deadlines": {"added.1": soon}}
    kinmark.http.patch(
        f"conferences/{conference['id']}", json={"corrections": corrections}
    ).raise_for_status()

    def tour():
        page.open(folder=[MARKUP])
        page.use("Select Owls by day")
        yield "a folder, with a page ticked"
        page.use("Rename or move the folder")
        yield "a dialog"
        page.click("dialog button", "Cancel")
        stops = {
            "?state=all": (".rows", "A bookmarklet"),
            "?q=owls": (".rows mark", "Owls"),
            f"?page={marked['id']}": (".pane .opening", MARKUP),
            f"?page={marked['id']}&read=1": (".reader", MARKUP),
            "?state=trash": (".empty", "trash"),
            "tags": (".tag-grid", MARKUP),
            "suggest-tags": (".proposals-bar", "2 of 2"),
            "organise": ("h2", "Unfiled pages"),
            "deadlines": (".timeline", "WBOA"),
            "history": (".lines", MARKUP),
            "import": (".exports", "CSV"),
            "settings": ("h2", "Backups"),
            "welcome": (".banner", "5 pages"),
        }
        for route, sign in stops.items():
            page.run("location.hash = args[0]", f"/{route}")
            page.find(*sign)
            page.wait(lambda: not page.all("[aria-busy], .loading"))
            yield route

    return tour()


def test_markup_stays_text_and_nothing_is_asked_of_another_host(page, kinmark, screens):
    for screen in screens:
        assert page.all(".injected, a[href^='javascript']") == [], screen
        sources = page.run("return [...document.querySelectorAll('[src], link')].map((e) => e.src ?? e.href)")
        asked = page.run("return performance.getEntriesByType('resource').map(({name}) => name)")
        assert [url for url in sources + asked if not url.startswith(f"{kinmark.origin}/")] == [], screen


def test_axe_finds_nothing_serious_in_light_or_dark(page, screens):
    for screen in screens:
        assert page.serious_findings("light") + page.serious_findings("dark") == [], screen


def test_nothing_scrolls_sideways_in_a_narrow_window(page, screens):
    page.driver.set_window_size(500, 800)
    for screen in screens:
        assert page.run(SIDEWAYS) == [], screen


def test_in_a_narrow_window_the_sidebar_is_a_drawer_and_details_take_the_lists_place(page):
    page.save("Barn owls", tags=["birds"])
    page.save("Rye bread")
    page.driver.set_window_size(500, 800)
    page.open()
    assert page.texts(".sidebar") == []
    page.use("Menu")
    page.click(".sidebar a", "birds")
    page.await_titles("Barn owls")
    assert page.texts(".sidebar") == []
    page.click(".rows .card-facts > span")
    page.labelled("Notes")
    assert not page.all(".rows")[0].is_displayed()
    page.use("Close the details")
    page.wait(page.all(".rows")[0].is_displayed)
