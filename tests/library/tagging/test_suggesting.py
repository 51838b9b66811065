import random

import pytest

from companion.library import editing, history, labels, lookup
from companion.library.core import Library
from companion.library.tagging import learning, memory
from companion.library.tagging.suggesting import apply_tags, preview_tags, suggest_tags
from companion.methods.tags.ranker import shipped_ranker
from store.records import Bookmark
from tests.support.pages import add, analyse

SAVED = {
    "Sourdough loaf with a crisp crust": ["Baking", "bread"],
    "Rye sourdough for beginners": ["Baking", "bread"],
    "Why your loaf did not rise": ["Baking"],
    "Lifetimes in Rust": ["rust", "code"],
    "Rust error handling": ["rust", "code"],
    "Walking the Cairngorms": ["hiking"],
    "A history of the Quakers": ["religion"],
}


def fill(library):
    return [
        add(library, f"page/{n}", title=title, tags=tags) for n, (title, tags) in enumerate(SAVED.items())
    ]


def offered(library, title, url="https://elsewhere.example/", **options):
    return [each.tag for each in suggest_tags(library, Bookmark(url=url, title=title), **options)]


@pytest.fixture(params=["library", "bare_library"])
def any_library(request):
    return request.getfixturevalue(request.param)


def test_tags_come_from_similar_pages_in_the_users_spelling(any_library):
    fill(any_library)
    analyse(any_library)
    assert {"Baking", "bread"} <= set(offered(any_library, "A rye sourdough loaf")[:4])
    assert offered(any_library, "Macros in Rust")[0] == "rust"


def test_a_tag_is_offered_for_its_meaning_alone(library):
    fill(library)
    analyse(library)
    found = suggest_tags(library, Bookmark(url="", title="What Buddhists and Christians believe about God"))
    assert next(each.tag for each in found if not each.new) == "religion"


def test_a_new_library_lives_on_keywords(any_library):
    page = Bookmark(
        url="", title="Tuning PostgreSQL", text="How vacuum works in PostgreSQL, and when to run it."
    )
    first, *_ = suggest_tags(any_library, page)
    assert (first.tag, first.new) == ("postgresql", True)
    assert suggest_tags(any_library, Bookmark(url="")) == []


def test_a_favourite_tag_is_not_given_to_a_new_subject(library):
    for number in range(30):
        add(library, str(number), title=f"Language model benchmark results, part {number}", tags=["ai"])
    analyse(library)
    assert offered(library, "A new language model")[0] == "ai"
    assert offered(library, "How barn owls hunt voles")[0] in ("barn owls", "owls", "barn", "voles")


@pytest.mark.parametrize(
    "title",
    ["Jak zrobić pierogi z dynią, żeby się nie rozpadły", "冬天的猫头鹰如何捕食田鼠"],
    ids=["Polish", "Chinese"],
)
def test_a_favourite_tag_is_not_given_to_a_page_in_a_new_language(library, title):
    for number in range(30):
        add(library, str(number), title=f"Language model benchmark results, part {number}", tags=["ai"])
    analyse(library)
    add(library, "https://elsewhere.test/", title=title)
    assert preview_tags(library, new_tags=False, confidence=0.01).results[0].suggestions == []
    add(library, "https://third.test/", title=title, tags=["mine"])
    assert "mine" in offered(library, title, "https://fourth.test/")


def test_a_new_tag_is_offered_when_none_fits(bare_library):
    fill(bare_library)
    assert "telescopes" in offered(bare_library, "All about telescopes", limit=1)


def test_a_tag_given_a_moment_ago_by_another_process_counts(any_library):
    fill(any_library)
    assert "stars" not in offered(any_library, "Collimating a Dobsonian telescope")
    with Library(any_library.home, any_library.models) as other:
        add(other, "new", title="Choosing a Dobsonian telescope", tags=["stars"])
    assert "stars" in offered(any_library, "Collimating a Dobsonian telescope")[:4]


