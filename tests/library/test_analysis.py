import errno
import os
import threading
from dataclasses import replace

import psutil
import pytest

from companion.library import children
from companion.library.analysis import queue
from companion.library.analysis.analyser import Analyser
from companion.library.analysis.supervisor import Supervisor
from companion.library.editing import BulkEdit, Edit, edit_page, edit_pages
from companion.library.models import embedder
from store import changes
from store.derived import progress
from tests.support.pages import add
from tests.support.product import wait_until


@pytest.fixture
def library(bare_library):
    return bare_library


class Recorder:
    def __init__(self, on_page=lambda page: None, **options):
        self.seen, self.forgotten = [], []

        def analyse(library, pages):
            for page in pages:
                on_page(page)
            self.seen += [page.title for page in pages]

        self.analyser = Analyser(
            name="test",
            version=1,
            reads=lambda page: page.title,
            analyse=analyse,
            forget=lambda library, ids: self.forgotten.extend(ids),
            **options,
        )

    def drain(self, library):
        self.seen = []
        queue.drain(library, analysers=[self.analyser])
        return self.seen


def test_the_newest_save_comes_first(library):
    for name in "abc":
        add(library, name, title=name)
    assert Recorder().drain(library) == ["c", "b", "a"]
    assert changes.count_pending(library.db) == 0


def test_only_what_an_analyser_reads_makes_it_run_again(library):
    page, recorder = add(library, "a", title="a"), Recorder()
    recorder.drain(library)
    edit_page(library, page.id, Edit(tags=["x"]))
    assert recorder.drain(library) == []
    edit_page(library, page.id, Edit(title="b"))
    assert recorder.drain(library) == ["b"]


def test_a_trashed_page_is_forgotten_and_analysed_again_when_restored(library):
    page, recorder = add(library, "a", title="a"), Recorder()
    recorder.drain(library)
    edit_pages(library, [page.id], BulkEdit(trashed=True))
    assert (recorder.drain(library), recorder.forgotten) == ([], [page.id])
    edit_pages(library, [page.id], BulkEdit(trashed=False))
    assert recorder.drain(library) == ["a"]


def test_a_new_method_a_new_model_or_dropped_data_has_all_analysed_again(library):
    add(library, "a", title="a")
    recorder = Recorder(models=("embedder",))
    recorder.drain(library)
    assert recorder.drain(library) == []
    recorder.analyser = replace(recorder.analyser, version=2)
    assert recorder.drain(library) == ["a"]
    (library.models.folder / embedder.NAME).mkdir(parents=True)
    assert recorder.drain(library) == ["a"]
    library.drop_derived()
    assert recorder.drain(library) == ["a"]
    assert list((library.home / "derived").iterdir()) == [library.derived_folder]


@pytest.mark.parametrize("noticed", [True, False], ids=["a companion notices", "alone"])
@pytest.mark.parametrize("event", ["a model arrives", "the derived data is dropped"])
def test_what_happens_during_a_batch_reaches_that_batch_too(library, event, noticed):
    def happen():
        if event == "a model arrives":
            (library.models.folder / embedder.NAME).mkdir(parents=True)
        else:
            library.drop_derived()
        if noticed:
            queue.count_pending(library, [recorder.analyser])

    add(library, "a", title="a")
    events = [happen]
    recorder = Recorder(settle=lambda _: events and events.pop()(), models=("embedder",))
    assert recorder.drain(library) == ["a", "a"]


def test_a_model_that_arrives_between_two_batches_reaches_the_earlier_ones(library):
    def arrive(done, total):
        (library.models.folder / embedder.NAME).mkdir(parents=True, exist_ok=True)

    add(library, "a", title="a")
    recorder = Recorder(models=("embedder",))
    recorder.drain(library)
    add(library, "b", title="b")
    queue.drain(library, arrive, [recorder.analyser])
    assert sorted(recorder.seen) == ["a", "a", "b"]


def test_pages_that_met_a_damaged_model_are_analysed_again_when_it_is_replaced(library):
    folder = library.models.folder / embedder.NAME
    folder.mkdir(parents=True)
    add(library, "a", title="a")
    recorder = Recorder(lambda _: library.models.embedder(), models=("embedder",))
    recorder.drain(library)
    folder.mkdir()
    assert "a" in recorder.drain(library)


def test_one_failing_page_does_not_stop_the_queue(library):
    for title in "1", "0", "2":
        add(library, title, title=title)
    assert Recorder(lambda page: 1 / int(page.title)).drain(library) == ["2", "1"]
    assert (changes.count_pending(library.db), progress.count_failures(library.derived)) == (0, 1)


