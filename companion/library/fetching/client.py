"""Gets one page over HTTP, within limits of time and size. It sends no cookies and uses no proxy."""

import asyncio
import re
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from typing import NamedTuple, Self

import httpx
from ada_url import URL, join_url

from companion import __version__, limits
from companion.errors import KinmarkError
from companion.formats import pdf
from companion.formats.decoding import decode
from companion.formats.page import LONGEST_TEXT, PageContent, read_html
from companion.library.fetching import hosts
from companion.library.fetching.manners import Manners
from companion.library.fetching.results import BusyError, FetchedPage, FetchError
from store.records import LinkState

REQUEST_SECONDS = 30.0
CONNECT_SECONDS = 8.0
REDIRECTS = 10
RETRIES = 2
_HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; Kinmark/{__version__})",
    "Accept": "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.5",
    "Accept-Encoding": "gzip",
    "Connection": "close",
}
_HTML = ("text/html", "application/xhtml+xml", "")
_PLAIN = ("text/plain", "text/markdown")
_MAYBE_PDF = ("application/pdf", "application/x-pdf", "application/octet-stream", "binary/octet-stream")
_SIGN_IN = re.compile(r"/(?:log-?in|sign[-_]?in|servicelogin|sso|saml2?|authorize|authwall)\b", re.IGNORECASE)
_FRONT_PAGE = re.compile(r"(?:/[a-z]{2}(?:[-_][a-z]{2})?)?(?:/(?:index|home|default)(?:\.\w+)?)?/?", re.I)


