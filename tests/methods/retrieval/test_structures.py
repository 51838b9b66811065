"""The structures in memory agree with the plain way of doing the same."""

from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from companion.methods.retrieval.arrays import best
from companion.methods.retrieval.bags import Bags, pack
from companion.methods.retrieval.meanings import Meanings, quantise
from companion.methods.retrieval.postings import Postings
from companion.methods.vectors import unit_rows

TERMS = {letter: place for place, letter in enumerate("abcdef")}
batches = st.dictionaries(st.integers(1, 40), st.none() | st.text("abcdef", max_size=8), max_size=30)


@given(st.lists(batches, max_size=10))
def test_postings_follow_any_run_of_changes(changes):
    postings, truth = Postings(), {}
    postings.make_room(41)
    for batch in changes:
        kept = {page: text for page, text in batch.items() if text is not None}
        postings.remove(np.array([page for page in batch if page not in kept], dtype=int))
        bags = Bags([pack({"body": Counter(text)}, TERMS).tobytes() for text in kept.values()])
        postings.put(np.array(list(kept), dtype=int), bags)
        postings.tidy()
        truth = {page: text for page, text in (truth | batch).items() if text is not None}
        found = sorted(zip(*postings.occurrences(np.arange(9)), strict=True))
        assert found == sorted(
            (p, TERMS[t], n) for p, text in truth.items() for t, n in Counter(text).items()
        )
        assert postings.pages == len(truth)


@given(st.lists(st.integers(-2, 5), max_size=30), st.integers(1, 40))
def test_best_is_a_sort_cut_short(scores, limit):
    ranked = sorted(((score, place) for place, score in enumerate(scores) if score > 0), reverse=True)
    assert best(np.array(scores, dtype=float), limit).tolist() == [place for _, place in ranked[:limit]]


def test_the_shortlist_of_signs_keeps_the_true_nearest():
    draw = np.random.default_rng(0)
    vectors = unit_rows(draw.normal(size=(100, 384)).repeat(30, axis=0) + draw.normal(size=(3000, 384)))
    meanings, allowed = Meanings(), np.arange(3000) % 2 == 0
    meanings.put(np.arange(3000), quantise(vectors))
    for query in vectors[1::200]:
        ids, cosines = meanings.nearest(query, allowed, 10)
        assert allowed[ids].all()
        np.testing.assert_allclose(cosines, np.sort((vectors @ query)[allowed])[:-11:-1], atol=0.003)
