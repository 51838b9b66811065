"""Lends each thread its own connections to a library's two files."""

import threading
from dataclasses import dataclass
from pathlib import Path

from store.database import Database


@dataclass
class Connections:
    db: Database | None = None
    derived: Database | None = None
    derived_folder: Path | None = None


class Pool:
    """The connections that came back last go out first, since their caches are the warmest."""

    def __init__(self) -> None:
        self._lent: dict[threading.Thread, Connections] = {}
        self._spare: list[Connections] = []
        self._lock = threading.Lock()

    def mine(self) -> Connections:
        thread = threading.current_thread()
        if thread not in self._lent:
            with self._lock:
                # Jobs come and go with their threads, and do not give theirs back.
                self._spare += [self._lent.pop(ended) for ended in list(self._lent) if not ended.is_alive()]
                self._lent[thread] = self._spare.pop() if self._spare else Connections()
        return self._lent[thread]

    def give_back(self) -> None:
        with self._lock:
            if returned := self._lent.pop(threading.current_thread(), None):
                self._spare.append(returned)

    def close(self) -> None:
        with self._lock:
            for each in [*self._lent.values(), *self._spare]:
                for db in filter(None, (each.db, each.derived)):
                    db.close()
            self._lent, self._spare = {}, []
