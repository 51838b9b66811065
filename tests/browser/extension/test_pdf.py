from selenium.webdriver import Keys

PAPER = b"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 300 100] /Contents 4 0 R
  /Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >> >> endobj
4 0 obj <</Length 50>> stream
BT /F 12 Tf 20 50 Td (Owls turn their heads) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
%%EOF"""


def test_a_paper_behind_a_login_gets_its_text(browser, web, arrival):
    cookie = {"Set-Cookie": "member=yes; Secure; HttpOnly; SameSite=Strict"}
    browser.visit(web.serve("https://journal.example.org/login", "Welcome", headers=cookie))
    url = web.serve(
        "https://journal.example.org/42", PAPER, content_type="application/pdf", cookie="member=yes"
    )
    browser.visit(url)
    browser.open_popup()
    browser.find("#tags").send_keys("papers", Keys.ENTER, Keys.ENTER)
    assert "Owls turn their heads" in arrival(url, "text", tags=["papers"])["text"]
