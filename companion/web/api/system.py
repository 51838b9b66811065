"""The companion itself: its status, its background jobs and its backups."""

from flask import request

from companion.library import backups
from companion.library.backups import Backup
from companion.library.jobs import Job
from companion.library.status import Status, status
from companion.web.endpoints import Api, Model, library
from companion.web.site import sign_in_link

api = Api("system")


class Link(Model):
    url: str


class Backups(Model):
    backups: list[Backup]


@api.operation("GET", "status")
def get_status() -> Status:
    """The version, counts, models and background work."""
    return status(library())


@api.operation("GET", "jobs/<id:job_id>")
def get_job(job_id: int) -> Job:
    """How far a background job has got, and its result once it is done."""
    return library().jobs.get(job_id)


@api.operation("POST", "jobs/<id:job_id>/stop")
def stop_job(job_id: int) -> Job:
    """Ask a job to stop. What it has done so far is kept."""
    return library().jobs.stop(job_id)


@api.operation("GET", "backups")
def list_backups() -> Backups:
    """The backups in the library's folder, newest first."""
    return Backups(backups=backups.all_backups(library().home))


@api.operation("POST", "backups")
def make_backup() -> Backups:
    """Make a backup now."""
    backups.back_up(library().db, library().home, "manual")
    return list_backups()


@api.operation("POST", "sign-in-links")
def make_sign_in_link() -> Link:
    """A link that opens the library page signed in, once."""
    return Link(url=sign_in_link(int(request.environ["SERVER_PORT"])))