class _Answer(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def asks_for_a_break(self) -> bool:
        return self.status == 429 or (self.status == 503 and "Retry-After" in self.headers)


class Client:
    def __init__(self, allow_hosts: Iterable[str], manners: Manners) -> None:
        self._allowed = hosts.allowed_hosts(allow_hosts)
        self._manners = manners
        # Connections are made to numbers, so one kept open could serve another name unverified.
        self._transport = httpx.AsyncHTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
        self._resolvers = ThreadPoolExecutor(32, "resolve")
        self._reader = ThreadPoolExecutor(1, "read")
        self.witness: str | None = None
        """The public name under which a site last answered."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for threads in self._resolvers, self._reader:
            threads.shutdown(wait=False, cancel_futures=True)
        await self._transport.aclose()

    async def fetch(self, address: str, *, read: bool = True) -> FetchedPage:
        """Without `read` it only learns whether the link works. Raises `FetchError`."""
        asked = url = _web_url(address, "It is not a web address, so it cannot be fetched.")
        for _ in range(REDIRECTS + 1):
            answer = await self._ask(url, read)
            if not (300 <= answer.status < 400 and "Location" in answer.headers):
                break
            url = _web_url(answer.headers["Location"], "It redirects to an address off the web.", base=url)
        else:
            raise FetchError("It redirects without end, as sites that insist on cookies do.", "blocked")
        _check_status(answer.status)
        _check_destination(asked, url)
        if not read:
            return FetchedPage(url.href, "", PageContent())
        html, content = await asyncio.get_running_loop().run_in_executor(self._reader, _read, answer)
        return FetchedPage(url.href, html, content)

    async def is_online(self) -> bool:
        try:
            return bool(self.witness and await self._addresses(self.witness))
        except FetchError:
            return False

    async def _addresses(self, host: str) -> list[str]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._resolvers, hosts.checked_addresses, host, self._allowed)

    async def _ask(self, url: URL, read: bool) -> _Answer:
        for _ in range(RETRIES + 1):
            async with self._manners.turn(url.hostname):
                answer = await self._ask_once(url, read)
                if not answer.asks_for_a_break:
                    return answer
                self._manners.take_break(url.hostname, answer.headers.get("Retry-After", ""))
        raise BusyError(url.hostname)

    async def _ask_once(self, url: URL, read: bool) -> _Answer:
        try:
            async with asyncio.timeout(REQUEST_SECONDS), aclosing(await self._connect(url)) as response:
                if hosts.is_public_name(url.hostname):
                    self.witness = url.hostname
                body = await _body(response) if read and response.is_success else b""
                return _Answer(response.status_code, response.headers, body)
        except (TimeoutError, httpx.TimeoutException):
            raise FetchError(f"{url.hostname} took too long to answer.", "down") from None
        except (httpx.TransportError, httpx.InvalidURL, OSError, zlib.error) as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            cause = "has a certificate that cannot be trusted" if untrusted else "gave no sound answer"
            raise FetchError(f"{url.hostname} {cause}.", "down") from None

    async def _connect(self, url: URL) -> httpx.Response:
        *others, last = await self._addresses(url.hostname)
        for address in others:
            try:
                return await self._transport.handle_async_request(_request(url, address))
            except (httpx.ConnectError, httpx.ConnectTimeout):
                continue
        return await self._transport.handle_async_request(_request(url, last))


def _web_url(address: str, otherwise: str, base: URL | None = None) -> URL:
    try:
        url = URL(address if base is None else join_url(base.href, address))
    except ValueError:
        raise FetchError(otherwise, None) from None
    if url.protocol not in ("http:", "https:"):
        raise FetchError(otherwise, None)
    return url


def _request(url: URL, address: str) -> httpx.Request:
    """To the address that was checked, under the name that was asked for."""
    target = httpx.URL(
        scheme=url.protocol.rstrip(":"),
        host=address,
        port=int(url.port) if url.port else None,
        raw_path=f"{url.pathname}{url.search}".encode(),
    )
    extensions = {"sni_hostname": url.hostname.strip("[]"), "timeout": {"connect": CONNECT_SECONDS}}
    return httpx.Request("GET", target, headers={"Host": url.host, **_HEADERS}, extensions=extensions)


def _media_type(headers: httpx.Headers) -> str:
    return str(headers.get("Content-Type", "")).partition(";")[0].strip().lower()


async def _body(response: httpx.Response) -> bytes:
    """httpx would unpack a compressed body without bound, so that is done here."""
    kind = _media_type(response.headers)
    packing = response.headers.get("Content-Encoding", "").lower()
    if kind not in (*_HTML, *_PLAIN, *_MAYBE_PDF) or packing in ("br", "zstd"):
        raise _unreadable()
    largest = pdf.LARGEST if kind in _MAYBE_PDF else limits.PAGE_BYTES
    too_large = FetchError(f"It is larger than the limit of {largest // limits.MEGABYTE} MB.", "ok")
    if int(response.headers.get("Content-Length", 0)) > largest:
        raise too_large
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32) if packing in ("gzip", "x-gzip", "deflate") else None
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += unpacker.decompress(chunk, largest + 1 - len(body)) if unpacker else chunk
        if max(len(body), response.num_bytes_downloaded) > largest:
            raise too_large
        if kind in _MAYBE_PDF and len(body) > 1024 and not pdf.is_pdf(bytes(body[:1024])):
            raise _unreadable()
    return bytes(body)


def _unreadable() -> FetchError:
    return FetchError("It is neither a page nor a PDF, so it has no text to read.", "ok")


def _read(answer: _Answer) -> tuple[str, PageContent]:
    kind = _media_type(answer.headers)
    if kind in _MAYBE_PDF or pdf.is_pdf(answer.body):
        try:
            return "", pdf.read_pdf(answer.body)
        except KinmarkError as error:
            raise FetchError(str(error), "ok") from None
    text = decode(answer.body)
    if "\0" in text[:1024]:
        raise _unreadable()
    return ("", PageContent(text=text[:LONGEST_TEXT])) if kind in _PLAIN else (text, read_html(text))


def _check_status(status: int) -> None:
    if 200 <= status < 300:
        return
    state: LinkState
    if status in (404, 410):
        state, cause = "dead", "The page is gone"
    elif status in (408, 425) or 500 <= status < 600:
        state, cause = "down", "The site is down for now"
    else:
        state, cause = "blocked", "The site turns Kinmark away, though a browser may get in"
    raise FetchError(f"{cause} (HTTP {status}).", state)


def _check_destination(asked: URL, reached: URL) -> None:
    """Where a redirect ends may work well and yet not be the page. Its text must not pass for the page's."""
    if _SIGN_IN.search(reached.pathname) and not _SIGN_IN.search(asked.pathname):
        raise FetchError("It lies behind a login; open it and save it from the browser.", "blocked")
    same_site = asked.hostname.removeprefix("www.") == reached.hostname.removeprefix("www.")
    at_front = _FRONT_PAGE.fullmatch(reached.pathname) and not (reached.search or reached.hash)
    if same_site and at_front and not _FRONT_PAGE.fullmatch(asked.pathname):
        raise FetchError("The page is gone: its address now leads to the site's front page.", "dead")
