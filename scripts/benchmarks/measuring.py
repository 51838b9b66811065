"""Clocks and gauges for work that other processes do."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Self

import numpy as np
import psutil

MEGABYTE = 2**20


def time_each(call: Callable[[Any], object], inputs: Iterable[Any]) -> list[float]:
    """Milliseconds for each input."""
    taken = []
    for given in inputs:
        began = time.perf_counter()
        call(given)
        taken.append(1000 * (time.perf_counter() - began))
    return taken


def percentile(values: list[float], share: int) -> float:
    return float(np.percentile(values, share))


def children_megabytes() -> float:
    """What every process that this one started holds in memory now."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total / MEGABYTE


class PeakMemory:
    """The most that `children_megabytes` reaches within the block."""

    def __init__(self, *, every_seconds: float) -> None:
        self.megabytes = 0.0
        self._every_seconds = every_seconds

    def __enter__(self) -> Self:
        self._over = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()

    def _watch(self) -> None:
        while not self._over.wait(self._every_seconds):
            self.megabytes = max(self.megabytes, children_megabytes())
