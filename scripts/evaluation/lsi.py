"""The LSI paper's table 2 on real text: how far each way of updating lands from recomputing."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

import numpy as np
from scipy import sparse

from companion.methods.lsi.basis import Dense
from companion.methods.lsi.factors import Factors, recompute
from companion.methods.lsi.updating import Update, add_documents, add_terms
from evaluation.common import Record, print_table, sets_in

RANK = 100
COMPARED = 2
"""The paper compares the first two columns of P and of Q."""
ADDED_SHARE = 0.2
NEIGHBOURS = 10
EXACT_STEPS = 30


def term_matrix(pages: Sequence[Record]) -> sparse.csr_array:
    """Terms in the order in which they first appear, so that the last pages bring the last terms."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts = [f"{page['title']} {page['text']}" for page in pages]
    matrix = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(texts).T.tocsr()
    matrix.sort_indices()
    return sparse.csr_array(matrix[np.argsort(matrix.indices[matrix.indptr[:-1]], kind="stable")])


def distances(matrix: sparse.csr_array, rank: int = RANK) -> dict[Update, tuple[float, float, float]]:
    """For each method: the absolute distances of P and of Q, and the share of new pages' neighbours kept."""
    terms, documents = matrix.shape
    old_documents = int(documents * (1 - ADDED_SHARE))
    old_terms = int(matrix[:, :old_documents].nonzero()[0].max()) + 1
    start = recompute(matrix[:old_terms, :old_documents], rank, power_steps=EXACT_STEPS)
    truth, new = recompute(matrix, rank, power_steps=EXACT_STEPS), np.arange(old_documents, documents)
    found = {}
    for method in get_args(Update):
        factors = add_documents(start, matrix[:old_terms, old_documents:], new, rank, method)
        for block in np.array_split(np.arange(old_terms, terms), (terms - old_terms) // 500 + 1):
            factors = add_terms(factors, matrix[block], block, rank, method)
        kept = [
            len(set(a) & set(b))
            for a, b in zip(*(_neighbours(f, documents) for f in (truth, factors)), strict=True)
        ]
        found[method] = (
            _distance(lambda f: f.terms.rows(np.arange(terms)), factors, truth),
            _distance(lambda f: f.documents.rows(np.arange(documents)), factors, truth),
            float(np.mean(kept[old_documents:])) / NEIGHBOURS,
        )
    return found


def report(data: Path) -> None:
    rows = [
        [name, method, *figures]
        for name, pages in sets_in(data / "search").items()
        if "text" in pages[0]
        for method, figures in distances(term_matrix(pages)).items()
    ]
    header = ["set", "method", "terms", "documents", "new pages' neighbours kept"]
    print_table("LSI: distance from recomputing, after the last fifth of the pages is added", header, rows)


def _distance(side: Callable[[Factors], Dense], factors: Factors, truth: Factors) -> float:
    """A singular vector's sign is arbitrary, so signs are aligned first."""
    found, right = side(factors)[:, :COMPARED], side(truth)[:, :COMPARED]
    return float(np.abs(found * np.sign((found * right).sum(axis=0)) - right).sum())


def _neighbours(factors: Factors, documents: int) -> Dense:
    vectors = factors.document_vectors(np.arange(documents))
    cosines = vectors @ vectors.T / np.maximum(np.linalg.norm(vectors, axis=1), 1e-9)
    np.fill_diagonal(cosines, -np.inf)
    return np.asarray(np.argsort(-cosines, axis=1)[:, :NEIGHBOURS])
