"""Fetches pages from the web, which the companion does only when the user asks."""

from collections.abc import Iterable

from companion.library.fetching.results import FetchedPage, FetchError
from companion.methods.addresses import complete

__all__ = ["FetchError", "FetchedPage", "fetch_page"]


def fetch_page(url: str, *, allow_hosts: Iterable[str] = ()) -> FetchedPage:
    """One page, now; nothing is stored. Raises `FetchError`, and so too for a private host not named."""
    import asyncio

    from companion.library.fetching import client
    from companion.library.fetching.manners import Manners

    async def fetch() -> FetchedPage:
        async with client.Client(allow_hosts, Manners(patience=2)) as web:
            return await asyncio.wait_for(web.fetch(complete(url)), client.REQUEST_SECONDS)

    try:
        return asyncio.run(fetch())
    except TimeoutError:
        raise FetchError("The site took too long to answer.", "down") from None
