from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.cfp import structure
from companion.methods.cfp.hmm import Hmm, Sample

seeds = st.integers(0, 10_000)
sequences = st.lists(st.integers(0, 3), min_size=1, max_size=5).map(np.array)


def random_hmm(seed, states=3, classes=4):
    draw = np.random.default_rng(seed).random
    return Hmm(draw(states), draw((states, states)), draw((states, classes))).normalised(0.01)


def every_path(hmm, symbols):
    """Each path with its joint chance, by brute force."""
    return {
        path: hmm.initial[path[0]]
        * hmm.transitions[path[:-1], path[1:]].prod()
        * hmm.emissions[path, symbols].prod()
        for path in product(range(len(hmm.initial)), repeat=len(symbols))
    }


@given(seeds, sequences)
def test_the_forward_pass_sums_every_path(seed, symbols):
    hmm = random_hmm(seed)
    assert hmm.log_likelihood(symbols) == pytest.approx(np.log(sum(every_path(hmm, symbols).values())))


@given(seeds, sequences)
def test_viterbi_finds_the_likeliest_path(seed, symbols):
    hmm = random_hmm(seed)
    paths = every_path(hmm, symbols)
    assert paths[tuple(hmm.viterbi(symbols))] == pytest.approx(max(paths.values()))


@given(seeds, sequences)
def test_posteriors_are_each_states_share_of_the_paths(seed, symbols):
    hmm = random_hmm(seed)
    shares = np.zeros((len(symbols), 3))
    for path, chance in every_path(hmm, symbols).items():
        shares[range(len(symbols)), path] += chance
    assert hmm.posteriors(symbols) == pytest.approx(shares / shares[0].sum())


@given(seeds, sequences)
def test_expected_counts_come_only_from_paths_that_the_labels_permit(seed, symbols):
    hmm, allowed = random_hmm(seed), np.ones((len(symbols), 3), dtype=bool)
    allowed[-1, 1:] = False
    paths = {path: chance for path, chance in every_path(hmm, symbols).items() if path[-1] == 0}
    expected = hmm.times(0)
    for path, chance in paths.items():
        np.add.at(expected.transitions, (list(path[:-1]), list(path[1:])), chance / sum(paths.values()))
        np.add.at(expected.emissions, (list(path), symbols), chance / sum(paths.values()))
    counts, log_likelihood = hmm.expected_counts([Sample(symbols, allowed)])
    assert counts.transitions == pytest.approx(expected.transitions)
    assert counts.emissions == pytest.approx(expected.emissions)
    assert log_likelihood == pytest.approx(np.log(sum(paths.values())))


def test_every_round_of_baum_welch_raises_the_likelihood():
    hmm, symbols = random_hmm(1), np.array([0, 0, 1, 2, 3, 3] * 10)
    samples = [Sample(symbols, np.ones((len(symbols), 3), dtype=bool))]
    rounds = [hmm.baum_welch(samples, rounds=count, prior=hmm.times(1e-9)) for count in range(6)]
    assert (np.diff([each.log_likelihood(symbols) for each in rounds]) > 0).all()


def test_a_long_sequence_does_not_underflow():
    assert random_hmm(2).posteriors(np.arange(5000) % 4).sum(axis=1) == pytest.approx(1)


@pytest.fixture
def counts():
    """Three fields, of classes 0 to 2. The text after the first two looks alike, and unlike the rest."""
    symbols = np.array([5, 0, 3, 3, 2, 4, 4, 1, 3, 3, 2, 4])
    labels = np.array([-1, 0, -1, -1, 2, -1, -1, 1, -1, -1, 2, -1])
    return structure.initial_counts([(symbols, labels)] * 20, fields=3, classes=6)


def test_a_model_starts_with_a_state_for_each_field_and_one_either_side(counts):
    assert counts.emissions.argmax(axis=1).tolist() == [0, 1, 2, 3, 3, 4, 5]


def test_merging_joins_the_nearest_states_and_stops_at_the_threshold(counts):
    merged = structure.self_organise(counts, 3, most_states=4, threshold=0.3)
    assert merged.emissions.argmax(axis=1).tolist() == [0, 1, 2, 3, 4, 5]
    assert merged.transitions.sum() == counts.transitions.sum()


def test_fields_are_never_merged(counts):
    merged = structure.self_organise(counts, 3, most_states=1, threshold=9)
    assert len(merged.initial) == 4
    assert (merged.emissions[:3] == counts.emissions[:3]).all()


@pytest.mark.parametrize("states", [4, 5, 6, 7])
def test_the_fixed_baseline_has_the_size_asked_for(counts, states):
    fixed = structure.fixed_structure(counts, 3, states)
    assert len(fixed.initial) == states
    assert (fixed.emissions[:3] == counts.emissions[:3]).all()


@given(seeds)
def test_distance_is_symmetric(seed):
    hmm = random_hmm(seed)
    assert structure.distance(hmm, 0, 2) == pytest.approx(structure.distance(hmm, 2, 0))
