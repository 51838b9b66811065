"""Keeps a worker process running for as long as there is something to analyse.

In a thread of the companion, parsing would hold the interpreter and make every request several times slower.
"""

import contextlib
import logging
import subprocess
import sys
import threading
import time

from companion.library.analysis.priority import lower_priority
from companion.library.analysis.queue import code_version, count_pending
from companion.library.core import Library
from companion.library.failures import describe

IDLE_SECONDS = 120
LONGEST_PAUSE_SECONDS = 300
SETTLING_SECONDS = 0.05
LONGEST_BURST = 10
"""In multiples of `SETTLING_SECONDS`."""


class Supervisor:
    def __init__(self, library: Library, *, idle_seconds: float = IDLE_SECONDS) -> None:
        self._library = library
        self._idle_seconds = idle_seconds
        self._woken = threading.Event()
        self._worker: subprocess.Popen[bytes] | None = None
        self._crashes = 0
        self._stopped = False

    def start(self) -> None:
        threading.Thread(target=self._run, name="supervisor", daemon=True).start()
        self.wake()

    def wake(self) -> None:
        """Say that there may be work. It costs nothing, so call it freely."""
        self._woken.set()

    def stop(self) -> None:
        self._stopped = True
        self.wake()
        if self._worker and self._worker.stdin:
            self._worker.stdin.close()

    def _run(self) -> None:
        while self._woken.wait():
            time.sleep(min(SETTLING_SECONDS * (3**self._crashes - 1), LONGEST_PAUSE_SECONDS))
            self._let_burst_pass()
            if self._stopped:
                return
            try:
                if count_pending(self._library):
                    self._prod_worker()
            except Exception as error:
                cause = describe(error)
                logging.getLogger(__name__).error(
                    "Analysis cannot start. %s", cause or "", exc_info=not cause
                )

    def _let_burst_pass(self) -> None:
        """Saves that follow one another closely are analysed together, and not slowed by one another's."""
        for _ in range(LONGEST_BURST):
            self._woken.clear()
            if not self._woken.wait(SETTLING_SECONDS):
                return
            time.sleep(SETTLING_SECONDS)
        self._woken.clear()

    def _prod_worker(self) -> None:
        if self._worker is None or self._worker.poll() is not None:
            library = self._library
            arguments = [
                str(library.home),
                str(library.models.folder),
                str(self._idle_seconds),
                code_version(),
            ]
            self._worker = subprocess.Popen(
                [sys.executable, "-P", "-m", "companion.library.analysis.worker", *arguments],
                stdin=subprocess.PIPE,
                bufsize=0,
                # Ctrl-C is for the companion; the worker follows when its input closes. In a session of its
                # own, Linux would schedule it apart from the companion, and its low priority would not count.
                process_group=0,
                # On Windows the interpreter is the child of a launcher, and takes its priority at birth.
                creationflags=sum(
                    getattr(subprocess, flag, 0) for flag in ("CREATE_NO_WINDOW", "IDLE_PRIORITY_CLASS")
                ),
            )
            # From here and not by the worker itself, whose imports alone take a second.
            lower_priority(self._worker.pid)
            threading.Thread(target=self._await_exit, args=(self._worker,), daemon=True).start()
        elif self._worker.stdin:
            # If it is just exiting, `_await_exit` looks at the queue again.
            with contextlib.suppress(OSError, ValueError):
                self._worker.stdin.write(b"\n")

    def _await_exit(self, worker: subprocess.Popen[bytes]) -> None:
        self._crashes = min(self._crashes + 1, 10) if worker.wait() else 0
        if worker.stdin:
            worker.stdin.close()
        self.wake()