def test_renamed_and_trashed_tags_are_no_longer_offered(bare_library):
    pages = fill(bare_library)
    assert "bread" in offered(bare_library, "Rye sourdough loaf")
    labels.rename_tags(bare_library, ["bread"], "Brot")
    assert {"Brot", "bread"} & set(offered(bare_library, "Rye sourdough loaf")) == {"Brot"}
    editing.edit_pages(bare_library, [page.id for page in pages[:3]], editing.BulkEdit(trashed=True))
    assert not {"Brot", "Baking"} & set(offered(bare_library, "Rye sourdough loaf"))


def test_chosen_tags_are_a_hint_and_are_left_out(bare_library):
    fill(bare_library)
    found = offered(bare_library, "", chosen=["RUST", "🦀"])
    assert found[0] == "code"
    assert "rust" not in found
    assert "ferris" in offered(bare_library, "Ferris", chosen=["🦀"])


def test_a_saved_page_needs_only_its_address(bare_library):
    fill(bare_library)
    page = add(bare_library, "saved", text="Traits and lifetimes in Rust.", tags=["code"])
    found = offered(bare_library, "", page.url)
    assert found[0] == "rust"
    assert "code" not in found


def test_a_tag_from_before_the_latest_pages_is_still_found_by_name(bare_library, monkeypatch):
    monkeypatch.setattr(memory, "HABIT_PAGES", 2)
    fill(bare_library)
    found = suggest_tags(bare_library, Bookmark(url="", title="Baking at altitude"))
    assert ("Baking", False) in [(each.tag, each.new) for each in found]


def test_a_large_change_is_taken_in_at_once(bare_library, monkeypatch):
    monkeypatch.setattr(memory, "CHANGES_WORTH_RELOADING", 3)
    assert "code" not in offered(bare_library, "Rust lifetimes")
    fill(bare_library)
    assert "code" in offered(bare_library, "Rust lifetimes")


def test_the_weights_adapt_to_someone_who_never_tags_by_name(bare_library):
    draw = random.Random(0)
    for n in range(150):
        title = " ".join("".join(draw.choices("bcdfgklmnprtvz", k=7)).title() for _ in range(2))
        add(bare_library, f"https://site{n % 3}.example/{n}", title=title, tags=[f"pile {n % 3}"])
    add(bare_library, "https://site1.example/new", title="Kubernetes")

    def confidences():
        return {s.tag: s.confidence for s in preview_tags(bare_library, confidence=0).results[0].suggestions}

    before = confidences()
    learning.learn_if_stale(bare_library)
    after = confidences()
    assert next(iter(after)) == "pile 1"
    assert after["pile 1"] > before["pile 1"]
    assert after["kubernetes"] < before["kubernetes"] / 2


def test_damaged_weights_give_way_to_the_shipped_ones(bare_library):
    fill(bare_library)
    learning.learn_if_stale(bare_library)
    bare_library.derived.execute("update tag_models set content = x'7b00ff'")
    assert learning.ranker_of(bare_library) is shipped_ranker()


def test_bulk_tagging_is_previewed_applied_and_undone(bare_library):
    fill(bare_library)
    titles = "Async Rust", "Kubernetes: why Kubernetes?", ""
    pages = [add(bare_library, f"https://n{n}.example", title=t, text=t) for n, t in enumerate(titles)]

    def previewed(**options):
        return {p.id: [s.tag for s in p.suggestions] for p in preview_tags(bare_library, **options).results}

    def tags():
        return {page.id: lookup.page_with_id(bare_library, page.id).tags for page in pages}

    proposed = previewed()
    assert "rust" in proposed[pages[0].id]
    assert [proposed[page.id] for page in pages[1:]] == [["kubernetes"], []]
    assert previewed(new_tags=False)[pages[1].id] == []
    assert list(previewed(offset=1, limit=1)) == [pages[1].id]
    assert not any(tags().values())
    action = apply_tags(bare_library, proposed)
    assert (action.pages, tags()) == (2, proposed)
    assert list(previewed()) == [pages[2].id]
    history.undo(bare_library, action.id)
    assert not any(tags().values())
    assert previewed()[pages[1].id] == ["kubernetes"]


def test_applying_keeps_tags_given_since_the_preview(bare_library):
    page = add(bare_library, "page", tags=["mine"])
    apply_tags(bare_library, {page.id: ["offered"], 999: ["gone"]})
    assert lookup.page_with_id(bare_library, page.id).tags == ["mine", "offered"]
