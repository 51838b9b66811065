"""How the library stands."""

from dataclasses import dataclass

from companion import __version__
from companion.library.analysis.queue import count_pending
from companion.library.core import Library
from companion.library.jobs import Job
from companion.library.models import MODELS
from store import changes, listing
from store.derived import progress
from store.listing import State


@dataclass(frozen=True)
class ModelStatus:
    title: str
    ready: bool
    advice: str | None


@dataclass(frozen=True)
class Status:
    version: str
    home: str
    pending: int
    """Pages that await analysis."""
    failed: int
    """Pages that analysis gave up on. They can still be found by their words."""
    revision: int
    """Grows with every change to a bookmark, so a client can tell when to look again."""
    counts: dict[State, int]
    models: dict[str, ModelStatus]
    jobs: list[Job]


class _Counts:
    """Counting reads every row, so it is done once for each revision, however often it is asked for."""

    def __init__(self, library: Library) -> None:
        self.latest: tuple[int, dict[State, int]] = (-1, {})


def status(library: Library) -> Status:
    revision, counts = changes.revision(library.db), library.cached(_Counts)
    if counts.latest[0] != revision:
        counts.latest = revision, listing.state_counts(library.db)
    missing = library.models.missing()
    return Status(
        version=__version__,
        home=str(library.home),
        pending=count_pending(library),
        failed=progress.count_failures(library.derived),
        revision=revision,
        counts=counts.latest[1],
        models={
            name: ModelStatus(model.title, name not in missing, library.models.advice(name))
            for name, model in MODELS.items()
        },
        jobs=library.jobs.all(),
    )
