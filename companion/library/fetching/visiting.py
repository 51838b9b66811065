"""Visits many links: several hosts at once, and each host's links one after another."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence

from companion.formats.page import PageContent
from companion.library.fetching.client import Client
from companion.library.fetching.manners import Manners
from companion.library.fetching.results import BusyError, FetchError, UnknownHostError, Visit
from store.links import Link

AT_ONCE = 12
PAUSE_SECONDS = 1.0
PATIENCE_SECONDS = 60.0
TICK_SECONDS = 0.5


def visit_all(
    links: Sequence[Link],
    *,
    allow_hosts: Iterable[str],
    breaks: dict[str, float],
    keep: Callable[[list[Visit]], None],
    tick: Callable[[], None],
) -> None:
    """`keep` gets the visits as they end. `tick` is called even while all wait, and may raise to stop."""
    # Someone who asks for one page is waiting for the answer.
    manners = Manners(PAUSE_SECONDS, PATIENCE_SECONDS, breaks) if len(links) > 1 else Manners(0, 2, breaks)

    async def run() -> None:
        async with Client(allow_hosts, manners) as client:
            tour = _Tour(client, manners)
            work = asyncio.ensure_future(tour.visit(links))
            try:
                while not work.done():
                    await asyncio.wait([work], timeout=TICK_SECONDS)
                    keep(tour.take_visits())
                    tick()
                await work
            finally:
                work.cancel()
                await asyncio.wait([work])

    asyncio.run(run())


class _Tour:
    def __init__(self, client: Client, manners: Manners) -> None:
        self._client, self._manners = client, manners
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._visits: list[Visit] = []
        self._unknown: list[tuple[Link, UnknownHostError]] = []
        """Held back, since no site had answered yet."""

    async def visit(self, links: Sequence[Link]) -> None:
        by_host: dict[str, list[Link]] = {}
        for link in links:
            by_host.setdefault(link.host, []).append(link)
        await asyncio.gather(*map(self._visit_host, by_host.values()))
        for link, error in self._unknown:
            await self._judge_unknown(link, error)

    def take_visits(self) -> list[Visit]:
        visits, self._visits = self._visits, []
        return visits

    async def _visit_host(self, links: list[Link]) -> None:
        for link in links:
            try:
                await self._manners.wait_for(link.host)
                async with self._slots:
                    page = await self._client.fetch(link.url, read=link.wants_text)
            except UnknownHostError as error:
                if self._client.witness:
                    await self._judge_unknown(link, error)
                else:
                    self._unknown.append((link, error))
            except FetchError as error:
                self._visits.append(Visit(link, PageContent(), error, not isinstance(error, BusyError)))
            except Exception:
                # One page that a parser chokes on must not end the round, now and at every later try.
                logging.getLogger(__name__).exception("Reading a fetched page failed")
                self._visits.append(Visit(link, PageContent(), FetchError("It could not be read.", "ok")))
            else:
                self._visits.append(Visit(link, page.content))

    async def _judge_unknown(self, link: Link, error: UnknownHostError) -> None:
        """A name that is not found counts against its site only if a name known to work is still found."""
        online = await self._client.is_online()
        gone = FetchError(f"The site {error.host} no longer exists.", "dead")
        self._visits.append(Visit(link, PageContent(), gone if online and error.certain else error, online))
