import json

import pytest

from tests.support.pages import add, analyse

BARN = "The old red barn near the quiet river collapsed. Cows left. Cows returned. Cows slept."


def test_keywords_of_standard_input(cli):
    assert cli("keywords", "-", "--method", "modifiers", input=BARN).stdout == "barn\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("content", [BARN, f"\r\n<html><body><p>{BARN}</p></body></html>"])
def test_keywords_of_a_file_however_it_was_saved(cli, tmp_path, content, encoding):
    (tmp_path / "page").write_bytes(content.encode(encoding))
    assert set(cli("keywords", tmp_path / "page").stdout.splitlines()) == {
        "old red barn",
        "quiet river",
        "Cows",
    }


@pytest.mark.parametrize(
    ("content", "cause"), [(b" \n", "no text"), (b"\x89PNG\0\0\0\rIHDR\0", "not a web page")]
)
def test_a_file_with_no_text_is_refused(cli, tmp_path, content, cause):
    (tmp_path / "page").write_bytes(content)
    refused = cli("keywords", tmp_path / "page")
    assert (refused.exit_code, cause in refused.stderr) == (1, True)


def test_keywords_of_a_saved_page(cli, library):
    add(library, "barn", text=BARN)
    assert "quiet river" in json.loads(cli("keywords", "example.org/barn", "--json").stdout)["keywords"]
    assert "not in the library" in cli("keywords", "example.org/other").stderr


def test_similar_says_what_to_try_when_nothing_is(cli, library):
    page = add(library, "barn", text=BARN)
    analyse(library)
    assert "`kinmark related`" in cli("similar", page.url).stdout
    assert page.url in cli("similar", "-", input=BARN).stdout
