"""Full disks, read-only folders and damaged files: a clear message, and nothing lost."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from companion.errors import KinmarkError
from companion.library.core import DATABASE, Library
from tests.support.pages import add, analyse

posix_only = pytest.mark.skipif(os.name != "posix", reason="it sets POSIX limits and permissions")


def urls(product):
    return [
        json.loads(line)["url"] for line in product.run("export", "--format", "jsonl").stdout.splitlines()
    ]


def scribble(path, start=4096):
    """Overwrite all but the file's beginning."""
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xa5" * (len(data) - start))


def test_a_save_onto_a_full_disk_is_refused_and_works_once_there_is_room(client, library):
    add(library, "kept")
    page = {"url": "https://a.example/", "text": "Owls. " * 50_000}
    library.db.execute("pragma max_page_count = 1")
    answer = client.post("/api/v1/bookmarks", json=page)
    assert (answer.status_code, "disk is full" in answer.json["error"]) == (409, True)
    assert client.post("/api/v1/bookmarks/list", json={}).json["total"] == 1
    library.db.execute("pragma max_page_count = 1000000")
    assert client.post("/api/v1/bookmarks", json=page).status_code == 200


@posix_only
def test_an_import_that_fills_the_disk(product, tmp_path):
    import resource

    product.run("add", "https://kept.example/")
    (tmp_path / "big.jsonl").write_text(json.dumps({"url": "https://a.example/", "text": "Owls. " * 500_000}))
    done = product.run(
        "import",
        tmp_path / "big.jsonl",
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)),
    )
    assert (done.returncode, "full" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert urls(product) == ["https://kept.example/"]


@posix_only
def test_a_read_only_folder():
    with tempfile.TemporaryDirectory() as folder:
        home, user = Path(folder), os.geteuid()
        Library(home).close()
        before = (home / DATABASE).read_bytes()
        home.chmod(0o555)
        # Permissions do not bind root.
        os.seteuid(user or 65534)
        try:
            with pytest.raises(KinmarkError, match="read-only"):
                Library(home)
        finally:
            os.seteuid(user)
            home.chmod(0o700)
        assert (home / DATABASE).read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [scribble, lambda path: scribble(path, 0), lambda path: path.write_bytes(b"")],
    ids=["body", "all", "empty"],
)
def test_a_damaged_library_is_never_overwritten_and_restore_is_offered(product, damage):
    product.run("add", "https://kept.example/")
    product.run("backup")
    damage(product.home / DATABASE)
    damaged = (product.home / DATABASE).read_bytes()
    for words in ["add", "https://a.example/"], ["serve", "--no-browser"], ["backup"]:
        done = product.run(*words, check=False, timeout=60)
        assert (done.returncode, "kinmark restore" in done.stderr, done.stderr.count("\n")) == (1, True, 1)
    assert (product.home / DATABASE).read_bytes() == damaged
    product.run("restore")
    assert urls(product) == ["https://kept.example/"]
    assert [path.read_bytes() for path in product.home.glob(f"damaged-*/{DATABASE}")] == [damaged]


def scribble_all(folder, start):
    for path in folder.rglob("*"):
        if path.is_file():
            scribble(path, min(start, path.stat().st_size // 2))


@pytest.mark.parametrize(
    "damage",
    [shutil.rmtree, lambda folder: scribble_all(folder, 0), lambda folder: scribble_all(folder, 8192)],
    ids=["missing", "all", "body"],
)
def test_damaged_derived_data_is_rebuilt(product, models, damage):
    with Library(product.home, models) as library:
        for name in "ab":
            add(
                library,
                name,
                title="Barn owl nesting boxes",
                text="Barn owls nest in wooden boxes.",
                tags=["birds"],
            )
        analyse(library)
    damage(product.home / "derived")
    product.serve()
    assert len(product.get("search", q="owls")["results"]) == 2
    product.await_analysis()
    assert len(product.get("related", url="https://example.org/a")["results"]) == 1
    assert product.get("status")["failed"] == 0
