from selenium.webdriver import Keys


def test_a_link_signs_in_once_and_leaves_no_code_in_the_address(page, kinmark):
    page.save("Barn owls")
    page.store({})
    link = kinmark.post("sign-in-links")["url"]
    page.visit(f"{link}&to=%2F%3Fstate%3Dunfiled")
    page.await_titles("Barn owls")
    assert page.driver.current_url == f"{kinmark.origin}/#/?state=unfiled"

    page.store({})
    page.visit(link)
    page.find("[role=alert]", "This link has been used")


def test_a_token_that_is_refused_leads_to_signing_in_with_the_right_one(page, kinmark):
    page.store({"kinmark-token": "of another library"})
    page.visit(kinmark.origin)
    page.find("main", "kinmark open")
    assert page.serious_findings("light") == []
    field = page.labelled("Or paste your token")
    field.send_keys("tökén", Keys.ENTER)
    page.find("[role=alert]", "The token is missing or wrong")
    field.clear()
    field.send_keys(f" {kinmark.token} ", Keys.ENTER)
    page.find("h1", "Welcome to Kinmark")
    page.find("code", str(kinmark.home / f"extension-{page.name}"))


def test_the_page_outlasts_a_stopped_companion_and_keeps_an_unsaved_note(page, kinmark):
    owls = page.save("Barn owls")
    page.open(page=owls["id"])
    notes = page.labelled("Notes")
    kinmark.stop()
    page.find("[role=alert]", "kinmark serve")
    notes.send_keys("Heart-shaped face")
    page.use("Close the details")
    page.wait(lambda: not page.texts(".pane"))

    kinmark.serve()
    page.wait(lambda: not page.texts("[role=alert] .notice"))
    page.click(".rows .card-facts > span")
    assert page.labelled("Notes").get_property("value") == "Heart-shaped face"
    page.use("Close the details")
    page.wait(lambda: page.saved(owls)["notes"] == "Heart-shaped face")
