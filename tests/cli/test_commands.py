import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from companion.cli.bookmarks import STATES
from companion.cli.main import kinmark
from store.listing import State
from tests.support.pages import add
from tests.support.ports import free_port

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
    assert r"Folders: Life/Nature/In\/Out" in cli("show", URL).stdout
    assert "Owls" in cli("list", "-t", "birds", "-f", "Life").stdout
    cli("remove", URL)
    assert "is in the trash" in cli("show", URL).stderr
    assert "The library is empty" in cli("list").stdout
    assert "Undone: Move to the trash" in cli("undo").stdout
    assert json.loads(cli("status", "--json").stdout)["counts"]["all"] == 1


@pytest.mark.parametrize(
    "words",
    [
        ("show", URL),
        ("add", "no address"),
        ("suggest", "no address"),
        ("undo",),
        ("undo", 9),
        ("restore",),
        ("backup", "--to", "no/such/folder.db"),
        ("open",),
        ("add", f"{URL}/caf\udce9"),
    ],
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


@pytest.mark.parametrize("words", [["list"], ["tags"], ["folders"], ["undo", "--list"], ["backup", "--list"]])
def test_an_empty_list_says_so_to_people_and_to_scripts(cli, words):
    assert cli(*words).stdout.endswith(".\n")
    assert not any(json.loads(cli(*words, "--json").stdout).values())


def test_saving_again_says_that_the_title_stays(cli):
    assert "kinmark edit" not in cli("add", URL, "--title", "Barn  owls").stdout
    assert "kinmark edit" in cli("add", URL, "--title", "Tawny owls").stdout


def test_undo_after_a_save_does_not_take_back_an_older_action(cli, library):
    add(library, URL, added="2020-01-01T00:00:00Z")
    cli("edit", URL, "--notes", "Mine")
    library.db.execute("update actions set made = '2020-01-02T00:00:00Z'")
    cli("add", f"{URL}/later")
    assert "`kinmark undo 1`" in cli("undo").stderr
    assert "Mine" in cli("show", URL).stdout
    assert "Undone" in cli("undo", 1).stdout


def test_emptying_the_trash_asks_first_and_says_how_much(cli):
    assert cli("empty-trash").stdout == "The trash is empty.\n"
    cli("add", URL)
    cli("remove", URL)
    assert "Erase 1 page for good?" in cli("empty-trash", input="n\n").stdout
    assert cli("empty-trash", "--yes").stdout == "Erased 1 page.\n"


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
    # The port that counts is the running companion's, not this shell's.
    product.env |= {"KINMARK_PORT": str(free_port()), "KINMARK_MODELS": str(product.home / "none")}
    assert [fault.split()[0] for fault in faults()] == ["Missing", "Missing"]
    (product.home / "token").write_text("another")
    assert "needs restarting" in faults()[2]
    product.stop()
    assert ["another port or token" in fault for fault in faults()] == [False, False, True, True]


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
