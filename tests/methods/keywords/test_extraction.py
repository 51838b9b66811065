import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.keywords import segmenting
from companion.methods.keywords.graph import Source, page_graph, query_graph
from companion.methods.keywords.modifiers import count_modifiers
from companion.methods.keywords.plain import plain_keywords
from companion.methods.keywords.ranker import ranked_keywords
from companion.methods.keywords.reading import CHARACTERS, read, skim
from companion.methods.keywords.tokens import key_of, spell, trimmed

TITLE = "Keeping a sourdough starter alive"
ARTICLE = """A sourdough starter is a culture of wild yeast and lactic acid bacteria. On Tuesday we fed ours
with rye flour and warm water. The wild yeast makes the gas that lifts the dough, while the lactic acid
bacteria give the bread its sour taste. Rye flour ferments faster than white flour, so a sourdough starter
that is fed with rye flour doubles in about six hours. Sourdough starters that live in the fridge need
only one meal a week. A grey liquid on top is a sign of hunger, and does no harm."""
KOREAN = (
    "인공지능은 반도체의 설계를 바꿨습니다. 반도체가 인공지능을 돕습니다. 온라인 강의에서 반도체를 배웠다."
)


@pytest.fixture(scope="module")
def keywords(models):
    def extract(text, title="", embedder=models.embedder):
        [reading] = read([(title, text)], models.parser)
        return ranked_keywords(reading, embedder, limit=10)

    return extract


def test_the_subject_comes_first_in_readable_phrases(keywords):
    found = keywords(ARTICLE, TITLE)
    assert len(found) == 10
    assert {"sourdough starter", "wild yeast", "rye flour", "lactic acid bacteria"} <= set(found[:6])
    assert "Tuesday" not in found


def test_no_keyword_repeats_another(keywords):
    stems = [set(key_of(word).split()) for word in keywords(ARTICLE, TITLE)]
    assert not any(one <= other for one, other in itertools.permutations(stems, 2))


def test_a_snippet_cut_within_a_word_gives_no_search_operator(keywords):
    assert keywords("… -art attention models and more") == ["art attention models"]


@pytest.mark.parametrize("name", [".NET", "@owl", "C++", "C#", "the U.S.A.", "Node.js", "नमस्ते", "x"])
def test_only_stray_punctuation_is_trimmed(name):
    assert trimmed(name) == trimmed(f"--{name}-") == trimmed(f'"{name}"') == name
    assert trimmed("...and Objective-C.") == "and Objective-C"


def test_a_terminals_colours_are_not_read():
    assert spell(skim("", "\x1b[1;31mBarn\x1b[0m owls", characters=100).tokens) == "Barn owls"


def test_a_snippet_is_not_embedded(keywords):
    assert "wild yeast" in keywords(ARTICLE[:70], TITLE, embedder=lambda: pytest.fail("It was embedded."))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("We sell out-of-print books to collectors.", "out-of-print books"),
        ("The C# compiler is written for speed.", "C# compiler"),
        ("There is no cure for Alzheimer's disease.", "Alzheimer's disease"),
        ("Acme Health", "Acme Health"),
    ],
)
def test_names_and_compounds_stay_whole(keywords, text, wanted):
    assert wanted in keywords(text)


def test_a_very_long_page_is_read_only_so_far(models):
    [reading] = read([("", "Owls hunt voles. " * 500_000)], models.parser)
    assert CHARACTERS - 30 < len(spell(reading.tokens)) <= CHARACTERS


def test_addresses_are_no_keywords(keywords):
    assert keywords("See https://example.org/barn-owls/index.html for the owls.") == ["owls"]


@pytest.mark.parametrize(
    ("text", "first", "never"),
    [
        ("Die Schleiereule jagt nachts. Eine Schleiereule frisst auch Mäuse.", "Schleiereule", "Die"),
        ("L'hirondelle est un oiseau. Les hirondelles sont dans le ciel.", "hirondelle", "Les"),
        ("フクロウは夜の鳥です。フクロウの羽は静かです。", "フクロウ", "です"),
        ("猫头鹰是夜间活动的鸟类。猫头鹰的羽毛很柔软。", "猫头鹰", "的"),
    ],
)
def test_other_languages_need_no_parser(text, first, never):
    [reading] = read([("", text)], lambda: pytest.fail("The English parser was asked for."))
    found = ranked_keywords(reading, lambda: None, limit=10)
    assert found[0] == first
    assert not any(never in word for word in found)


def test_korean_loses_its_particles_without_the_extra():
    found = plain_keywords(skim("", KOREAN, characters=200), 10)
    assert set(found[:2]) == {"인공지능", "반도체"}
    assert "온라인 강의" in found
    assert not any(word.endswith("다") for word in found)


@pytest.mark.skipif(not segmenting.has_korean_analyser(), reason="the Korean extra is not installed")
def test_korean_is_nouns_with_the_extra():
    [reading] = read([("", KOREAN)], lambda: None)
    assert set(plain_keywords(reading, 10)) == {"인공지능", "반도체", "설계", "온라인 강의"}


PIECES = [
    "owl",
    "Barn",
    "-",
    "'s",
    "C#",
    "the",
    " ",
    " ",
    "\n",
    ".",
    "İ",
    "\x00",
    "3",
    "은",
    "猫",
    "ー",
    "&",
    "é",
]


@given(*[st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)] * 2)
def test_any_text_gives_a_forest_and_distinct_keywords(models, title, text):
    for reading in (*read([(title, text)], models.parser), skim(title, text, characters=100)):
        found = ranked_keywords(reading, lambda: None, limit=10)
        assert len(set(found)) == len(found) <= 10
        assert all(word and word == word.strip() for word in found)
        assert max(count_modifiers(reading.tokens), default=-1) < len(reading.tokens)
        for graph in page_graph(reading.tokens, found), query_graph(title, [Source(reading.tokens, found)]):
            ends = {word for edge in graph.edges for word in (edge.source, edge.target)}
            assert ends <= {node.word for node in graph.nodes}
