"""The worker process. A line from its parent wakes it; it exits with the parent or when it is long idle.

The queue is durable, so there is nothing to wind down.
"""

import logging
import sys
from pathlib import Path
from queue import Empty, SimpleQueue

from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.failures import describe
from companion.library.models import Models
from store import changes


def main(wakings: SimpleQueue[bytes], home: str, models: str, idle_seconds: str, version: str) -> None:
    logging.basicConfig(format="%(message)s")
    if version != queue.code_version():
        sys.exit("Kinmark has been upgraded; restart the companion, and analysis goes on.")
    try:
        with Library(Path(home), Models(Path(models))) as library:
            _work(library, wakings, float(idle_seconds))
    except Exception as error:
        if message := describe(error):
            sys.exit(f"Analysis stopped. {message}")
        raise


def _work(library: Library, wakings: SimpleQueue[bytes], idle_seconds: float) -> None:
    changes.write_without_waiting(library.db)
    while True:
        with library.lock("analysis"):
            queue.drain(library)
        try:
            wakings.get(timeout=idle_seconds)
        except Empty:
            return
        while not wakings.empty():
            wakings.get()
