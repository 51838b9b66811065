from concurrent.futures import ThreadPoolExecutor

import pytest

from companion import limits
from companion.errors import KinmarkError
from companion.formats.page import LONGEST_TEXT, PageContent, article_text, read_html
from companion.formats.pdf import read_pdf
from companion.library.tidying import tidy
from tests.support.exports import pdf


def test_a_pdfs_text_title_and_paper():
    data = pdf(
        "arXiv:2401.01234v2 [cs.IR] 3 Jan 2024.", "Owls hunt by lis-", "tening for", "mice.", title="Owls"
    )
    content = read_pdf(data)
    assert (content.title, content.papers) == ("Owls", ["arxiv:2401.01234"])
    assert content.text.endswith("\nOwls hunt by listening for mice.")


def test_a_word_processors_file_name_is_no_title():
    assert read_pdf(pdf("Text.", title="Microsoft Word - draft3.docx")) == PageContent(text="Text.")


@pytest.mark.parametrize(("data", "cause"), [(b"<html>Log in", "not a PDF"), (pdf("Text.")[:60], "damaged")])
def test_a_bad_pdf_says_why(data, cause):
    with pytest.raises(KinmarkError, match=cause):
        read_pdf(data)


def test_threads_may_read_pdfs_at_once():
    texts = [f"Paper {number}." for number in range(60)]
    with ThreadPoolExecutor(8) as threads:
        assert [content.text for content in threads.map(read_pdf, map(pdf, texts))] == texts


def test_a_page_gives_what_it_says_of_itself():
    head = '<title>Owls</title><meta name="description" content="Birds">'
    head += '<meta name="citation_doi" content="10.1000/1">'
    page = read_html(f"<!--{' ' * 3000}--><html><head>{head}</head><body><p>They hunt.</p></body></html>")
    assert page == PageContent(title="Owls", description="Birds", text="They hunt.", papers=["doi:10.1000/1"])


def test_an_icons_title_and_stray_characters_do_no_harm():
    assert read_html("<svg><title>Icon</title></svg><p>\0Owls\ud800hunt.</p>") == PageContent(
        text="Owls hunt."
    )


@pytest.mark.parametrize("depth", [250, 252, 253, 254, 300, 5000])
def test_no_depth_of_nesting_loses_text(depth):
    deep = "<div>" * depth + "<p>Voles hide.</p><script>x()</script>" + "</div>" * depth
    body = f"<p>Owls hunt.</p>{deep}<p>Dawn.</p>"
    page = read_html(f"<html><head><title>Owls</title></head><body>{body}</body></html>")
    assert (page.title, page.text.split()) == ("Owls", ["Owls", "hunt.", "Voles", "hide.", "Dawn."])
    assert article_text(body) == "Owls hunt.\nVoles hide.\nDawn."


def test_a_page_that_outgrows_the_limit_as_utf8_can_still_be_kept():
    """It was within the limit in an older encoding. Refusing it would end a round of fetching."""
    words = "ฮ" * (limits.PAGE_BYTES // 4)
    content = read_html(f"<html><head><title>{words}</title></head><body>{words}</body></html>")
    assert len(tidy(content.bookmark("https://example.org/")).text) == LONGEST_TEXT
