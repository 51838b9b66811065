"""Long work that runs in the background of the companion, with progress that anyone can read."""

import itertools
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from companion.errors import ConflictError, NotFoundError
from companion.library.failures import describe

FINISHED_JOBS_KEPT = 20


class Progress(Protocol):
    """How long work reports. In a job that was asked to stop, a report raises and so ends the work."""

    def __call__(self, done: int, total: int | None) -> None: ...


def quietly(done: int, total: int | None) -> None:
    """The progress report that nobody reads."""


@dataclass
class Job:
    id: int
    kind: str
    label: str
    state: Literal["running", "stopping", "stopped", "done", "failed"] = "running"
    done: int = 0
    total: int | None = None
    result: Any = None
    error: str | None = None

    @property
    def active(self) -> bool:
        return self.state in ("running", "stopping")


class _StoppedError(Exception):
    pass


class Jobs:
    def __init__(self, on_progress: Callable[[], None] = lambda: None) -> None:
        self._jobs: dict[int, Job] = {}
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._on_progress = on_progress

    def start(self, kind: str, label: str, work: Callable[[Progress], object]) -> Job:
        """Run `work` in a thread. One job of a kind runs at a time."""
        with self._lock:
            if running := next((job for job in self.all() if job.kind == kind and job.active), None):
                raise ConflictError(f"“{running.label}” is still running; wait for it to end.")
            for old in [job for job in self.all() if not job.active][:-FINISHED_JOBS_KEPT]:
                del self._jobs[old.id]
            job = Job(next(self._ids), kind, label)
            self._jobs[job.id] = job
        threading.Thread(target=self._run, args=(job, work), name=kind, daemon=True).start()
        return job

    def all(self) -> list[Job]:
        return list(self._jobs.values())

    def get(self, job_id: int) -> Job:
        if job := self._jobs.get(job_id):
            return job
        raise NotFoundError("There is no such job; the companion may have restarted since it began.")

    def stop(self, job_id: int) -> Job:
        with self._lock:
            job = self.get(job_id)
            if job.state == "running":
                job.state = "stopping"
        return job

    def _run(self, job: Job, work: Callable[[Progress], object]) -> None:
        def report(done: int, total: int | None) -> None:
            job.done, job.total = done, total
            self._on_progress()
            if job.state == "stopping":
                raise _StoppedError

        outcome: Literal["stopped", "done", "failed"] = "done"
        try:
            job.result = work(report)
        except _StoppedError:
            outcome = "stopped"
        except Exception as error:
            outcome, job.error = "failed", describe(error)
            if job.error is None:
                job.error = f"An unexpected error stopped it: {error!r}"
                logging.getLogger(__name__).exception("%s failed", job.kind)
        with self._lock:
            job.state = outcome
        self._on_progress()
