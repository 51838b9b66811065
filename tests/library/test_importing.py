import json
import threading

import pytest

from companion.errors import KinmarkError
from companion.library import history, importing
from companion.library.editing import BulkEdit, edit_pages
from companion.library.importing import import_file
from store import bookmarks, changes
from tests.support.exports import netscape
from tests.support.pages import add
from tests.support.shared import SHARED, needs_shared

FILE = netscape(
    """<DT><A HREF="https://example.org/new" TAGS="a">New</A>
    <DT><A HREF="https://example.org/old" TAGS="b">Theirs</A><DD>Their note
    <DT><A HREF="https://example.org/same">Same</A>
    <DT><A HREF="https://example.org/binned">Binned</A>
    <DT><A HREF="http://example.org/new/" TAGS="c">Again</A>
    <DT><A HREF="javascript:alert(1)">Bookmarklet</A>
    <DT><A HREF="place:sort=8">Most visited</A>
    <DT><A HREF="http://">Broken</A>"""
).encode()


@pytest.fixture
def library(bare_library, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_PAGES", 2)
    add(bare_library, "old", title="Mine", notes="My note", tags=["mine"])
    add(bare_library, "same", title="Same")
    edit_pages(bare_library, [add(bare_library, "binned").id], BulkEdit(trashed=True))
    return bare_library


def everything(library):
    return list(bookmarks.every(library.db, with_text=True, with_trash=True))


def counts(report):
    return report.added, report.merged, report.unchanged, report.skipped, report.textless


def test_the_report_says_what_became_of_each_entry(library):
    report = import_file(library, "b.html", FILE)
    assert counts(report) == (2, 2, 1, 3, 1)
    assert [remark.examples for remark in report.reasons] == [
        ["https://example.org/binned"],
        ["place:sort=8 Most visited"],
        ["http:// Broken"],
    ]
    old, _, binned, new, bookmarklet = everything(library)
    assert (old.title, old.notes, old.tags) == ("Mine", "My note\nTheir note", ["mine", "b"])
    assert (new.tags, new.added, bool(binned.trashed), bookmarklet.title) == (
        ["a", "c"],
        None,
        True,
        "Bookmarklet",
    )


def test_a_dry_run_says_the_same_and_changes_nothing(library):
    written = library.db.conn.total_changes
    rehearsed = import_file(library, "b.html", FILE, dry_run=True)
    assert (library.db.conn.total_changes, rehearsed.action) == (written, None)
    assert counts(rehearsed) == counts(import_file(library, "b.html", FILE))


def test_importing_twice_changes_nothing(library):
    import_file(library, "b.html", FILE)
    revision = changes.revision(library.db)
    again = import_file(library, "b.html", FILE)
    assert (again.added, again.merged, again.action, changes.revision(library.db)) == (0, 0, None, revision)


def test_an_import_is_undone_as_one_action(library):
    before = everything(library)
    history.undo(library, import_file(library, "b.html", FILE).action)
    assert everything(library) == before


def test_an_interrupted_import_is_finished_by_running_it_again(library):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        import_file(library, "b.html", FILE, progress=interrupt)
    assert len(everything(library)) == 4
    assert counts(import_file(library, "b.html", FILE))[:3] == (1, 1, 3)


def test_others_can_write_between_batches(library):
    def save_meanwhile(done, total):
        saver = threading.Thread(target=add, args=(library, f"meanwhile/{done}"))
        saver.start()
        saver.join(5)
        assert not saver.is_alive()

    import_file(library, "b.html", FILE, progress=save_meanwhile)
    assert sum("meanwhile" in page.url for page in everything(library)) >= 3


def test_statements_do_not_grow_with_each_bookmark(bare_library):
    lines = "".join(json.dumps({"url": f"https://example.org/{n}"}) + "\n" for n in range(500))
    statements = []
    bare_library.db.conn.set_trace_callback(statements.append)
    import_file(bare_library, "b.jsonl", lines.encode())
    assert 0 < sum(sql.startswith(("select", "begin")) for sql in statements) < 20


def test_a_file_with_nothing_to_keep_is_an_error_that_names_it(library):
    with pytest.raises(KinmarkError, match=r"Cannot import b\.jsonl: .*limit of 100 levels"):
        import_file(
            library, "b.jsonl", json.dumps({"url": "https://a.example", "folders": [["F"] * 101]}).encode()
        )


def test_an_entry_past_a_limit_or_with_a_bad_call_spoils_no_other(library):
    entries = [
        {"url": "https://a.example/", "tags": [str(n) for n in range(1001)]},
        {"url": "https://b.exa\tmple/", "call": 3},
    ]
    report = import_file(library, "b.jsonl", "\n".join(map(json.dumps, entries)).encode())
    assert "1,000 tags" in report.reasons[0].reason
    assert "tracked call" in report.warnings[0].reason
    assert everything(library)[-1].url == "https://b.example/"


@needs_shared
def test_real_exports_give_all_their_web_pages(bare_library):
    folder = SHARED / "data" / "exports"
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        report = import_file(bare_library, name, (folder / name).read_bytes())
        assert sum(page.url.startswith("http") for page in everything(bare_library)) == expected["count"], (
            name
        )
        history.undo(bare_library, report.action)
