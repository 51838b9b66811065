"""What the companion does unasked: it gets ready at the start, and tidies once a day."""

import threading
import time
from collections.abc import Callable

from companion.errors import KinmarkError
from companion.library import index, keywords, tagging
from companion.library.core import Library
from companion.library.daily import attempt, tidy_daily
from companion.library.failures import describe
from companion.library.jobs import Progress
from companion.library.models import MODELS
from companion.library.organise import preview

CHECK_EVERY_SECONDS = 3600


def fetch_models(library: Library, progress_for: Callable[[str], Progress]) -> list[str]:
    """Get each model that is missing. Returns a sentence for each that could not be had."""
    problems = []
    for name in library.models.missing():
        try:
            library.models.fetch(name, progress_for(f"Getting {MODELS[name].title}"))
        except (KinmarkError, OSError) as error:
            problems.append(describe(error) or repr(error))
    return problems


def warm_up(library: Library) -> None:
    """Load what each feature's first use would wait for, the most used first."""
    for task in index.warm_up, tagging.warm_up, keywords.warm_up, preview.warm_up:
        attempt(task, library)


class Upkeep:
    """Runs on use and not on a timer: a library that nobody touches has nothing new to back up."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._checked = 0.0

    def start_if_due(self) -> None:
        if abs(time.time() - self._checked) > CHECK_EVERY_SECONDS:
            self._checked = time.time()
            threading.Thread(
                target=attempt, args=(tidy_daily, self._library), name="upkeep", daemon=True
            ).start()
