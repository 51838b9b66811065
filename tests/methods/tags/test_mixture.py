from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.methods.tags import mixture, wset
from companion.methods.tags.incidence import incidence, most_used, vocabulary
from companion.methods.tags.wset import TagModel

tagged_pages = st.lists(
    st.lists(st.sampled_from("abcdefgh"), min_size=1, unique=True), min_size=1, max_size=12
)


def pairs_of(pages):
    return incidence(pages, vocabulary(pages))


def planted(subjects, pages=240):
    random = np.random.default_rng(1)
    return [[f"{i % subjects}-{tag}" for tag in random.choice(9, 3, replace=False)] for i in range(pages)]


def test_the_papers_table_1():
    pages = [["programming", "java"]] * 3 + [["java", "tour"]]
    best = mixture.fit(pairs_of(pages), 2, restarts=8)[0]
    order = np.argsort(-best.class_weights)
    tags = {tag: best.tag_given_class[column, order] for tag, column in vocabulary(pages).items()}
    assert best.class_weights[order] == pytest.approx([0.75, 0.25], abs=0.005)
    assert tags["programming"] == pytest.approx([0.5, 0], abs=0.005)
    assert tags["java"] == pytest.approx([0.5, 0.5], abs=0.005)
    assert tags["tour"] == pytest.approx([0, 0.5], abs=0.005)
    page_given_class = (best.page_and_class / best.class_weights)[:, order]
    assert page_given_class == pytest.approx(np.array([[1 / 3, 0]] * 3 + [[0, 1]]), abs=0.005)


@given(tagged_pages, st.integers(1, 4))
def test_a_sparse_step_is_the_textbook_one(pages, classes):
    pairs = pairs_of(pages)
    start = mixture.random_start(pairs, classes, np.random.default_rng(0))
    posterior = start.page_and_class[:, None] * start.tag_given_class[None]
    expected = posterior / posterior.sum(axis=2, keepdims=True) * pairs.toarray()[..., None]
    step = next(mixture.em_steps(pairs, start))
    assert step.page_and_class == pytest.approx(expected.sum(axis=1) / pairs.nnz, abs=1e-5)
    assert step.tag_given_class == pytest.approx(expected.sum(axis=0) / expected.sum(axis=(0, 1)), abs=1e-5)


@given(tagged_pages, st.integers(1, 4))
def test_the_likelihood_never_falls(pages, classes):
    pairs = pairs_of(pages)
    steps = mixture.em_steps(pairs, mixture.random_start(pairs, classes, np.random.default_rng(0)))
    assert all(b.log_likelihood >= a.log_likelihood - 1e-5 for a, b in pairwise(islice(steps, 15)))


def test_restarts_keep_the_best_of_unequal_optima():
    best, *others = mixture.fit(pairs_of(planted(4, 24)), 4, restarts=12)
    assert best.log_likelihood >= others[0].log_likelihood > others[-1].log_likelihood + 0.01


@pytest.mark.parametrize("subjects", [1, 2, 4, 8])
def test_the_number_of_classes_comes_from_the_data(subjects):
    assert mixture.choose_classes(pairs_of(planted(subjects))) == pytest.approx(subjects, rel=0.3)


@settings(max_examples=15)
@given(tagged_pages)
def test_wset_is_equation_6_over_the_union(pages):
    model = TagModel.fit(pages, 2)
    scores = wset.wset(model, pages[0], pairs_of(pages), vocabulary(pages))
    for page, score in zip(pages, scores, strict=True):
        union = [model.columns[tag] for tag in {*page, *pages[0]}]
        chance = model.class_weights[0] @ model.tag_given_class[union, 0].astype(float).prod(axis=0)
        assert score == pytest.approx(chance ** (1 / len(union)), rel=1e-3)


def test_an_unseen_tag_favours_no_class():
    model = TagModel.fit([["rye", "bread"], ["rust", "cargo"]] * 3, 2)
    others = [["rye", "spelt"], ["rust", "spelt"]]
    bread, rust = wset.wset(model, ["bread", "spelt"], pairs_of(others), vocabulary(others))
    assert bread > 0.1
    assert rust < 0.001


def test_a_large_library_is_fitted_on_a_sample(monkeypatch):
    monkeypatch.setattr(wset, "MAX_PAIRS", 90)
    assert TagModel.fit(planted(2), 2).pairs.nnz == 90


def test_only_a_crowds_least_used_tags_are_dropped():
    counts = {"a": 50, "b": 40, "c": 30, "d": 2, "e": 1}
    assert most_used(["e", "mine", "d", "c", "b", "a"], counts) == ["mine", "c", "b", "a"]
    assert most_used(["x", "y", "z"], {}) == ["x", "y", "z"]
