"""Every query is tried before analysis, after it, and on a machine without models."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.library import index
from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.models import Models
from companion.library.search import matching_ids, search
from store.listing import Filter
from tests.support.pages import add

PAGES = {
    "kefir": {
        "title": "Feeding a kefir culture",
        "tags": ["fermented food"],
        "added": "2019-03-01T00:00:00Z",
    },
    "https://www.moths.test/hawk": {
        "title": "Hawk moth caterpillars",
        "folders": [("Bookmarks bar", "Nature", "Insects")],
        "added": "2022-06-15T10:00:00Z",
    },
    "https://blog.ponds.test/newts": {
        "title": "Newts eat caterpillars",
        "folders": [("Ponds",)],
        "unread": True,
        "added": "2024-01-01T00:00:00Z",
    },
    "cpp": {"title": "Templates in C++"},
    "csharp": {"title": "Generics in C#"},
    "c": {"title": "Pointers in C"},
    "german": {"title": "Die Straße nach Zürich"},
    "greek": {"title": "Οδός Αθηνάς"},
    "russian": {"title": "Расписание электричек"},
    "chinese": {"title": "北京烤鸭的做法"},
    "japanese": {"title": "東京のラーメン屋さん"},
    "korean": {"title": "김치찌개를 끓이는 방법"},
    "band": {"title": "The Who"},
    "zettelkasten": {"notes": "Ask Marguerite about optimization."},
    "long": {
        "title": "Minutes",
        "text": "Nothing was decided. " * 90 + "Then the <b>boiler</b> broke. " + "Sigh. " * 90,
    },
    "car": {
        "title": "Buying a used car",
        "text": "Check the engine, the tyres and the mileage before you pay.",
    },
}


@pytest.fixture(scope="module", params=["unanalysed", "analysed", "no models"])
def filled(request, tmp_path_factory, models):
    folder = tmp_path_factory.mktemp("search")
    with Library(folder / "home", Models(folder) if request.param == "no models" else models) as library:
        for url, fields in PAGES.items():
            add(library, url, **{"added": "2010-01-01T00:00:00Z", **fields})
        if request.param != "unanalysed":
            queue.drain(library, analysers=[index.ANALYSER])
        yield library


def names(library, query, **options):
    return [hit.url.rpartition("/")[2] for hit in search(library, query, limit=50, **options).results]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("how often should I be feeding my kefir?", "kefir"),
        ("cultures feed", "kefir"),
        ("fermenting", "kefir"),
        ("kef", "kefir"),
        ("optimizat", "zettelkasten"),
        ("marguerite", "zettelkasten"),
        ("zettelkasten", "zettelkasten"),
        ("kefri", "kefir"),
        ("mefir", "kefir"),
        ("templtes", "cpp"),
        ("электрчек", "russian"),
        ("c++", "cpp"),
        ("C#", "csharp"),
        ("c", "c"),
        ("STRASSE zurich", "german"),
        ("ΟΔΟΣ", "greek"),
        ("РАСПИСАНИЕ", "russian"),
        ("烤鸭", "chinese"),
        ("鸭", "chinese"),
        ('"京烤鸭"', "chinese"),
        ("ﾗｰﾒﾝ", "japanese"),
        ("찌개", "korean"),
        ("김치찌개가", "korean"),
        ("the who", "band"),
        ('kefir" OR (NEAR* ^', "kefir"),
    ],
)
def test_a_query_as_typed_puts_its_page_first(filled, query, first):
    assert names(filled, query)[0] == first


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ('tag:"Fermented  Food"', ["kefir"]),
        ("tag:fermented", []),
        ("caterpillars site:ponds.test", ["newts"]),
        ("site:https://www.moths.test/", ["hawk"]),
        ("site:onds.test", []),
        ("site:moths.test site:ponds.test", ["newts", "hawk"]),
        ("caterpillars -site:ponds.test", ["hawk"]),
        ("folder:nature", ["hawk"]),
        ("folder:Nature/Insects", ["hawk"]),
        ("folder:Nat", []),
        ("caterpillars before:2024", ["hawk"]),
        ("after:2022-06-15", ["newts", "hawk"]),
        ("after:2019/3 before:2022-06-15", ["kefir"]),
        ("“hawk moth”", ["hawk"]),
        ('"moth hawk"', []),
        ("caterpillars -newt", ["hawk"]),
        ('caterpillars -"hawk moth"', ["newts"]),
        ("wie ist die Straße", ["german"]),
        ("wie ist die Suppe nach dem Kochen", []),
        ("wo ist der Kefer und die Motte", []),
        ("xqzzyv plkrrw", []),
        ("", []),
        ('- " ()', []),
    ],
)
def test_operators_and_nonsense(filled, query, found):
    assert names(filled, query) == found


def test_a_filter_narrows(filled):
    assert names(filled, "caterpillars", within=Filter(state="unread")) == ["newts"]


def test_a_mended_typo_is_told(filled):
    assert (
        search(filled, "Hawk caterpilars site:moths.test", limit=1).corrected
        == "Hawk caterpillars site:moths.test"
    )
    assert search(filled, "hawk", limit=1).corrected is None


def test_the_passage_shows_the_words_and_stays_text(filled):
    [hit] = search(filled, "boilers", limit=1).results
    assert [segment.text for segment in hit.passage if segment.match] == ["boiler"]
    assert "Then the <b>boiler</b> broke." in "".join(segment.text for segment in hit.passage)
    assert sum(len(segment.text) for segment in hit.passage) < 240


def test_pages_of_results_make_up_the_whole(filled):
    query = "templates generics pointers "
    windows = [search(filled, query, limit=2, offset=offset) for offset in (0, 2, 4)]
    assert [window.total for window in windows] == [3, 3, 3]
    assert [hit.id for window in windows for hit in window.results] == matching_ids(filled, query)


@given(
    st.lists(
        st.text(max_size=6) | st.sampled_from(['"', "-", "tag:", "site:", "folder:", "after:", " ", "kefir"])
    )
)
def test_no_text_is_an_error(filled, parts):
    found = search(filled, "".join(parts), limit=50)
    assert found.total == len(found.results)
