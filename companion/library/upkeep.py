"""What the companion does unasked: it gets ready at the start, and tidies once a day."""

import gc
import threading
import time
from collections.abc import Callable, Sequence

from companion.errors import KinmarkError
from companion.library import index, keywords, tagging
from companion.library.core import Library
from companion.library.daily import attempt, tidy_daily
from companion.library.failures import describe
from companion.library.jobs import Progress
from companion.library.models import MODELS
from companion.library.organise import preview

CHECK_EVERY_SECONDS = 3600
LULL_SECONDS = 0.3
Task = Callable[[Library], object]


def fetch_models(library: Library, progress_for: Callable[[str], Progress]) -> list[str]:
    """Get each model that is missing. Returns a sentence for each that could not be had."""
    problems = []
    for name in library.models.missing():
        try:
            library.models.fetch(name, progress_for(f"Getting {MODELS[name].title}"))
        except (KinmarkError, OSError) as error:
            problems.append(describe(error) or repr(error))
    return problems


class Upkeep:
    """Each task waits for a lull in the requests, which it would slow.

    Tidying follows use and not a timer: a library that nobody touches has nothing new to back up.
    """

    def __init__(self, library: Library) -> None:
        self._library = library
        self._checked = self._last_request = 0.0
        self._requests: set[int] = set()

    def warm_up(self) -> None:
        """Load what each feature's first use would wait for, the most used first."""
        self._start([index.warm_up, keywords.warm_up, tagging.warm_up, preview.warm_up, _freeze])

    def tidy_if_due(self) -> None:
        if abs(time.time() - self._checked) > CHECK_EVERY_SECONDS:
            self._checked = time.time()
            self._start([tidy_daily])

    def request_began(self) -> None:
        self._requests.add(threading.get_ident())

    def request_ended(self) -> None:
        self._last_request = time.monotonic()
        self._requests.discard(threading.get_ident())

    def _start(self, tasks: Sequence[Task]) -> None:
        def run() -> None:
            for task in tasks:
                while self._requests or time.monotonic() - self._last_request < LULL_SECONDS:
                    time.sleep(LULL_SECONDS)
                attempt(task, self._library)

        threading.Thread(target=run, name="upkeep", daemon=True).start()


def _freeze(library: Library) -> None:
    """What is loaded by now stays, and a full collection that walked it would stall a request."""
    gc.freeze()
