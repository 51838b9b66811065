"""The process is killed outright, and nothing that was promised is lost."""

import contextlib
import json
import shutil
import subprocess
import sys
import threading

import httpx
import pytest

from companion.library.analysis import queue
from companion.library.core import DATABASE, Library
from companion.library.keywords import stored_keywords
from store import bookmarks, changes, schema
from store.health import is_sound
from tests.support.pages import add, analyse
from tests.support.product import wait_until

# Runs a command, and dies without any cleaning up when the named function returns for the nth time.
DYING = """
import importlib, os, sys
module, name, calls = importlib.import_module(sys.argv[1]), sys.argv[2], int(sys.argv[3])
real = getattr(module, name)
def dying(*arguments, **options):
    global calls
    result = real(*arguments, **options)
    calls -= 1
    return result if calls else os._exit(9)
setattr(module, name, dying)
from companion.cli.main import kinmark
kinmark(sys.argv[4:])
"""


def die(product, function, call, *words):
    command = [sys.executable, "-c", DYING, *function.rsplit(".", 1), str(call), *map(str, words)]
    done = subprocess.run(command, env=product.env, capture_output=True, text=True)
    assert done.returncode == 9, done.stderr


def stored(product):
    with Library(product.home) as library:
        assert is_sound(library.db)
        return list(bookmarks.every(library.db, with_text=True))


def test_during_saves(product):
    answered = []

    def save(client):
        with contextlib.suppress(httpx.TransportError):
            for number in range(2000):
                answered.append(
                    product.post("bookmarks", url=f"https://a.example/{client}/{number}", text="Kept.")
                )

    product.serve()
    clients = [threading.Thread(target=save, args=(client,)) for client in range(4)]
    for client in clients:
        client.start()
    wait_until(lambda: len(answered) > 100)
    product.stop()
    for client in clients:
        client.join()
    assert {answer["bookmark"]["url"] for answer in answered} <= {
        p.url for p in stored(product) if p.text == "Kept."
    }


def test_during_an_import(product, tmp_path):
    pages = [
        {"url": f"https://a.example/{number}", "tags": ["a", "b"], "text": "Kept."}
        for number in range(12_000)
    ]
    (tmp_path / "pages.jsonl").write_text("\n".join(map(json.dumps, pages)))
    die(product, "store.writes.put", 2, "import", tmp_path / "pages.jsonl")
    partial = stored(product)
    assert 0 < len(partial) < len(pages)
    assert {(*page.tags, page.text) for page in partial} == {("a", "b", "Kept.")}
    product.run("import", tmp_path / "pages.jsonl")
    assert sorted(page.url for page in stored(product)) == sorted(page["url"] for page in pages)


def test_during_analysis(product, library):
    pages = [add(library, str(number), title=f"Barn owl nesting box {number}") for number in range(5)]
    die(product, "store.derived.progress.record", 1, "index")
    assert queue.count_pending(library) == 5
    analyse(library)
    assert all(stored_keywords(library, [page.id for page in pages]).get(page.id) for page in pages)
    assert len(json.loads(product.run("search", "owls", "--json").stdout)["results"]) == 5


def test_during_a_split(product, library):
    for number in range(20):
        add(
            library,
            str(number),
            title=["Sourdough bread recipe", "Rust compiler errors"][number % 2],
            folders=[["F"]],
        )
    analyse(library)
    before = stored(product)
    die(product, "store.writes.put", 1, "split", "F", "--groups", 2, "--apply", "folders")
    assert stored(product) == before


def test_during_a_migration(product, tmp_path):
    product.run("add", "https://a.example/")
    scripts = shutil.copytree(schema.SCRIPTS, tmp_path / "scripts")
    (scripts / "900_fatal.sql").write_text("delete from bookmarks; select die();")
    script = f"""
import os, pathlib
from store import database, schema
db = database.connect(pathlib.Path({str(product.home / DATABASE)!r}))
db.conn.create_function("die", 0, lambda: os._exit(9))
schema.migrate(db, back_up=print, scripts=pathlib.Path({str(scripts)!r}))"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert [page.url for page in stored(product)] == ["https://a.example/"]


@pytest.mark.parametrize("function", ["store.backups.copy", "store.backups.copy_into"])
def test_during_a_restore(product, function):
    product.run("add", "https://a.example/1")
    product.run("backup")
    product.run("add", "https://a.example/2")
    die(product, function, 2, "restore")
    assert len(stored(product)) == 2
    with Library(product.home) as library:
        assert changes.revision(library.db) == 2
