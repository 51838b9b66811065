"""Derived data that is found damaged is dropped, and analysis makes it anew."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from companion.errors import ConflictError
from companion.library.core import Library
from store.errors import is_damage
from store.health import is_sound

T = TypeVar("T")


class DerivedDroppedError(ConflictError):
    def __init__(self) -> None:
        super().__init__("The search index was damaged and is being rebuilt; try again.")


@contextmanager
def dropping_damage(library: Library) -> Iterator[None]:
    """Damage to the library's own file passes through, and that file is never written to."""
    folder = library.derived_folder
    try:
        yield
    except sqlite3.DatabaseError as error:
        if not is_damage(error) or not is_sound(library.db):
            raise
        with library.lock("open"):
            # Another thread may have met the same damage first.
            if library.derived_folder == folder:
                library.drop_derived()
        raise DerivedDroppedError from error


def recovering(library: Library, work: Callable[[], T]) -> T:
    """The result of `work`, which is run again if damaged derived data stopped it."""
    try:
        with dropping_damage(library):
            return work()
    except DerivedDroppedError:
        return work()
