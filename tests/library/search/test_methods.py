import pytest

from companion.library import editing, index
from companion.library.analysis import queue
from companion.library.editing import BulkEdit, Edit
from companion.library.search import search
from store.listing import Filter
from tests.support.pages import add


def analyse(library):
    queue.drain(library, analysers=[index.ANALYSER])


def titles(library, query, **options):
    return [hit.title for hit in search(library, query, limit=20, **options).results]


def test_meaning_finds_a_page_that_holds_none_of_the_words(library):
    add(library, "a", title="Buying a used car")
    add(library, "b", title="Pruning apple trees")
    analyse(library)
    assert titles(library, "second-hand automobile") == ["Buying a used car"]
    assert titles(library, "second-hand automobile", method="bm25") == []


def test_a_real_word_that_the_library_lacks_is_no_typo_and_is_completed_only_at_the_end(library):
    add(library, "a", title="Make targets")
    add(library, "b", title="Carthage")
    assert titles(library, "cake") == titles(library, "car insurance") == []
    assert titles(library, "car") == ["Carthage"]


def test_the_model_has_no_say_in_a_script_that_it_cannot_read(library):
    add(library, "a", title="Расписание электричек")
    analyse(library)
    assert titles(library, "рецепт борща") == []


def test_a_common_word_is_not_taken_for_the_start_of_another(bare_library):
    add(bare_library, "script", title="JavaScript")
    add(bare_library, "first", title="Java 0")
    assert titles(bare_library, "java") == ["Java 0", "JavaScript"]
    for number in range(1, 10):
        add(bare_library, f"page{number}", title=f"Java {number}")
    assert "JavaScript" not in titles(bare_library, "java")


def test_a_title_typed_in_full_outranks_pages_that_repeat_its_words(library):
    add(library, "wanted", title="Grid layout", text="An introduction for designers. " * 20)
    for number in range(8):
        add(
            library,
            f"p{number}",
            title=f"Grid layout with areas, part {number}",
            text="Lay out a grid layout.",
        )
    analyse(library)
    assert titles(library, "grid layout")[0] == "Grid layout"


def test_a_page_saved_a_moment_ago_holds_its_own_among_analysed_ones(library):
    for number in range(12):
        add(library, f"p{number}", title=f"Garden diary {number}", text="Weeded the beds, and saw an otter.")
    analyse(library)
    add(library, "new", title="Otter tracks")
    assert titles(library, "otter tracks")[0] == "Otter tracks"


@pytest.mark.parametrize("after_each_step", [analyse, lambda library: None])
def test_edits_and_the_trash_show_at_once(bare_library, after_each_step):
    page = add(bare_library, "a", title="Walrus")
    analyse(bare_library)
    assert titles(bare_library, "walrus") == ["Walrus"]

    editing.edit_page(bare_library, page.id, Edit(title="Narwhal"))
    after_each_step(bare_library)
    assert (titles(bare_library, "walrus"), titles(bare_library, "narwhal")) == ([], ["Narwhal"])

    editing.edit_pages(bare_library, [page.id], BulkEdit(trashed=True))
    after_each_step(bare_library)
    assert titles(bare_library, "narwhal") == titles(bare_library, "narwhal", method="lsi") == []
    assert titles(bare_library, "narw", within=Filter(state="trash")) == ["Narwhal"]
    assert titles(bare_library, "narw -narwhal", within=Filter(state="trash")) == []

    editing.edit_pages(bare_library, [page.id], BulkEdit(trashed=False))
    after_each_step(bare_library)
    assert titles(bare_library, "narwhal") == ["Narwhal"]
