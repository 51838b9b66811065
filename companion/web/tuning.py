"""Fits the interpreter and waitress to a server whose requests take a few milliseconds."""

import ctypes
import gc
import platform
import sys

from waitress.channel import HTTPChannel

# A request waits this long whenever another thread has the interpreter. 5 ms is the usual.
SWITCH_SECONDS = 0.0005
# With the usual few hundred, one request sets off dozens of collections.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
_M_ARENA_MAX = -8


def tune() -> None:
    """Call before any thread starts."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if platform.libc_ver()[0] == "glibc":
        # By default each thread grows a heap of its own, which costs memory and slows its first search.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


class PatientChannel(HTTPChannel):  # type: ignore[misc]  # waitress has no annotations
    """Waits for the thread that is writing an answer. Waitress spins, and can keep it off its core."""

    def handle_write(self) -> None:
        with self.outbuf_lock:
            super().handle_write()
