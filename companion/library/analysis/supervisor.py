"""Keeps a worker process running for as long as there is something to analyse.

In a thread of the companion, parsing would hold the interpreter and make every request several times slower.
"""

import logging
import subprocess
import threading
import time

from companion.library import children
from companion.library.analysis.queue import code_version, count_pending
from companion.library.core import Library
from companion.library.failures import describe
from store import changes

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
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="supervisor", daemon=True)

    def start(self) -> None:
        self._thread.start()
        self.wake()

    def wake(self) -> None:
        """Say that there may be work. It costs nothing, so call it freely."""
        self._woken.set()

    def stop(self) -> None:
        self._stopped.set()
        self.wake()
        self._thread.join()
        if self._worker:
            children.dismiss(self._worker)

    def _run(self) -> None:
        while self._woken.wait():
            self._stopped.wait(min(SETTLING_SECONDS * (3**self._crashes - 1), LONGEST_PAUSE_SECONDS))
            self._let_burst_pass()
            if self._stopped.is_set():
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
        library = self._library
        if self._worker is None:
            # Pages that were in hand when the last companion was stopped did not stop it.
            changes.forget_attempts(library.db)
        elif self._worker.poll() is None:
            # If it is just exiting, `_await_exit` looks at the queue again.
            children.tell(self._worker)
            return
        arguments = library.home, library.models.folder, self._idle_seconds, code_version()
        self._worker = children.start("companion.library.analysis.worker", *arguments, low_priority=True)
        threading.Thread(target=self._await_exit, args=(self._worker,), daemon=True).start()

    def _await_exit(self, worker: subprocess.Popen[bytes]) -> None:
        self._crashes = min(self._crashes + 1, 10) if worker.wait() else 0
        children.dismiss(worker)
        self.wake()
