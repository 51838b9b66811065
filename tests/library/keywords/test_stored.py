import pytest

from companion.library.editing import BulkEdit, edit_pages
from companion.library.keywords import keywords_of, shared_keyword_related, similar_pages, stored_keywords
from companion.library.keywords.packing import pack, unpack
from companion.methods.keywords.reading import read
from store.records import Bookmark
from tests.support.pages import add, analyse

FIRE = (
    "A huge fire destroyed the old wooden bridge over the river. "
    "Tired local firemen saved a small stone church near the harbour. Rain came. People left."
)
RETOLD = (
    "Rain fell. People watched. The old wooden bridge over the river was lost in a huge fire. "
    "A small stone church near the harbour was saved by tired local firemen."
)
SAME_THINGS = (
    "Rain stopped. People came. The new steel bridge to the airport opens in a grand ceremony. "
    "A large modern school with a garden is planned."
)


@pytest.fixture
def pages(library):
    texts = {"fire": FIRE, "retold": RETOLD, "other": SAME_THINGS, "cake": "Bake the sweet lemon cake. Eat."}
    saved = {name: add(library, name, text=text) for name, text in texts.items()}
    analyse(library)
    return saved


def test_a_page_that_awaits_analysis_has_keywords_with_no_model_loaded(library, monkeypatch):
    for model in ("parser", "embedder"):
        monkeypatch.setattr(library.models, model, lambda: pytest.fail("A model was asked for."))
    page = add(library, "owls", title="Barn owls of Norfolk")
    assert set(keywords_of(library, page)) == {"Barn owls", "Norfolk"}
    assert stored_keywords(library, [page.id]) == {}


def test_keywords_follow_the_page_into_the_trash_and_out(library, pages):
    page = pages["fire"]
    before = keywords_of(library, page)
    assert "old wooden bridge" in before
    for trashed, stored in (True, {}), (False, {page.id: before}):
        edit_pages(library, [page.id], BulkEdit(trashed=trashed))
        analyse(library)
        assert stored_keywords(library, [page.id]) == stored


def test_without_models_there_are_still_keywords_and_shared_ones(bare_library):
    one, other = (add(bare_library, name, title=f"Sourdough and the {name}") for name in ("oven", "fridge"))
    analyse(bare_library)
    assert stored_keywords(bare_library, [one.id]) == {one.id: ["Sourdough", "oven"]}
    assert shared_keyword_related(bare_library, one, limit=5) == [(other.id, 1)]


def test_a_page_with_no_words_has_no_keywords(library):
    page = add(library, "empty")
    analyse(library)
    assert stored_keywords(library, [page.id]) == {page.id: []}
    assert similar_pages(library, page) == []


def test_related_pages_share_more_keywords_than_the_threshold(library, pages):
    found = shared_keyword_related(library, pages["fire"], limit=10)
    assert [id_ for id_, _ in found] == [pages["retold"].id, pages["other"].id]
    assert shared_keyword_related(library, pages["fire"], limit=10, threshold=found[1][1]) == found[:1]


def test_the_same_story_is_told_from_the_same_subjects(library, pages):
    assert [id_ for id_, _ in similar_pages(library, pages["fire"])] == [pages["retold"].id]
    assert similar_pages(library, pages["fire"], [pages["other"].id, pages["cake"].id]) == []
    assert similar_pages(library, pages["fire"], threshold=1000) == []


def test_an_unsaved_page_is_compared_and_a_trashed_one_is_not(library, pages):
    edit_pages(library, [pages["retold"].id], BulkEdit(trashed=True))
    assert [id_ for id_, _ in similar_pages(library, Bookmark(url="", text=RETOLD))] == [pages["fire"].id]


def test_a_reading_survives_packing_and_is_cut_between_sentences(models):
    [reading] = read([("Fire", FIRE)], models.parser)
    assert unpack(pack(reading)) == reading
    assert unpack(pack(reading), tokens=3).tokens == [t for t in reading.tokens if t.sentence <= 1]
