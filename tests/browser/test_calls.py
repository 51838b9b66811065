from datetime import UTC, date, datetime, timedelta

import pytest
from icalendar import Calendar
from selenium.webdriver import Keys

from tests.support.call_page import YEAR, call_page
from tests.support.library_page import LibraryPage

URL = f"https://wboa.example/{YEAR}/call"


def test_one_click_reads_a_call_and_downloads_its_dates(browser, kinmark, web):
    browser.visit(web.serve(URL, call_page()))
    browser.open_popup()
    shown = browser.find(".conference").text
    assert all(
        part in shown for part in (f"WBOA {YEAR}", "Barn Owl Acoustics", "Sep 3", "Lisbon", "23:59 AoE")
    )
    browser.click("button", "Download .ics")
    events = Calendar.from_ical(browser.download(f"WBOA-{YEAR}.ics").read_bytes()).events
    assert (events[0].start, events[-1].end) == (datetime(YEAR, 5, 16, 11, 59, tzinfo=UTC), date(YEAR, 9, 6))
    assert kinmark.get("lookup", url=URL)["bookmark"] is None

    browser.click("button", "Track deadlines")
    browser.find("button", "Tracked")
    assert [conference["urls"] for conference in kinmark.get("deadlines")["conferences"]] == [[URL]]


def test_the_panel_highlights_corrects_and_offers_a_change(browser, kinmark, web):
    browser.visit(web.serve(URL, call_page()))
    browser.open_panel()
    browser.click("[aria-label^='Edit the details']")
    place = browser.find("[name=location]")
    place.clear()
    place.send_keys("<b>Porto</b>", Keys.ENTER)
    browser.find(".conference", "<b>Porto</b>")
    browser.back_to_page()
    highlighted = 'return [...(CSS.highlights.get("kinmark") ?? [])].map(String).join("|")'
    assert f"15 May {YEAR}" in browser.wait(lambda: browser.run(highlighted))

    browser.visit(web.serve(URL, call_page(f"<s>15 May {YEAR}</s> 22 May {YEAR}")))
    browser.open_panel()
    browser.find(".conference-changes", f"extended from 15 May {YEAR}")
    browser.click("button", "Accept")
    browser.find(".deadline", "May 22")
    (conference,) = kinmark.get("deadlines")["conferences"]
    assert (conference["location"], conference["next"]["date"]) == ("<b>Porto</b>", f"{YEAR}-05-22")


def test_saving_a_call_offers_to_track_it(browser, kinmark, web):
    browser.visit(web.serve(URL, call_page()))
    browser.open_popup()
    browser.find("#tags").send_keys(Keys.ENTER)
    browser.find(".outcome", "Saved")
    browser.find("button:focus", "Track deadlines")
    browser.press(Keys.ENTER)
    browser.find("button:focus", "Tracked")
    assert len(kinmark.get("deadlines")["conferences"]) == 1


def test_highlights_go_when_the_panel_moves_to_another_tab(browser, web):
    highlights = 'return CSS.highlights.get("kinmark")?.size'
    browser.visit(web.serve(URL, call_page()))
    browser.open_panel()
    browser.find(".conference")
    browser.back_to_page()
    browser.wait(lambda: browser.run(highlights))
    other = web.serve("https://other.example/", "<title>Other</title>")
    script = """const count = async () => (await chrome.scripting.executeScript({
            target: {tabId: tab.id}, world: "MAIN", func: () => CSS.highlights.get("kinmark").size,
        }))[0].result;
        await chrome.tabs.create({url: args[0]});
        while (await count());"""
    browser.in_extension(script, other)


def test_an_added_deadline_has_a_name_a_track_and_a_round(browser, web):
    browser.visit(web.serve(URL, call_page()))
    browser.open_panel()
    browser.click("button", "Add a deadline")
    browser.run('document.querySelector("[name=date]").value = args[0]', f"{YEAR}-08-01")
    browser.find("[name=kind]").send_keys("Other")
    browser.find("[name=label]").send_keys("Visa letter")
    browser.find("[name=track]").send_keys("Students")
    browser.find("[name=round]").send_keys("2", Keys.ENTER)
    browser.find(".deadline-title", "Visa letter (Students, round 2)")


def test_a_selection_is_read_alone(browser, web):
    other = f"<p>Paper submission deadline: 1 April {YEAR}</p>"
    browser.visit(
        web.serve(URL, f"{call_page()}<div id=part><h2>Call for Papers: BATS {YEAR}</h2>{other}</div>")
    )
    browser.open_panel()
    browser.click("summary", "another way")
    browser.click("button", "Read the selection")
    browser.find("[role=alert]", "Select the call")
    panel = browser.driver.current_window_handle
    browser.back_to_page()
    browser.run('getSelection().selectAllChildren(document.getElementById("part"))')
    browser.driver.switch_to.window(panel)
    browser.click("button", "Read the selection")
    browser.wait(lambda: len(browser.all(".deadline")) == 1)
    assert "Apr 1" in browser.find(".deadline").text


def test_reminders_come_a_week_and_a_day_before_and_only_once(browser, kinmark):
    # Otherwise the background, on its own round, could send a reminder before the test looks.
    browser.in_extension("await chrome.alarms.clear('reminders')")
    conference = kinmark.post("deadlines/track", url=URL, html=call_page())

    def due_in(days):
        moment = datetime.now(UTC) + timedelta(days=days)
        paper = {"kind": "paper", "date": f"{moment:%Y-%m-%d}", "time": f"{moment:%H:%M}", "zone": "UTC"}
        kinmark.http.patch(
            f"conferences/{conference['id']}", json={"corrections": {"deadlines": {"paper.1": paper}}}
        )

    def reminders():
        script = """const titles = [];
            chrome.notifications.create = async (id, {title}) => titles.push(title);
            await (await import("/calls/remind.js")).remind();
            return titles"""
        return browser.in_extension(script)

    due_in(7.5)
    assert reminders() == []
    for days in 6.5, 0.5:
        due_in(days)
        (title,) = reminders()
        assert title.startswith(f"WBOA {YEAR}: Paper in ")
        assert reminders() == []


@pytest.fixture
def page(plain_browser, product):
    product.env["KINMARK_ALLOW_HOSTS"] = "127.0.0.1"
    product.hold_analysis()
    page = LibraryPage(plain_browser, product.serve())
    page.store({"kinmark-token": product.token})
    return page


def test_the_deadlines_view_checks_for_changes_and_stops_tracking(page, plain_browser, product, web):
    browser, url = plain_browser, f"http://127.0.0.1:{web.server_port}/call"
    product.post("deadlines/track", url=url, html=call_page())
    web.serve(url, call_page(f"29 May {YEAR}"))
    page.open("deadlines")
    browser.find(".deadlines-next", f"WBOA {YEAR}: Paper in")
    browser.click("button", "Check for changes")
    browser.find(".conference-changes", f"extended from 15 May {YEAR} 23:59 AoE to 29 May {YEAR}")
    browser.click("button", "Accept")
    browser.find(".deadline", "was May 15")
    assert browser.all(".conference :focus")
    browser.click("button", "Stop tracking")
    browser.find(".deadlines", "No call is tracked yet")
    browser.click("button", "Undo")
    browser.find(".conference", "May 29")
