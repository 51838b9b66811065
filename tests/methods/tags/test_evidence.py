import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.tags.coining import coinages
from companion.methods.tags.cues import Cues, Mentions, name_of, tag_cue
from companion.methods.tags.evidence import Question, gather
from companion.methods.tags.habits import Example, Habits
from companion.methods.tags.ranker import Lesson, Ranker, shipped_ranker


def example(id_, title, *tags):
    return Example(id_, Cues(title, "", ""), {tag.lower(): tag for tag in tags}, float(id_))


def habits_of(*examples):
    habits = Habits()
    for each in examples:
        habits.put(each)
    return habits


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("machine-learning", "On Machine Learning."),
        ("machinelearning", "On machine learning."),
        ("nodejs", "Why Node.js?"),
        ("recipes", "A recipe"),
        ("C++", "Modern C++ tips"),
        ("cafe", "Le Café"),
        ("機械学習", "はじめての機械学習入門"),
        ("파이썬", "파이썬으로 배우기"),
    ],
)
def test_a_name_is_found_however_it_is_written(tag, text):
    assert name_of(tag).stem in Mentions(text).counts


def test_c_is_not_mentioned_by_its_relatives():
    assert name_of("c").stem not in Mentions("C++ and C#").counts


@pytest.mark.parametrize(
    ("tags", "written"),
    [
        ([], "deep sea"),
        (["open-source"], "deep-sea"),
        (["open_source"], "deep_sea"),
        (["opensource"], "deepsea"),
        (["Open Source", "Rust"], "Deep Sea"),
    ],
)
def test_a_new_tag_is_written_as_the_user_writes(tags, written):
    assert habits_of(example(1, "Open source", *tags)).vocabulary.style.write("Deep Sea") == written


def test_no_tag_is_coined_from_a_stop_word_or_a_version():
    cues = Cues("Les marées v2.1", "Ce sont les plus hautes que nous avons vues dans la baie.", "")
    phrases = {coinage.phrase.lower() for coinage in coinages(cues, []).values()}
    assert "marées" in phrases
    assert not phrases & {"les", "que", "nous", "v2.1"}


@given(st.lists(st.tuples(st.integers(1, 60), st.sampled_from(["a", "b", "c", None])), max_size=120))
def test_the_index_follows_any_run_of_changes(changes):
    now = dict.fromkeys(range(1, 50), "a")
    habits = habits_of(*(example(id_, "Owls", tag) for id_, tag in now.items()))
    for id_, tag in changes:
        now[id_] = tag
        habits.put(example(id_, "Owls", tag)) if tag else habits.remove(id_)
        found = habits.past.holding([tag_cue("a")]).indices
        assert sorted(found) == sorted(habits.row_of(page) for page, has in now.items() if has == "a")


@given(st.lists(st.tuples(st.text(), st.text(min_size=1)), max_size=4), st.text(), st.text(), st.text())
def test_any_text_gives_chances(saved, title, body, address):
    habits = habits_of(*(example(id_, text, tag) for id_, (text, tag) in enumerate(saved, 1)))
    evidence = gather(habits, Question(id=0, cues=Cues(title, body, address), keywords=[title], now=0))
    if evidence.tags:
        assert list(evidence.features) == shipped_ranker().features
        chances = shipped_ranker()(evidence.features)
        assert len(chances) == len(evidence.tags)
        assert ((chances >= 0) & (chances <= 1)).all()


def test_the_ranker_learns_then_adapts_and_survives_storage():
    random = np.random.default_rng(0)

    def lessons(telling):
        pages = [{name: random.random(50) for name in "xy"} for _ in range(400)]
        return [Lesson(page, list(page[telling] > 0.8)) for page in pages]

    asked = {"x": np.array([0.95, 0.1]), "y": np.array([0.1, 0.95])}
    first = Ranker.trained(lessons("x"))
    adapted = first.adapted(lessons("y"))
    assert list(first(asked) > 0.5) == [True, False]
    assert list(adapted(asked) > 0.5) == [False, True]
    assert Ranker.from_json(adapted.to_json())(asked) == pytest.approx(adapted(asked), abs=0.01)
