import json

import pytest

from companion.library import index
from companion.library.analysis import queue
from companion.library.related import close_to_each, related
from store.records import Bookmark
from tests.support.pages import add, analyse
from tests.support.shared import SHARED, needs_shared

RECIPES = {
    "Rye sourdough": "Feed the starter, mix it with rye flour and water, and let the dough rise overnight.",
    "White sourdough loaf": "A lively starter makes the dough rise. Shape the loaf and bake it hot.",
    "Lentil soup": "Soften a large sweet red onion, add lentils and stock, and simmer the soup.",
    "Pea soup": "Simmer split peas with a small chopped white onion in stock, then blend the soup.",
    "Apple crumble": "Rub butter into flour and sugar, spread it over the apples, and bake.",
}
COMPILERS = Bookmark(
    url="https://example.org/compilers",
    title="Register allocation in optimising compilers",
    text="First build the graph, then add an edge for each pair of live values, and colour it.",
    tags=["to read"],
)


@pytest.fixture(params=["unanalysed", "analysed", "no models"])
def kitchen(request):
    library = request.getfixturevalue("bare_library" if request.param == "no models" else "library")
    pages = [add(library, f"p{n}", title=title, text=text) for n, (title, text) in enumerate(RECIPES.items())]
    add(library, "p4", tags=["to read"])
    if request.param != "unanalysed":
        queue.drain(library, analysers=[index.ANALYSER])
    return library, pages


def test_the_closest_page_comes_first_and_says_why(kitchen):
    library, pages = kitchen
    found = related(library, pages[0], limit=5)
    assert found[0].title == "White sourdough loaf"
    assert found[0].why.startswith("Both mention")
    assert "sourdough" in found[0].why
    assert pages[0].id not in [relative.id for relative in found]


def test_recipes_are_no_neighbours_of_compilers_though_a_tag_is_shared(kitchen):
    library, _ = kitchen
    soup = Bookmark(url="", title="Lentil and onion soup")
    to_compilers, to_soup = close_to_each(library, [COMPILERS, soup], limit=1)
    assert (to_compilers, [relative.title for relative in to_soup]) == ([], ["Lentil soup"])


def test_a_page_is_found_among_many_that_await_analysis(bare_library):
    add(bare_library, "wanted", title="Feeding a sourdough starter")
    for number in range(30):
        add(bare_library, f"p{number}", title=f"Feeding pony {number}")
    found = related(bare_library, Bookmark(url="", title="Sourdough starters"), limit=3)
    assert [relative.title for relative in found] == ["Feeding a sourdough starter"]


def test_pages_are_not_related_for_being_in_one_foreign_language(library):
    texts = [
        "Der Sauerteig muss über Nacht gehen, und das Brot wird dann mit dem Roggenmehl im Ofen gebacken.",
        "Wer das Brot aus Roggenmehl backen will, der braucht auch einen Sauerteig und einen Ofen.",
        "Der Verein muss über den Trainer reden, und das Spiel wird dann mit dem Torwart verloren.",
        "Wer das Auto aus der Werkstatt holen will, der braucht auch einen Schlüssel und einen Termin.",
    ]
    pages = [add(library, f"p{n}", text=text) for n, text in enumerate([*texts, *RECIPES.values()])]
    analyse(library)
    (bread,) = related(library, pages[0], limit=5)
    assert bread.id == pages[1].id
    assert set(bread.why.removeprefix("Both mention ").split(", ")) <= {
        "Sauerteig",
        "Brot",
        "Roggenmehl",
        "Ofen",
    }
    assert related(library, pages[3], limit=5) == []


def test_another_script_is_judged_by_its_words(library):
    page = add(library, "a", title="机器学习入门")
    add(library, "b", title="机器学习实战")
    add(library, "c", title="北京烤鸭的做法")
    analyse(library)
    assert [(found.title, found.why) for found in related(library, page, limit=5)] == [
        ("机器学习实战", "Both mention 机器学习")
    ]


@pytest.mark.parametrize("method", ["wset", "social-simrank", "lsi", "shared-keywords"])
def test_each_papers_method_answers(library, method):
    tags = [["bread", "baking"]] * 2 + [["soup", "stove"]] * 2 + [["pudding"]]
    pages = [
        add(library, title, title=title, text=RECIPES[title], tags=t)
        for title, t in zip(RECIPES, tags, strict=True)
    ]
    analyse(library)
    first = related(library, pages[2], limit=3, method=method, classes=3)[0]
    assert first.title == "Pea soup"
    assert first.why.startswith("Both")


@needs_shared
@pytest.mark.parametrize("titled", [False, True])
def test_java_the_island_is_never_offered_for_java_the_language(library, titled):
    table = json.loads((SHARED / "papers" / "wset-tables.json").read_text())["table_2_tag_counts"]
    pages = [
        add(library, name, title=" ".join(tags) * titled, tags=list(tags)) for name, tags in table.items()
    ]
    analyse(library)
    on_travel = {page.id: bool({"travel", "island", "indonesia"} & set(page.tags)) for page in pages}
    assert set(on_travel.values()) == {False, True}
    for page in pages:
        assert {on_travel[found.id] for found in related(library, page, limit=10)} == {on_travel[page.id]}
