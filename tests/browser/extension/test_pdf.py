from selenium.webdriver import Keys
from tests.support.pdfs import pdf_saying


def test_a_paper_behind_a_login_gets_its_text(browser, web, arrival):
    cookie = {"Set-Cookie": "member=yes; Secure; HttpOnly; SameSite=Strict"}
    browser.visit(web.serve("https://journal.example.org/login", "Welcome", headers=cookie))
    paper = pdf_saying("Owls turn their heads")
    url = web.serve(
        "https://journal.example.org/42", paper, content_type="application/pdf", cookie="member=yes"
    )
    browser.visit(url)
    browser.open_popup()
    browser.find("#tags").send_keys("papers", Keys.ENTER, Keys.ENTER)
    assert "Owls turn their heads" in arrival(url, "text", tags=["papers"])["text"]
