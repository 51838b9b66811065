import numpy as np

from companion.library import editing, index
from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.editing import BulkEdit, Edit
from companion.library.models import embedder
from companion.library.search import search
from store.records import Bookmark
from tests.support.pages import add


def analyse(library):
    queue.drain(library, analysers=[index.ANALYSER])


def test_frequencies_follow_edits_and_an_erased_page_leaves_no_words(bare_library):
    add(bare_library, "a", title="Otters and otters")
    page = add(bare_library, "b", title="Otter secrets")
    analyse(bare_library)
    assert index.document_frequencies(bare_library, ["otter", "secret"]) == (2, {"otter": 2, "secret": 1})
    editing.edit_pages(bare_library, [page.id], BulkEdit(trashed=True))
    editing.empty_trash(bare_library)
    analyse(bare_library)
    assert index.document_frequencies(bare_library, ["otter", "secret"]) == (1, {"otter": 1})


def test_it_catches_up_with_another_process(library):
    assert search(library, "automobile", limit=1).total == 0
    with Library(library.home, library.models) as other:
        add(other, "a", title="Buying a used car")
        analyse(other)
    assert search(library, "automobile", limit=1).total == 1


def test_neighbours_are_unthresholded_and_never_the_page_itself(library):
    rye, wheat, stew = (
        add(library, name, title=f"{name} recipe") for name in ("Rye bread", "Wheat bread", "Stew")
    )
    analyse(library)
    assert [id_ for id_, _ in index.neighbours(library, rye, 5)] == [wheat.id, stew.id]
    assert [id_ for id_, _ in index.neighbours(library, rye, 5, among=[stew.id])] == [stew.id]
    [vector] = index.embeddings_of(library, [Bookmark(url="", title="Goulash")])
    assert index.nearest_in_meaning(library, vector, 1)[0][0] == stew.id


def test_only_a_change_of_text_changes_the_embedding(library):
    page = add(library, "a", title="Rye bread")
    analyse(library)
    embeddings = [index.embeddings_of(library, [page])]
    for edit in Edit(tags=["compilers"]), Edit(title="Compilers"):
        editing.edit_page(library, page.id, edit)
        analyse(library)
        embeddings.append(index.embeddings_of(library, [page]))
    first, tagged, retitled = np.vstack(embeddings)
    assert np.array_equal(first, tagged)
    assert first @ retitled < 0.5


def test_a_damaged_model_gives_no_embeddings_rather_than_empty_ones(bare_library):
    (bare_library.models.folder / embedder.NAME).mkdir(parents=True)
    assert index.embeddings_of(bare_library, [add(bare_library, "a", title="Otters")]) is None
