"""The live LSI index."""

import random
from typing import get_args

import pytest

from companion.library import editing, index
from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.editing import BulkEdit, Edit
from companion.library.index import latent, lsi_files
from companion.library.search import search
from store.derived import index as stored
from tests.support.pages import add


def analyse(library):
    queue.drain(library, analysers=[index.ANALYSER])
    # The queue only logs a failure to settle.
    assert lsi_files.load(library).serial == stored.serial(library.derived)


def found(library, query):
    return {hit.url.rpartition("/")[2] for hit in search(library, query, limit=50, method="lsi").results}


@pytest.fixture
def grown(bare_library):
    """More pages than there are factors, on twenty topics."""
    draw = random.Random(0)
    for number in range(200):
        words = [f"t{number % 20}w{draw.randrange(30)}" for _ in range(12)]
        add(bare_library, f"p{number}", text=" ".join(words))
    analyse(bare_library)
    return bare_library


def test_it_grows_from_an_empty_library(bare_library):
    assert found(bare_library, "oven") == set()
    add(bare_library, "blank")
    analyse(bare_library)
    for name, text in ("rye", "rye oven"), ("kiln", "kiln glaze"), ("pizza", "pizza oven"):
        add(bare_library, name, text=text)
        analyse(bare_library)
    assert found(bare_library, "oven") == {"rye", "pizza"}
    assert latent.lsi_state(bare_library).rank == 3


def test_new_words_enter_and_edits_and_deletions_leave_without_a_rebuild(grown):
    first, second = add(grown, "a", title="quince medlar"), add(grown, "b", text="quince medlar")
    analyse(grown)
    assert found(grown, "quince") == {"a", "b"}
    editing.edit_page(grown, first.id, Edit(title="Plover"))
    editing.edit_pages(grown, [second.id], BulkEdit(trashed=True))
    analyse(grown)
    assert (found(grown, "quince"), found(grown, "plover")) == (set(), {"a"})
    state = latent.lsi_state(grown)
    assert (state.updates, state.pages) == (4, 201)
    assert 0 < state.drift < latent.MOST_DRIFT


def test_the_factors_survive_a_restart(grown, monkeypatch):
    for most_put_off, name in (300, "a"), (0, "b"):
        monkeypatch.setattr(latent, "MOST_PUT_OFF", most_put_off)
        add(grown, name, text="quince medlar")
        analyse(grown)
        with Library(grown.home, grown.models) as reopened:
            assert name in found(reopened, "quince") == found(grown, "quince")
            assert latent.lsi_state(reopened) == latent.lsi_state(grown)


@pytest.mark.parametrize(
    ("updating", "updates"), [("qr", 9), ("folding-in", 0), ("svd-updating", 0), ("recomputing", 0)]
)
def test_a_new_topic_drifts_the_baselines_into_a_rebuild(grown, updating, updates):
    latent.choose_updating(grown, updating)
    for number in range(9):
        add(grown, f"new{number}", text="quince medlar")
    analyse(grown)
    assert latent.lsi_state(grown).updates == updates
    assert len(found(grown, "quince")) == 9


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\x93NUM")])
def test_damaged_files_are_rebuilt(grown, damage):
    damage(next(grown.derived_folder.glob("lsi-*-terms.npy")))
    with Library(grown.home, grown.models) as reopened:
        assert search(reopened, "t3w1", limit=1).results
        analyse(reopened)
        assert found(reopened, "t3w1")


@pytest.mark.parametrize("updating", get_args(latent.Updating))
def test_it_shrinks_to_nothing_and_grows_again(bare_library, updating):
    latent.choose_updating(bare_library, updating)
    page = add(bare_library, "a", text="rye oven")
    analyse(bare_library)
    editing.edit_pages(bare_library, [page.id], BulkEdit(trashed=True))
    analyse(bare_library)
    assert latent.lsi_state(bare_library).pages == 0
    add(bare_library, "b", text="kiln")
    analyse(bare_library)
    assert (found(bare_library, "oven"), found(bare_library, "kiln")) == (set(), {"b"})
