import json
from itertools import product

import numpy as np
import pytest
from scipy.sparse import csr_array

from companion.methods.tags import social_simrank
from companion.methods.tags.incidence import incidence, vocabulary
from tests.support.shared import SHARED, needs_shared


def by_the_definition(counts, between):
    """Similarities of the rows of `counts`, from those of its columns."""
    result = np.eye(len(counts))
    for i, j in product(range(len(counts)), repeat=2):
        if i != j:
            pairs = list(product(np.flatnonzero(counts[i]), np.flatnonzero(counts[j])))
            weights = [min(counts[i, m], counts[j, n]) / max(counts[i, m], counts[j, n]) for m, n in pairs]
            result[i, j] = 0.7 * np.mean([w * between[pair] for w, pair in zip(weights, pairs, strict=True)])
    return result


def test_it_converges_to_the_fixed_point_of_its_two_equations():
    counts = np.array([[5, 2, 0, 0], [0, 3, 9, 0], [1, 0, 4, 4], [0, 0, 0, 7]])
    found = social_simrank.social_simrank(csr_array(counts))
    assert found.pages == pytest.approx(by_the_definition(counts, found.tags), abs=1e-3)
    assert found.tags == pytest.approx(by_the_definition(counts.T, found.pages), abs=1e-3)


@needs_shared
def test_it_correlates_with_the_papers_table_3():
    tables = json.loads((SHARED / "papers" / "wset-tables.json").read_text())
    pages = tables["table_2_tag_counts"]
    counts = incidence(pages.values(), vocabulary(pages.values()))
    counts.data[:] = [count for tags in pages.values() for count in tags.values()]
    found, row = social_simrank.social_simrank(counts).pages, list(pages).index
    both = [(found[row(p), row(q)], printed) for (p, q), printed in tables["table_3_ssr"].items()]
    assert np.corrcoef(both, rowvar=False)[0, 1] > 0.93
    assert found[row("B"), row("J")] > 0.05


def test_the_neighbourhood_is_bounded_and_nearest_first(monkeypatch):
    pages = [["far"], ["b", "c"], ["a", "b"], ["a"], ["c", "d"]]
    columns = vocabulary(pages)
    asked = incidence(pages, columns), np.array([columns["a"]])
    assert list(social_simrank.neighbourhood(*asked)) == [3, 2, 1]
    monkeypatch.setattr(social_simrank, "NEIGHBOURHOOD_PAIRS", 3)
    assert list(social_simrank.neighbourhood(*asked)) == [3, 2]
