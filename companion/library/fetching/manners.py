"""Keeps fetching polite: one request at a time to a host, a pause after each, and longer when it asks."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz

from companion.library.fetching.results import BusyError

LONGEST_BREAK = 7 * 86_400


@dataclass
class Manners:
    pause: float = 0
    patience: float = 0
    """The longest that it waits for a host. One that asks for more is left for another time."""
    breaks: dict[str, float] = field(default_factory=dict)
    """For each host that has asked for a break, when it ends."""
    _ready: dict[str, float] = field(default_factory=dict)
    _locks: dict[str, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))

    def has_time_for(self, host: str) -> bool:
        return self.breaks.get(host, 0) - time.time() <= self.patience

    async def wait_for(self, host: str) -> None:
        if not self.has_time_for(host):
            raise BusyError(host)
        await asyncio.sleep(max(self.breaks.get(host, 0), self._ready.get(host, 0)) - time.time())

    @asynccontextmanager
    async def turn(self, host: str) -> AsyncIterator[None]:
        async with self._locks[host]:
            await self.wait_for(host)
            yield
            self._ready[host] = time.time() + self.pause

    def take_break(self, host: str, retry_after: str) -> None:
        """The header holds seconds or a date. Without either, the break is one that can be waited out."""
        now = time.time()
        if retry_after.isascii() and retry_after.isdecimal():
            end = now + float(retry_after)
        elif (date := parsedate_tz(retry_after)) and date[0] < 10_000:
            end = mktime_tz(date)
        else:
            end = now + self.patience / 2
        self.breaks[host] = min(end, now + LONGEST_BREAK)
