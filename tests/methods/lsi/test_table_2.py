from pathlib import Path

from tests.support.shared import SHARED, needs_shared


@needs_shared
def test_qr_is_nearest_to_recomputing_and_folding_in_farthest(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "scripts")
    from evaluation.common import read_records
    from evaluation.lsi import distances, term_matrix

    found = distances(term_matrix(read_records(SHARED / "data" / "search" / "cran.jsonl.gz")[:500]), rank=30)
    for side in 0, 1:
        assert found["qr"][side] < found["svd-updating"][side] < found["folding-in"][side]
