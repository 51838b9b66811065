import threading
from pathlib import Path

import psutil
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


def test_finished_jobs_leave_no_files_open(bare_library):
    def count(progress):
        assert bare_library.db["bookmarks"].count == 0
        return threading.current_thread()

    def open_files_after_a_job():
        job = bare_library.jobs.start("count", "Counting", count)
        wait_until(lambda: job.result).join()
        return sum(bare_library.home in Path(file.path).parents for file in psutil.Process().open_files())

    first, *_, last = [open_files_after_a_job() for _ in range(5)]
    assert 0 < first == last
