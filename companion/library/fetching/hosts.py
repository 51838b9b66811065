"""Decides which machines may be fetched from. A saved address must not be a way into the user's network."""

import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from ada_url import URL

from companion.errors import KinmarkError
from companion.library.fetching.results import FetchError, UnknownHostError

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Such a name exists only on its own network, so its absence here says nothing.
_LOCAL_ENDINGS = (".local", ".localhost", ".internal", ".intranet", ".corp", ".lan", ".home", ".home.arpa")
_NO_SUCH_NAME = {socket.EAI_NONAME, getattr(socket, "EAI_NODATA", socket.EAI_NONAME)}


def allowed_hosts(named: Iterable[str]) -> frozenset[str]:
    """Those that the user names, here or in KINMARK_ALLOW_HOSTS, spelt as addresses spell them."""
    names = [*named, *os.environ.get("KINMARK_ALLOW_HOSTS", "").replace(",", " ").split()]
    return frozenset(map(_host_named, names))


def resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_, address in found))


def checked_addresses(host: str, allowed: frozenset[str]) -> list[str]:
    """Connect to these and never to the name, which a second look-up could point elsewhere."""
    try:
        addresses = resolve(host.strip("[]"))
    except (OSError, UnicodeError) as error:
        certain = getattr(error, "errno", None) in _NO_SUCH_NAME and is_public_name(host)
        raise UnknownHostError(host, certain=certain) from None
    if host not in allowed and not all(is_public(ip_address(address)) for address in addresses):
        raise FetchError(
            f"{host} is on this computer or a private network, so it is fetched only if you name it, "
            "with `--allow-host` or in KINMARK_ALLOW_HOSTS.",
            None,
        )
    return addresses


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.sixtofour
        return is_public(carried) if carried else address in _GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast


def is_public_name(host: str) -> bool:
    return "." in host and not host[-1].isdigit() and not host.endswith(_LOCAL_ENDINGS)


def _host_named(name: str) -> str:
    bracketed = f"[{name}]" if name.count(":") > 1 and "[" not in name and "/" not in name else name
    try:
        return str(URL(bracketed if "://" in name else f"http://{bracketed}").hostname)
    except ValueError:
        raise KinmarkError(f"{name[:80]!r} is not the name of a host.") from None
