import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import KinmarkError
from companion.methods.addresses import complete, identify, paper_at, paper_named, without_anchor


def key(url):
    return identify(url).key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.example/p", "http://a.example/p"),
        ("https://a.example/p", "https://A.EXAMPLE:443/p/"),
        ("https://a.example", "http://a.example:80/"),
        ("https://a.example/p?q=1", "https://a.example/p?utm_source=x&q=1&fbclid=y"),
        ("https://a.example/p", "https://a.example/p#:~:text=owls"),
        ("https://a.example/p#top", "https://a.example/p#top:~:text=owls"),
        ("https://a.example/p", "https://a.example/q/../p?#"),
        ("https://bücher.example/é", "https://xn--bcher-kva.example/%c3%a9"),
        ("https://a.example/~me", "https://a.example/%7Eme"),
    ],
)
def test_the_same_page(one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.example/p", "https://a.example/P"),
        ("https://a.example/changelog#v1", "https://a.example/changelog#v2"),
        ("https://a.example/watch?v=a", "https://a.example/watch?v=A"),
        ("https://a.example/t.cgi?1", "https://a.example/t.cgi?2"),
        ("https://a.example/?utmost=1", "https://a.example/"),
        ("https://a.example/", "https://a.example:8443/"),
        ("https://a.example/a%2Fb", "https://a.example/a/b"),
        ("file:///a/b", "https://a/b"),
    ],
)
def test_different_pages(one, other):
    assert key(one) != key(other)


@given(
    st.from_regex(r"[a-z0-9-]{1,6}(\.[a-z][a-z-]{0,5}){1,2}", fullmatch=True),
    st.from_regex(r"(/[a-zA-Z0-9._~-]{0,4}){0,3}", fullmatch=True),
)
def test_the_short_cut_for_plain_addresses_agrees_with_the_standard(host, path):
    assert key(f"https://{host}{path}") == key(f"HTTP://{host.upper()}:80{path}?utm_medium=x")


@given(st.text() | st.text().map("https://a.example/{}".format) | st.text().map("http://{}".format))
def test_any_text_gets_a_key_that_ignores_the_scheme_or_a_clear_refusal(text):
    try:
        found = key(text)
    except KinmarkError:
        return
    assert found == key(re.sub("^https?:", "HTTP:", text)) or ":443" in text or ":80" in text


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        (" example.org/a?b=https://c.example ", "https://example.org/a?b=https://c.example"),
        ("localhost:8000", "https://localhost:8000"),
        ("mailto:a@b.example", "mailto:a@b.example"),
        ("javascript:a.b()", "javascript:a.b()"),
        ("two words.", "two words."),
    ],
)
def test_typed_addresses(typed, completed):
    assert complete(typed) == completed


def test_an_applications_route_is_not_an_anchor():
    assert without_anchor("//a.example/doc#usage") == "//a.example/doc"
    assert without_anchor("//a.example/app#/inbox") == "//a.example/app#/inbox"


@pytest.mark.parametrize(
    ("url", "paper"),
    [
        ("https://arxiv.org/abs/1706.03762v5", "arxiv:1706.03762"),
        ("https://export.arxiv.org/pdf/1706.03762v2.pdf", "arxiv:1706.03762"),
        ("https://arxiv.org/abs/cs/0112017", "arxiv:cs/0112017"),
        ("https://doi.org/10.48550/arXiv.1706.03762", "arxiv:1706.03762"),
        ("https://dl.acm.org/doi/pdf/10.1145/1242572.1242640", "doi:10.1145/1242572.1242640"),
        ("https://link.springer.com/content/pdf/10.1007%2Fs1-2.pdf", "doi:10.1007/s1-2"),
        ("https://journals.plos.org/plosone/article?id=10.1371/journal.pone.1", "doi:10.1371/journal.pone.1"),
        ("https://www.biorxiv.org/content/10.1101/2020.01.02.3v2.full", "doi:10.1101/2020.01.02.3"),
        ("https://search.example/?q=10.1145/1242572.1242640", None),
        ("https://arxiv.org/list/cs.IR/recent", None),
    ],
)
def test_the_paper_at_an_address(url, paper):
    assert paper_at(key(url)) == paper


def test_citations():
    assert paper_named("arXiv:1706.03762v1") == "arxiv:1706.03762"
    assert paper_named("doi:10.1000/ABC") == paper_named("https://doi.org/10.1000/abc") == "doi:10.1000/abc"
    assert paper_named("volume 10") is None