def test_a_page_that_kills_the_worker_is_given_up_on(library):
    def die(page):
        if page.title == "fatal":
            raise SystemExit

    for title in "a", "fatal", "b":
        add(library, title, title=title)
    recorder, analysed = Recorder(die), []
    for _ in range(queue.MAX_ATTEMPTS):
        with pytest.raises(SystemExit):
            recorder.drain(library)
        analysed += recorder.seen
    assert analysed + recorder.drain(library) == ["b", "a"]
    assert progress.count_failures(library.derived) == 1


def test_a_full_disk_is_not_held_against_any_page(library):
    def fail(page):
        raise OSError(errno.ENOSPC, "No space left on device")

    add(library, "a", title="a")
    for _ in range(queue.MAX_ATTEMPTS + 1):
        with pytest.raises(OSError, match="No space"):
            Recorder(fail).drain(library)
    assert Recorder().drain(library) == ["a"]


def test_older_code_does_not_ask_for_analysis_again(library):
    add(library, "a", title="a")
    older, newer = Recorder(), Recorder()
    newer.analyser = replace(newer.analyser, version=2)
    newer.drain(library)
    assert queue.count_pending(library, [older.analyser]) == 0


def test_a_page_that_changes_while_it_is_analysed_is_analysed_again(library):
    page = add(library, "a", title="old")
    assert Recorder(lambda _: edit_page(library, page.id, Edit(title="new"))).drain(library) == ["old", "new"]


def test_nothing_pending_means_that_the_library_has_settled(library):
    add(library, "a")
    pending = []
    Recorder(settle=lambda library: pending.append(changes.count_pending(library.db))).drain(library)
    assert pending == [1]


def test_index_waits_for_whoever_holds_the_lease(library):
    add(library, "a", title="Barn owls")
    reports = []
    indexing = threading.Thread(target=queue.finish, args=(library, lambda *report: reports.append(report)))
    with library.lock("analysis"):
        indexing.start()
        wait_until(lambda: len(reports) > 1)
        assert queue.count_pending(library) == 1
    indexing.join()
    assert queue.count_pending(library) == 0


def workers(parent, home):
    found = []
    for child in parent.children():
        try:
            found += [child] * (str(home) in child.cmdline())
        except psutil.Error:
            continue
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_worker_runs_at_low_priority_exits_when_idle_and_comes_back(library):
    supervisor, me = Supervisor(library, idle_seconds=0.5), psutil.Process()
    supervisor.start()
    for name in "ab":
        # Without the lease it cannot finish, and so cannot be gone before it is looked at.
        with library.lock("analysis"):
            add(library, name, title="Barn owls")
            supervisor.wake()
            (worker,) = wait_until(lambda: workers(me, library.home))
            wait_until(lambda worker=worker: worker.nice() >= children.LOW_PRIORITY)
        # It gives way to every other test that is running.
        wait_until(lambda: queue.count_pending(library) == 0 and not workers(me, library.home), 600)
    supervisor.stop()


def test_stopping_the_companion_is_not_held_against_the_pages_in_hand(library):
    add(library, "a", title="a")
    for _ in range(queue.MAX_ATTEMPTS):
        changes.begin(library.db, changes.pending(library.db, 1))
    supervisor = Supervisor(library)
    with library.lock("analysis"):
        supervisor.start()
        wait_until(lambda: workers(psutil.Process(), library.home))
        supervisor.stop()
        assert Recorder().drain(library) == ["a"]


def test_the_worker_has_gone_once_it_is_stopped_though_it_was_still_starting(library):
    add(library, "a", title="a")
    supervisor = Supervisor(library)
    supervisor.start()
    (worker,) = wait_until(lambda: workers(psutil.Process(), library.home))
    supervisor.stop()
    assert not worker.is_running()


def test_a_child_that_loses_its_parent_amid_its_imports_goes_no_further(tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text("import time; time.sleep(120); raise SystemExit(1)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    child = children.start("slow_to_import")
    child.stdin.close()
    assert child.wait() == 0


def test_the_worker_exits_with_its_parent(product):
    product.serve().post("bookmarks", url="https://a.example/", title="Barn owls")
    (worker,) = wait_until(lambda: workers(psutil.Process(product.server.pid), product.home))
    product.stop()
    wait_until(lambda: has_ended(worker), 600)
