"""Decides when two addresses are the same page."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from ada_url import URL

from companion.errors import KinmarkError

_TRACKING = re.compile(
    r"(?:utm_\w+|fbclid|gclid|gclsrc|dclid|gbraid|wbraid|gad_source|msclkid|yclid|twclid|ttclid|igshid|srsltid"
    r"|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|_ga|_gl|oly_anon_id|oly_enc_id|vero_id|ref_src)(?:=|$)",
    re.IGNORECASE,
)
# An address that the URL standard would leave as it is, and that holds nothing to ignore. Most are such.
_PLAIN = re.compile(
    r"https?://((?:(?!xn--)[a-z0-9-]++\.)++(?!xn--)[a-z][a-z-]*+(?:/[\w~-][\w.~-]*+)*+)/?", re.ASCII
)
_WEB = re.compile(r"https?://(?:[^/@]*@)?(\[[^]]*]|[^/:]*)(?::(\d+))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?")
_HOST_IN_KEY = re.compile(r"//(\[[^]]*]|[^/:?#]*)")
_BARE_HOST = re.compile(r"(?:localhost|[^\s/:@.]+(?:\.[^\s/:@.]+)+)(?::\d+)?(?:[/?#]\S*)?")
_ESCAPE = re.compile(r"%[0-9a-fA-F]{2}")
_UNRESERVED = re.compile(r"[\w.~-]", re.ASCII)
# Anything else after `#` is an application's route, and so another page.
_ANCHOR = re.compile(r"[^/!=?&]+")
_ARXIV_ID = r"(\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?/\d{7})(?:v\d+)?"
_ARXIV_PAGE = re.compile(rf"//(?:[\w.]+\.)?arxiv\.org/(?:abs|pdf|html|format)/{_ARXIV_ID}(?:\.pdf)?")
_ARXIV_NAME = re.compile(rf"(?:arxiv:\s*|10\.48550/arxiv\.)?{_ARXIV_ID}")
_DOI = re.compile(r"(?:^|[/:=\s])(10\.\d{4,9}/[^\s?#&]+)")
_DOI_VIEW = re.compile(
    r"(?:/(?:abstract|full|fulltext(?:\.html)?|e?pdf|meta|html)|\.(?:pdf|full|abstract))+$"
)
_PREPRINT_VERSION = re.compile(r"(?<=\d)v\d+$")


class Address(NamedTuple):
    key: str
    """Equal for two addresses exactly when they are the same page."""
    host: str
    """In ASCII and lower case; empty for an address that is not on the web."""


def identify(url: str) -> Address:
    key = key_of(url)
    return Address(key, host_in(key))


def key_of(url: str) -> str:
    """Ignores host case, a default port, http against https, a trailing slash, tracking and `#:~:text=`."""
    if plain := _PLAIN.fullmatch(url):
        return f"//{plain[1]}"
    try:
        standard = URL(url).href
    except ValueError:
        raise KinmarkError(f"{url[:80]!r} is not a valid address.") from None
    web = _WEB.fullmatch(standard)
    if not web:
        return standard
    host, port, path, query, fragment = (part or "" for part in web.groups())
    query = "&".join(pair for pair in query.split("&") if pair and not _TRACKING.match(pair))
    fragment = fragment.partition(":~:")[0]
    rest = path.rstrip("/") + (query and f"?{query}") + (fragment and f"#{fragment}")
    return f"//{host}{port and f':{port}'}{_ESCAPE.sub(_standard_escape, rest)}"


def host_in(key: str) -> str:
    return host[1] if (host := _HOST_IN_KEY.match(key)) else ""


def complete(typed: str) -> str:
    """An address as people type it: `example.org/page` gains its scheme."""
    typed = typed.strip()
    return f"https://{typed}" if "://" not in typed[:9] and _BARE_HOST.fullmatch(typed) else typed


def readable(key: str) -> str:
    """The part of an address that holds words. A bookmarklet's code is not such a part."""
    return unquote(key).removeprefix("//www.") if key.startswith(("//", "file:")) else ""


def without_anchor(key: str) -> str:
    """The key of the whole page, where a key points to a place within one."""
    page, _, fragment = key.partition("#")
    return page if fragment and key.startswith("//") and _ANCHOR.fullmatch(fragment) else key


def paper_at(key: str) -> str | None:
    """The paper that an address shows, as `arxiv:…` or `doi:…`."""
    if "arxiv" not in key and "10." not in key:
        return None
    page = unquote(key.partition("#")[0]).lower()
    if arxiv := _ARXIV_PAGE.fullmatch(page.partition("?")[0]):
        return f"arxiv:{arxiv[1]}"
    # A DOI in a search engine's query names what was sought, not what the page is.
    path, _, query = page.partition("?")
    named = re.search(r"(?:^|&)(?:id|doi)=([^&]+)", query)
    doi = _DOI.search(path) or (named and _DOI.search(named[1]))
    return paper_named(_DOI_VIEW.sub("", doi[1])) if doi else None


def paper_named(citation: str) -> str | None:
    """The paper that an arXiv id or a DOI names, in any of their usual spellings."""
    citation = citation.strip().lower()
    doi = _DOI.search(citation)
    if arxiv := _ARXIV_NAME.fullmatch(doi[1] if doi else citation):
        return f"arxiv:{arxiv[1]}"
    if doi and doi[1].startswith("10.1101/"):
        return f"doi:{_PREPRINT_VERSION.sub('', doi[1])}"
    return f"doi:{doi[1]}" if doi else None


def _standard_escape(escape: re.Match[str]) -> str:
    character = chr(int(escape[0][1:], 16))
    return character if _UNRESERVED.match(character) else escape[0].upper()
