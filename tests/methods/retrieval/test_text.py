import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.retrieval.passages import Highlighter
from companion.methods.retrieval.query import parse
from companion.methods.text.terms import terms
from companion.methods.text.words import located_words, searchable, words


@pytest.mark.parametrize(
    ("typed", "text", "conditions"),
    [
        ("well-known --force a - b", "well-known --force a - b", []),
        ('TAG:"deep nets', "", [("tag", "deep nets", False)]),
        ("owls tag:", "owls", []),
        ("hashtag:x https://a.test", "hashtag:x https://a.test", []),
        ("before:lunch after:2021-13", "lunch 2021-13", []),
        ("after:2021.2", "", [("after", "2021-02-01", False)]),
        ('"a b" -c -tag:d', "a b", [("phrase", "a b", False), ("phrase", "c", True), ("tag", "d", True)]),
    ],
)
def test_parsing(typed, text, conditions):
    query = parse(typed)
    assert (query.text, query.conditions) == (text, conditions)


@pytest.mark.parametrize(
    ("typed", "unfinished"), [("ow", True), ("ow ", False), ("ow?", False), ("a -ow", False)]
)
def test_only_a_last_bare_word_may_be_unfinished(typed, unfinished):
    assert parse(typed).unfinished == unfinished


@pytest.mark.parametrize(
    ("query", "text", "marked"),
    [
        ("happiness", "A happy end", ["happy"]),
        ("cafe", "Un CAFÉ noir", ["CAFÉ"]),
        ("c++", "C, then C++ and C#", ["C++"]),
        ("烤鸭的", "北京烤鸭的做法", ["烤鸭的"]),
    ],
)
def test_a_passage_marks_words_as_they_were_written(query, text, marked):
    passage = Highlighter(terms(query)).passage("An opening. " * 50 + text)
    assert [segment.text for segment in passage if segment.match] == marked


@given(st.text())
def test_marking_loses_nothing(text):
    assert "".join(segment.text for segment in Highlighter(terms(text)[::2]).mark(text)) == text


@given(st.lists(st.sampled_from(["Über", "C++", "c#", "学习", "Почта", "a1", "ภาษาไทย", "हिन्दी", "x-y"])))
def test_every_way_to_split_finds_the_same_words(parts):
    text = " ".join(parts)
    assert [word.folded for word in located_words(text)] == words(text)
    assert searchable(text).lower().replace("-", " ").split() == words(text)
