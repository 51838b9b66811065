"""The worker process. A line on its input wakes it; it exits when that input closes or it is long idle."""

import logging
import sys
import threading
from pathlib import Path

from companion.library import children
from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.failures import describe
from companion.library.models import Models
from store import changes


def work(home: Path, models: Path, idle_seconds: float) -> None:
    woken = threading.Event()
    # The queue is durable, so there is nothing to wind down when the parent goes.
    children.follow_parent(lambda _: woken.set())
    with Library(home, Models(models)) as library:
        changes.write_without_waiting(library.db)
        while True:
            with library.lock("analysis"):
                queue.drain(library)
            if not woken.wait(idle_seconds):
                return
            woken.clear()


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    if sys.argv[4] != queue.code_version():
        sys.exit("Kinmark has been upgraded; restart the companion, and analysis goes on.")
    try:
        work(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))
    except Exception as error:
        if message := describe(error):
            sys.exit(f"Analysis stopped. {message}")
        raise
