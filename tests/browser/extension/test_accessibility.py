from tests.support.library_page import LibraryPage


def test_axe_holds_nothing_serious_against_any_page(browser, kinmark, article, settled_popup):
    text = "Barn owls hunt field voles over open grassland at night, in silent flight."
    kinmark.post("bookmarks", url="https://example.org/", title="Barn owls", text=text, tags=["owls"])
    kinmark.await_analysis()
    screens = [
        (settled_popup, ".suggestions button"),
        (browser.open_panel, "#page:has(.card) [data-word]"),
        (browser.open_options, "#connected", "Connected"),
    ]
    for show, *last_drawn in screens:
        browser.back_to_page()
        show()
        browser.find(*last_drawn)
        for scheme in "light", "dark":
            assert LibraryPage(browser, kinmark).serious_findings(scheme) == []
