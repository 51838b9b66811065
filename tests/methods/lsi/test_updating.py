"""Each update is held against a dense SVD of the updated rank-k matrix."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from companion.methods.lsi.factors import Factors, drift, recompute
from companion.methods.lsi.updating import (
    add_documents,
    add_terms,
    correct_weights,
    scale_documents,
    scale_terms,
)

seeds, sizes, ranks = st.integers(0, 2**32), st.integers(1, 12), st.integers(1, 8)


def random_matrix(draw, *shape):
    return draw.random(shape) * (draw.random(shape) < 0.6)


def sides(factors, shape):
    return factors.terms.rows(np.arange(shape[0])), factors.documents.rows(np.arange(shape[1]))


def dense(factors, shape):
    p, q = sides(factors, shape)
    return p * factors.values @ q.T


def start(seed, terms, documents, rank):
    draw = np.random.default_rng(seed)
    factors = recompute(sparse.csc_array(random_matrix(draw, terms, documents)), rank)
    return draw, factors, dense(factors, (terms, documents))


def assert_is_svd(factors, matrix, rank):
    u, s, vt = np.linalg.svd(matrix, full_matrices=False)
    np.testing.assert_allclose(dense(factors, matrix.shape), u[:, :rank] * s[:rank] @ vt[:rank], atol=1e-6)
    np.testing.assert_allclose(factors.values, s[: len(factors.values)], atol=1e-6)
    for side in sides(factors, matrix.shape):
        np.testing.assert_allclose(side.T @ side, np.eye(len(factors.values)), atol=1e-6)


@given(seeds, sizes, sizes, ranks)
def test_recomputing(seed, terms, documents, rank):
    matrix = random_matrix(np.random.default_rng(seed), terms, documents)
    assert_is_svd(recompute(sparse.csc_array(matrix), rank), matrix, rank)


@given(seeds, sizes, sizes, ranks, sizes, st.integers(0, 4))
def test_adding_documents_that_bring_new_terms(seed, terms, documents, rank, added, new_terms):
    draw, factors, old = start(seed, terms, documents, rank)
    new = random_matrix(draw, terms + new_terms, added)
    updated = add_documents(factors, sparse.csc_array(new), documents + np.arange(added), rank)
    assert_is_svd(updated, np.hstack([np.pad(old, [(0, new_terms), (0, 0)]), new]), rank)


@given(seeds, sizes, sizes, ranks, sizes)
def test_adding_terms(seed, terms, documents, rank, added):
    draw, factors, old = start(seed, terms, documents, rank)
    new = random_matrix(draw, added, documents)
    updated = add_terms(factors, sparse.csr_array(new), terms + np.arange(added), rank)
    assert_is_svd(updated, np.vstack([old, new]), rank)


@given(seeds, sizes, sizes, ranks, sizes)
def test_correcting_weights(seed, terms, documents, rank, width):
    draw, factors, old = start(seed, terms, documents, rank)
    x, y = random_matrix(draw, terms, width), -random_matrix(draw, documents, width)
    assert_is_svd(
        correct_weights(factors, sparse.csc_array(x), sparse.csc_array(y), rank), old + x @ y.T, rank
    )


@given(seeds, sizes, sizes, ranks)
def test_removing_documents_and_scaling_terms(seed, terms, documents, rank):
    draw, factors, matrix = start(seed, terms, documents, rank)
    gone, scales = np.flatnonzero(draw.random(documents) < 0.4), draw.uniform(0.5, 2, terms)
    factors = scale_documents(factors, gone, np.zeros(len(gone)))
    matrix[:, gone] = 0
    assert_is_svd(factors, matrix, rank)
    assert_is_svd(scale_terms(factors, np.arange(terms), scales), matrix * scales[:, None], rank)


@given(seeds, sizes, sizes)
def test_growing_from_nothing_with_repeated_and_empty_documents(seed, terms, documents):
    draw = np.random.default_rng(seed)
    matrix = random_matrix(draw, terms, 5)[:, draw.integers(5, size=documents)] * (
        draw.random(documents) < 0.8
    )
    factors = Factors.empty()
    for document in range(documents):
        factors = add_documents(factors, sparse.csc_array(matrix[:, [document]]), np.array([document]), 5)
        factors = factors.multiplied_out() if document % 4 == 3 else factors
    assert_is_svd(factors, matrix, 5)


@given(seeds, sizes, sizes, ranks, sizes)
def test_svd_updating_adds_only_what_lies_within_the_old_space(seed, terms, documents, rank, added):
    draw, factors, old = start(seed, terms, documents, rank)
    new, (p, _) = random_matrix(draw, terms, added), sides(factors, old.shape)
    updated = add_documents(
        factors, sparse.csc_array(new), documents + np.arange(added), rank, "svd-updating"
    )
    assert_is_svd(updated, np.hstack([old, p @ p.T @ new]), rank)


@given(seeds, sizes, sizes, ranks, sizes)
def test_folding_in_moves_nothing_that_was_there(seed, terms, documents, rank, added):
    draw, factors, old = start(seed, terms, documents, rank)
    new, (p, q) = random_matrix(draw, terms, added), sides(factors, old.shape)
    updated = add_documents(factors, sparse.csc_array(new), documents + np.arange(added), rank, "folding-in")
    new_p, new_q = sides(updated, (terms, documents + added))
    np.testing.assert_allclose(new_p, p)
    np.testing.assert_allclose(new_q, np.vstack([q, new.T @ p / factors.values]), atol=1e-9)


@pytest.mark.parametrize(("method", "low", "high"), [("qr", 0, 0.05), ("folding-in", 0.3, 1)])
def test_drift_shows_a_topic_that_the_factors_missed(method, low, high):
    old, topic = random_matrix(np.random.default_rng(0), 30, 20), np.full((5, 10), 1.5)
    matrix = sparse.block_diag([sparse.csc_array(old), sparse.csc_array(topic)], format="csc")
    factors = add_documents(recompute(matrix[:, :20], 4), matrix[:, 20:], np.arange(20, 30), 4, method)
    assert low <= drift(factors, sparse.csc_array(matrix), np.arange(30), 4) <= high
