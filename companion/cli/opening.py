"""How a command reaches the library."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from companion import presence, settings
from companion.cli.output import as_data
from companion.errors import KinmarkError

if TYPE_CHECKING:
    from companion.library.core import Library


@contextmanager
def open_library() -> Iterator["Library"]:
    """If the command changes it, a running companion is told, so that it analyses the change."""
    from companion.library.core import Library
    from companion.library.daily import attempt, tidy_daily
    from companion.library.recovery import dropping_damage

    with Library(settings.home()) as library:
        attempt(tidy_daily, library)
        try:
            with dropping_damage(library):
                yield library
        finally:
            if library.db.conn.total_changes:
                with suppress(KinmarkError):
                    presence.ask(library.home, "status", timeout=2)


def answer(path: str, body: object, here: Callable[["Library"], object]) -> Any:
    """Ask the running companion, which has its models loaded; without one, work it out `here`."""
    if (answered := presence.ask(settings.home(), path, body)) is not None:
        return answered
    from companion.library.recovery import recovering

    with open_library() as library:
        return as_data(recovering(library, lambda: here(library)))


def folder_path(typed: str) -> tuple[str, ...]:
    """`Work/Papers` as a path. A slash within a name is written `\\/`."""
    return tuple(name.strip().replace("\\/", "/") for name in re.split(r"(?<!\\)/", typed) if name.strip())


def typed_path(folder: Iterable[str]) -> str:
    """A folder as `folder_path` takes it."""
    return "/".join(name.replace("/", "\\/") for name in folder)
