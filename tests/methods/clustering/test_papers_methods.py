import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse import csr_array
from sklearn.metrics import adjusted_rand_score, mutual_info_score

from companion.methods.clustering.matching import Matching, log_matching_factor
from companion.methods.clustering.measures import measure
from companion.methods.clustering.reallocation import farthest_first, least_similar_pair, reallocate
from companion.methods.clustering.selection import expected_mutual_information, rejected_terms
from companion.methods.clustering.single_link import single_link
from companion.methods.vectors import unit_rows

counts = arrays(int, st.tuples(st.integers(3, 9), st.just(6)), elements=st.integers(0, 3))


def matching(rows, **options):
    return Matching(csr_array(unit_rows(np.array(rows, np.float32))), **options)


def as_printed(one, other):
    shared = np.count_nonzero(one * other)
    if not shared:
        return 0
    factor = (1.2 + shared / np.count_nonzero(one) + shared / np.count_nonzero(other)) ** (shared - 1)
    return factor * (one @ other) / np.linalg.norm(one) / np.linalg.norm(other)


def test_the_papers_two_examples():
    for rows, factor in ([[1, 3, 0, 0], [0, 2, 1, 5]], 1), ([[1, 3], [2, 1]], 3.2):
        gain = matching(rows).to_page(0)[1] - matching(rows, factor=False).to_page(0)[1]
        assert math.exp(gain) == pytest.approx(factor)


def test_long_texts_do_not_overflow():
    assert log_matching_factor(5000, 5000, 5000) == pytest.approx(4999 * math.log(3.2))


@given(counts)
def test_similarity_is_the_printed_equation(rows):
    assert np.exp(matching(rows).to_page(0)) == pytest.approx(
        [as_printed(rows[0], row) for row in rows], 1e-4
    )


@given(counts)
def test_a_centroid_is_compared_like_a_page(rows):
    labels = np.arange(len(rows)) % 2
    centroid = unit_rows(rows.astype(np.float32))[labels == 1].sum(axis=0)
    found = np.exp(matching(rows).to_centroids(labels, 2)[:, 1])
    assert found == pytest.approx([as_printed(row, centroid) for row in rows], 1e-4)


def test_seeds_begin_with_the_least_similar_pair_and_pass_over_blank_pages():
    pages = matching([[0, 0, 0], [3, 3, 1], [9, 1, 1], [1, 9, 1], [1, 1, 3], [8, 2, 1]])
    assert least_similar_pair(pages) == (2, 3)
    assert farthest_first(pages, 3) == [2, 3, 4]


def test_reallocation_moves_a_page_that_matched_neither_seed():
    rows = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 1, 3, 0], [0, 1, 3, 3], [0, 0, 1, 1], [1, 0, 0, 0]]
    assert reallocate(matching(rows), 2).tolist() == [0, 1, 1, 1, 1, 0]


@pytest.mark.parametrize("count", [2, 3, 7])
def test_single_link_agrees_with_scipy(count):
    rows = np.random.default_rng(count).random((30, 8)) ** 4 + 0.001
    expected = fcluster(linkage(rows, "single", "cosine"), count, "maxclust")
    assert adjusted_rand_score(expected, single_link(matching(rows, factor=False), count)) == 1


@given(counts, st.integers(1, 3), st.sampled_from([reallocate, single_link]))
def test_no_group_is_empty(rows, count, method):
    assert set(method(matching(rows), count)) == set(range(count))


@given(counts)
def test_expected_mutual_information_agrees_with_scikit_learn(rows):
    folders = [row % 3 for row in range(len(rows))]
    expected = [mutual_info_score(folders, column > 0) for column in rows.T]
    assert expected_mutual_information(csr_array(rows), folders) == pytest.approx(expected, abs=1e-9)


def test_selection_keeps_the_best_three_fifths_and_needs_two_folders():
    pages = [["owl", "web", "site"], ["owl", "nest", "web"], ["rye", "web", "site"], ["rye", "web"]]
    assert rejected_terms(pages, [0, 0, 1, 1]) == {"web", "site"}
    assert rejected_terms(pages, [0, 0, 0, 0]) == set()


def test_the_three_measures():
    found = measure(np.array([0, 0, 0, 0, 1, 1]), np.array([1, 1, 1, 0, 0, 0]))
    assert found.precision == pytest.approx([1, 2 / 3])
    assert found.recall == [3 / 4, 1]
    assert found.union_precision == 5 / 6
