import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from companion.cli.bookmarks import STATES
from companion.cli.main import kinmark
from store.listing import State

URL = "https://a.example/owls"
MANUAL = Path(__file__).parents[2] / "docs" / "command-line.md"


def test_a_page_is_added_edited_listed_removed_and_brought_back(cli):
    cli("add", "a.example/owls", "--title", "Owls", "-t", "birds, night", "-f", r"Nature/In\/Out")
    cli("edit", URL, "--untag", "NIGHT", "--notes", "Mine")
    cli("tags", "--rename", "birds", "Birds")
    cli("folders", "--move", "Nature", "Life/Nature")
    page = json.loads(cli("show", URL, "--json").stdout)["bookmark"]
    assert (page["tags"], page["notes"], page["folders"]) == (
        ["Birds"],
        "Mine",
        [["Life", "Nature", "In/Out"]],
    )
    assert "Owls" in cli("list", "-t", "birds", "-f", "Life").stdout
    cli("remove", URL)
    assert "0 of 0 pages" in cli("list").stdout
    assert "Undone: Move to the trash" in cli("undo").stdout
    assert json.loads(cli("status", "--json").stdout)["counts"]["all"] == 1


@pytest.mark.parametrize(
    "words",
    [("show", URL), ("add", "no address"), ("undo",), ("restore",), ("open",), ("add", f"{URL}/caf\udce9")],
)
def test_a_failure_is_one_sentence(cli, words):
    done = cli(*words)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)


@pytest.mark.parametrize(
    "words", [("list",), ("show", URL), ("search", "owls"), ("tags",), ("list", "--json")]
)
def test_users_text_cannot_drive_the_terminal(cli, words):
    tricks = "owls \x1b[2J \x9b2J \u202e [bold]x[/]"
    cli("add", URL, "--title", tricks, "--notes", tricks, "-t", tricks)
    shown = cli(*words).stdout
    assert "[bold]x[/]" in shown
    assert not set(shown) & set("\x1b\x9b\u202e")


def test_a_page_at_another_anchor_is_not_changed_in_its_place(cli):
    cli("add", f"{URL}#v1")
    for words in ["remove"], ["edit", "--notes", "New"]:
        assert f"though {URL}#v1 is" in cli(*words, f"{URL}#v2").stderr
    assert "nothing to undo" in cli("undo").stderr


def test_the_extension_is_not_written_among_other_files(cli, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "manifest.json").write_text("mine")
    assert "holds other files" in cli("extension", "--out", tmp_path / "mine").stderr
    assert (tmp_path / "mine" / "manifest.json").read_text() == "mine"


def test_the_doctor_finds_each_fault_and_its_advice_mends_it(product, models):
    def faults():
        done = product.run("doctor", "--json", check=False)
        found = [each["says"] for each in json.loads(done.stdout)["findings"] if not each["ok"]]
        assert done.returncode == bool(found)
        return found

    assert ["kinmark extension" in fault for fault in faults()] == [True, True]
    product.serve()
    assert faults() == []
    product.env |= {"KINMARK_PORT": "1", "KINMARK_MODELS": str(product.home / "none")}
    assert [fault.split()[0] for fault in faults()] == ["Missing", "Missing", "The", "The"]


def test_help_loads_nothing_heavy():
    script = "import sys, companion.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "flask", "pydantic", "rich", "sqlite_utils", "httpx"} & set(loaded.split())


def test_the_companion_starts_without_its_slow_libraries():
    script = "import sys, companion.web.server; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"spacy", "sklearn", "nltk", "trafilatura", "onnxruntime", "httpx"} & set(loaded.split())


def test_the_states_on_offer_are_the_stores():
    assert get_args(State) == STATES


@pytest.mark.parametrize("name", kinmark.commands)
def test_every_command_is_in_the_manual(name):
    assert f"`kinmark {name}" in MANUAL.read_text(encoding="utf8")
