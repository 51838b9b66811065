import gzip
import ssl
import threading
import time
from ipaddress import ip_address

import pytest
import trustme

from companion import limits
from companion.library.fetching import FetchError, client, fetch_page
from companion.library.fetching.hosts import is_public
from tests.support.exports import pdf


def failure(url, **options):
    with pytest.raises(FetchError) as caught:
        fetch_page(url, **options)
    return caught.value


def test_a_page_after_redirects_with_no_cookies(web):
    target = web.page("/new?q=1", host="b.test")
    page = fetch_page(web.serve("/old", status=301, Location=target, Set_Cookie="id=1"))
    assert (page.url, page.content.title, page.content.text) == (target, "Owls", "Owls hunt at night.")
    assert "<title>" in page.html
    assert [(host, "Cookie" in headers) for host, _, headers in web.requests] == [
        ("a.test", False),
        ("b.test", False),
    ]


@pytest.mark.parametrize(
    ("body", "headers", "text"),
    [
        (pdf("On owls."), {"Content_Type": "application/octet-stream"}, "On owls."),
        (b"a <b> c", {"Content_Type": "text/plain"}, "a <b> c"),
        (gzip.compress(b"<p>Packed.</p>"), {"Content_Encoding": "gzip"}, "Packed."),
        ("<p>Совы охотятся ночью и спят днём.</p>".encode("cp1251"), {}, "Совы охотятся ночью и спят днём."),
    ],
    ids=["pdf", "plain", "gzip", "cp1251"],
)
def test_kinds_of_content(web, body, headers, text):
    assert fetch_page(web.serve("/x", body, **headers)).content.text == text


@pytest.mark.parametrize("host", ["unnamed.test", "localhost", "127.0.0.1", "2130706433", "a.test@127.1"])
def test_a_private_host_is_refused_even_behind_a_redirect(web, host):
    private = web.page("/secret", host=host)
    for url in private, web.serve("/hop", status=302, Location=private):
        error = failure(url)
        assert (error.state, "--allow-host" in str(error)) == (None, True)
    assert [path for _, path, _ in web.requests] == ["/hop"]


def test_a_host_that_the_user_names_is_fetched_at_the_address_that_was_checked(web):
    assert fetch_page(web.page("/x", host="unnamed.test"), allow_hosts=["UNNAMED.test:80"]).content.text
    assert web.lookups == ["unnamed.test"]


def test_which_addresses_count_as_public():
    """Only numbers are compared here; nothing is connected to."""
    private = (
        "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.0.1 172.16.0.1 192.168.1.1 224.0.0.1 :: ::1 fc00::1"
    )
    disguised = "fe80::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::10.0.0.1 2002:7f00:1::"
    assert [each for each in f"{private} {disguised}".split() if is_public(ip_address(each))] == []
    assert all(is_public(ip_address(each)) for each in ("11.22.33.44", "2a00::1", "64:ff9b::11.22.33.44"))


def test_only_the_web_is_fetched(web, tmp_path):
    (tmp_path / "secret.html").write_text("<p>Secret</p>")
    file = (tmp_path / "secret.html").as_uri()
    for url in file, "javascript:1", "", web.serve("/hop", status=302, Location=file):
        assert failure(url).state is None


def test_a_certificate_must_be_for_the_name(web, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("a.test").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with type(web)() as secure:
        secure.socket = context.wrap_socket(secure.socket, server_side=True)
        threading.Thread(target=secure.serve_forever, args=(0.01,), daemon=True).start()
        url = secure.page("/x").replace("http:", "https:")
        try:
            assert fetch_page(url).content.text
            assert "certificate" in str(failure(url.replace("a.test", "b.test")))
        finally:
            secure.shutdown()


@pytest.mark.parametrize(
    ("status", "state"),
    [
        (404, "dead"),
        (410, "dead"),
        (401, "blocked"),
        (403, "blocked"),
        (999, "blocked"),
        (500, "down"),
        (503, "down"),
    ],
)
def test_gone_is_told_from_blocked_and_down(web, status, state):
    assert failure(web.page("/x", status=status)).state == state


@pytest.mark.parametrize(
    ("target", "state"), [("/", "dead"), ("/login?next=x", "blocked"), ("/post/1", "blocked")]
)
def test_a_redirect_that_does_not_lead_to_the_page(web, target, state):
    url = web.serve("/post/1", status=302, Location=target)
    if target != "/post/1":
        web.page(target)
    assert failure(url).state == state


def test_a_front_page_may_move_to_the_front(web):
    web.page("/")
    assert fetch_page(web.serve("/index.html", status=301, Location="/")).content.text


def endless(piece, pause=0):
    def write(file):
        while True:
            file.write(piece)
            time.sleep(pause)

    return write


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        (endless(b"x" * 65536), {}, "limit of 1 MB"),
        (b"", {"Content_Length": str(2 * limits.MEGABYTE)}, "limit of 1 MB"),
        (gzip.compress(b" " * 20 * limits.MEGABYTE), {"Content_Encoding": "gzip"}, "limit of 1 MB"),
        (endless(b"x" * 65536), {"Content_Type": "video/mp4"}, "neither a page nor a PDF"),
        (endless(b"x" * 65536), {"Content_Type": "application/octet-stream"}, "neither a page nor a PDF"),
    ],
    ids=["endless", "declared", "packed", "video", "download"],
)
def test_what_is_too_large_or_no_page_is_left_and_its_link_still_works(
    web, monkeypatch, body, headers, cause
):
    monkeypatch.setattr(limits, "PAGE_BYTES", limits.MEGABYTE)
    error = failure(web.serve("/x", body, **headers))
    assert (error.state, cause in str(error)) == ("ok", True)


def test_a_page_that_drips_or_breaks_off_is_down(web, monkeypatch):
    assert failure(web.serve("/cut", b"<p>Half", Content_Length="100")).state == "down"
    monkeypatch.setattr(client, "REQUEST_SECONDS", 0.3)
    assert "too long" in str(failure(web.serve("/slow", endless(b"x", 0.05))))
