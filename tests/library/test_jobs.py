import threading

import pytest

from companion.errors import ConflictError, KinmarkError
from companion.library.jobs import Jobs
from tests.support.product import wait_until


def test_a_job_reports_excludes_its_kind_and_stops_when_asked():
    jobs, go_on = Jobs(), threading.Event()

    def work(progress):
        progress(1, 3)
        go_on.wait()
        progress(2, 3)
        return "finished"

    job = jobs.start("fetch", "Fetching", work)
    wait_until(lambda: (job.done, job.total) == (1, 3))
    with pytest.raises(ConflictError, match="Fetching"):
        jobs.start("fetch", "Again", work)
    jobs.stop(job.id)
    go_on.set()
    wait_until(lambda: job.state == "stopped")
    again = jobs.start("fetch", "Again", work)
    wait_until(lambda: again.state == "done")
    assert (job.result, again.result) == (None, "finished")


def test_a_failed_job_says_why():
    def work(progress):
        raise KinmarkError("That is no export.")

    job = Jobs().start("import", "Importing", work)
    wait_until(lambda: job.state == "failed")
    assert job.error == "That is no export."
