from companion.formats.page import read_html
from companion.limits import PAGE_BYTES

CAPTURE = "const {capture} = await import('/shared/capture.js'); return capture(tab.id)"


def captured(browser, web, html):
    browser.visit(web.serve("https://example.org/page", html))
    return browser.in_extension(CAPTURE)


def test_only_what_the_user_sees_is_captured(browser, web):
    page = """<title>Seen</title><meta name="csrf-token" content="secret"><style>.gone {display: none}</style>
        <p>Plain</p><p class="gone">secret</p><p hidden>secret</p><!-- secret -->
        <p style="visibility: hidden">secret <b style="visibility: visible">Peeking</b></p>
        <details><summary>Folded</summary>secret</details><a data-user="secret" onclick="secret()">Link</a>
        <form>Asking<input value="secret"><input type="hidden" value="secret"><textarea>secret</textarea>
        <select><option>secret</select></form><div contenteditable>secret</div>
        <x-card>Slotted</x-card><iframe srcdoc="Framed"></iframe><p id="late"></p>
        <script>late.textContent = "Scripted"; // secret
        document.querySelector("x-card")
            .attachShadow({mode: "open"}).innerHTML = "Shadowed <slot>"</script>"""
    html = captured(browser, web, page)["html"]
    assert "secret" not in html
    for word in "Plain", "Peeking", "Folded", "Link", "Asking", "Shadowed", "Slotted", "Framed", "Scripted":
        assert html.count(word) == 1


def test_metadata_and_struck_text_are_kept(browser, web):
    page = """<title>a &lt;b&gt; title</title><meta name="citation_doi" content="10.1000/182">
        <meta property="og:description" content='Said "so"'>
        <style>.old {text-decoration: line-through}</style>
        <p>Due <span class="old"><b>1 May</b></span> 8 May &amp;lt;</p>"""
    html = captured(browser, web, page)["html"]
    content = read_html(html)
    assert (content.title, content.description) == ("a <b> title", 'Said "so"')
    assert content.papers == ["doi:10.1000/182"]
    assert "<b><s>1 May</s></b></span> 8 May &#38;lt;" in html


def test_a_form_whose_fields_shadow_its_properties_is_read(browser, web):
    names = (
        "localName",
        "childNodes",
        "nodeType",
        "matches",
        "getAttribute",
        "shadowRoot",
        "isContentEditable",
    )
    page = f"<form>Within{''.join(f'<input name={name}>' for name in names)}</form>After"
    html = captured(browser, web, page)["html"]
    assert "Within" in html
    assert "After" in html


def test_a_huge_page_is_cut_to_the_limit(browser, web):
    page = (
        "<title>Huge</title><p>First<div style='content-visibility: auto; margin-top: 900vh'>"
        + "올빼미 " * 1_100_000
    )
    browser.visit(web.serve("https://example.org/huge", page))
    script = f"const {{html}} = await (async () => {{ {CAPTURE} }})(); return new Blob([html]).size"
    assert PAGE_BYTES / 2 < browser.in_extension(script) <= PAGE_BYTES
