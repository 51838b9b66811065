"""An open library: its files, its models, and what is kept in memory about it."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import FileLock

from companion import settings
from companion.errors import KinmarkError
from companion.library.backups import all_backups, back_up
from companion.library.connections import Pool
from companion.library.jobs import Jobs
from companion.library.models import Models
from store import derived, meta, schema
from store.database import Database, connect
from store.errors import DamagedError, is_damage

T = TypeVar("T")
DATABASE = "library.db"
GENERATION = "generation"


class Library:
    """Any number of threads may share one, and any number of processes may open the same folder."""

    def __init__(self, home: Path, models: Models | None = None) -> None:
        self.home = home
        self.models = models or Models(settings.models_folder())
        self.on_work: Callable[[], None] = lambda: None
        """Called when something other than a request may have left pages to analyse."""
        self.jobs = Jobs(lambda: self.on_work())
        self.connections = Pool()
        self._cache: dict[object, Any] = {}
        self._cache_locks: dict[object, threading.Lock] = {}
        self._cache_folder: Path | None = None
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(home, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
            raise KinmarkError(f"The library's folder is read-only; give yourself write access to {home}.")
        try:
            with self.lock("open"):
                # A lost or emptied file must not become a new library, whose backups would oust the old.
                if not (path := home / DATABASE).exists():
                    if all_backups(home):
                        raise KinmarkError(
                            f"{path} is missing; `kinmark restore` puts back the latest backup."
                        )
                    # The folder may be one that was there already, and open to other users.
                    path.touch(mode=0o600)
                if not schema.is_library(self.db) and all_backups(home):
                    raise DamagedError
                schema.migrate(self.db, back_up=lambda db: back_up(db, home, "migration"))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def db(self) -> Database:
        """What the user gave, through this thread's own connection."""
        mine = self.connections.mine()
        if mine.db is None:
            mine.db = connect(self.home / DATABASE)
        return mine.db

    @property
    def derived_folder(self) -> Path:
        """Holds all that can be rebuilt. It is dropped by moving on to a new one, even while it is open."""
        return _derived_folder(self.home, meta.get(self.db, GENERATION) or "first")

    @property
    def derived(self) -> Database:
        """What was worked out from it. Hold on to the result for the length of a transaction."""
        mine, folder = self.connections.mine(), self.derived_folder
        if mine.derived_folder == folder and not folder.exists():
            # It was deleted under open connections, which would each go on with a file of their own.
            self.drop_derived()
            folder = self.derived_folder
        if mine.derived is None or mine.derived_folder != folder:
            if mine.derived is not None:
                mine.derived.close()
            with self.lock("open"):
                path = self._ready_derived_file()
                mine.derived, mine.derived_folder = derived.open_existing(path), path.parent
        return mine.derived

    def drop_derived(self) -> None:
        """Every process starts again from no derived data, and analysis makes it anew."""
        meta.put(self.db, GENERATION, secrets.token_hex(4))
        self.on_work()

    def cached(self, build: Callable[[Self], T]) -> T:
        """The one result of `build` that this process keeps, until the derived data is dropped."""
        if (folder := self.derived_folder) != self._cache_folder:
            self._cache, self._cache_folder = {}, folder
        cache = self._cache
        with self._cache_locks.setdefault(build, threading.Lock()):
            if build not in cache:
                cache[build] = build(self)
        kept: T = cache[build]
        return kept

    def lock(self, name: str) -> FileLock:
        """A lock among processes, which the system releases when its holder dies."""
        return FileLock(self.home / f"{name}.lock")

    def close(self) -> None:
        self.connections.close()

    def _ready_derived_file(self) -> Path:
        try:
            return derived.create(self.derived_folder)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
        self.drop_derived()
        return derived.create(self.derived_folder)


@lru_cache(maxsize=16)
def _derived_folder(home: Path, generation: str) -> Path:
    """Every query of derived data asks for it."""
    return home / "derived" / f"{derived.schema_version()}-{generation}"
