import tracemalloc
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from companion.methods.clustering import likeness
from companion.methods.clustering.layout import lay_out
from companion.methods.clustering.splitting import split
from companion.methods.vectors import unit_rows

METHODS = ["default", "matching-factor", "single-link"]


def planted(sizes):
    """Texts and embeddings around a subject for each size, with the subject of each."""
    random = np.random.default_rng(0)
    subjects = random.permutation(np.repeat(np.arange(len(sizes)), sizes))
    vocabulary = ["".join(random.choice(list("abcdefghijklmnop"), 6)) for _ in range(400)]
    texts = [
        " ".join(
            vocabulary[n] for n in [*(20 * s + random.integers(20, size=4)), *random.integers(400, size=3)]
        )
        for s in subjects
    ]
    meanings = random.normal(size=(len(sizes), 32))[subjects] + random.normal(size=(len(subjects), 32))
    return texts, unit_rows(meanings), subjects


def without_meanings(texts, **options):
    return split(texts, np.zeros((len(texts), 4), np.float32), **options)


@pytest.mark.parametrize("sizes", [(12, 12), (60, 25, 10), (20,) * 7])
def test_it_finds_the_count_and_the_groups(sizes):
    texts, meanings, subjects = planted(sizes)
    labels = split(texts, meanings).labels
    assert adjusted_rand_score(subjects, labels) == 1
    assert tuple(np.bincount(labels)) == sizes


def test_it_goes_on_where_the_quick_eigensolver_gives_up(monkeypatch):
    def give_up(*_, **__):
        raise np.linalg.LinAlgError("Internal Error.")

    monkeypatch.setattr("scipy.linalg.eigh", give_up)
    texts, meanings, subjects = planted((60, 25, 10))
    assert adjusted_rand_score(subjects, split(texts, meanings).labels) == 1


def test_pages_outside_the_sample_or_without_an_embedding_join_the_right_group(monkeypatch):
    monkeypatch.setattr(likeness, "SAMPLE", 120)
    monkeypatch.setattr(likeness, "PAGES_AT_ONCE", 70)
    texts, meanings, subjects = planted((250, 150, 100))
    meanings[::3] = 0
    assert adjusted_rand_score(subjects, split(texts, meanings).labels) > 0.95


def test_korean_is_split_by_its_characters():
    cooking = ["김치찌개 끓이기", "김치를 담그는 법", "된장찌개와 김치", "찌개 요리법", "김치 요리 모음"]
    football = ["축구 경기 결과", "축구는 몇 명", "경기장 축구화", "국가대표 축구팀", "대표팀 경기 일정"]
    assert without_meanings(cooking + football).labels.tolist() == [0] * 5 + [1] * 5


def test_many_copies_of_two_pages_make_two_groups():
    texts = [f"{subject} {number}" for subject in ("Bread recipe", "Owl photo") for number in range(150)]
    assert without_meanings(texts).labels.tolist() == [0] * 150 + [1] * 150


@pytest.mark.parametrize(
    ("texts", "objection"),
    [
        (["owl", "rye", "jam"], "few"),
        ([""] * 20, "blank"),
        ([f"Weekly notes {n}" for n in range(30)], "uniform"),
    ],
)
def test_what_is_not_worth_splitting_stays_whole_unless_a_count_is_given(texts, objection):
    found = without_meanings(texts)
    assert (found.objection, set(found.labels)) == (objection, {0})
    assert set(without_meanings(texts, count=2).labels) == {0, 1}


# Not those of the collector, which may be clearing up after any earlier test.
@pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
@given(st.lists(st.text("ab 가", max_size=8), min_size=1, max_size=12), st.sampled_from(METHODS), st.data())
def test_any_count_is_honoured_and_mapped(texts, method, data):
    count = data.draw(st.integers(1, len(texts)))
    found = without_meanings(texts, count=count, method=method)
    assert set(found.labels) == set(range(count))
    islands = lay_out(found.profiles, found.labels)
    assert sorted(row for island in islands for row in island.rows) == list(range(len(texts)))
    assert all(abs(place - island.centre) < island.radius for island in islands for place in island.places)
    assert all(abs(a.centre - b.centre) > a.radius + b.radius for a, b in combinations(islands, 2))


@pytest.mark.parametrize("method", METHODS)
def test_memory_does_not_grow_with_the_square(method, monkeypatch):
    monkeypatch.setattr(likeness, "SAMPLE", 50)
    peaks = []
    for size in 20, 100, 500:
        texts, meanings, _ = planted((size, size))
        tracemalloc.start()
        split(texts, meanings, count=2, method=method)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 5 * peaks[1]
