"""What is done once a day, by the companion or by a command, whichever uses the library first."""

import logging
from collections.abc import Callable

from companion.library import backups, history
from companion.library.core import Library
from companion.library.failures import describe
from companion.library.recovery import recovering


def tidy_daily(library: Library) -> None:
    if backups.back_up_daily(library.db, library.home):
        history.forget_old_actions(library)


def attempt(task: Callable[[Library], object], library: Library) -> None:
    """Run a task that nobody asked for: if it fails, that is only logged."""
    try:
        recovering(library, lambda: task(library))
    except Exception as error:
        cause = describe(error)
        logging.getLogger(__name__).error("Background work failed. %s", cause or "", exc_info=not cause)
