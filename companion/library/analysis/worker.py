"""The worker process. A line on its input wakes it; it exits when that input closes or it is long idle."""

import logging
import os
import sys
import threading
from pathlib import Path

import psutil

from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.failures import describe
from companion.library.models import Models


def work(home: Path, models: Path, idle_seconds: float) -> None:
    psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if sys.platform == "win32" else 15)
    woken = threading.Event()
    threading.Thread(target=_follow_parent, args=(woken,), daemon=True).start()
    with Library(home, Models(models)) as library:
        while True:
            with library.lock("analysis"):
                queue.drain(library)
            if not woken.wait(idle_seconds):
                return
            woken.clear()


def _follow_parent(woken: threading.Event) -> None:
    while os.read(0, 4096):
        woken.set()
    # The queue is durable, so there is nothing to wind down.
    os._exit(0)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    try:
        work(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))
    except Exception as error:
        if message := describe(error):
            sys.exit(f"Analysis stopped. {message}")
        raise
