"""The keyword paper's related pages (figure 2) and similar pages (figures 4 and 5)."""

import itertools
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import average_precision_score

from companion.library.keywords import shared_keyword_related, similar_pages
from evaluation.common import bookmark_from, library_of, print_table, read_records
from evaluation.keyword_fitting import stemmed
from store import bookmarks

# No set says which articles tell one story, so those to which people gave this many equal keywords do.
KEYWORDS_IN_COMMON = 2


def report(data: Path) -> None:
    records = read_records(data / "keywords" / "duc.jsonl.gz")
    gold = [set(map(stemmed, record["gold"])) for record in records]
    pairs = list(itertools.permutations(range(len(records)), 2))
    same = np.array([len(gold[one] & gold[other]) >= KEYWORDS_IN_COMMON for one, other in pairs])
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(
        r["text"] for r in records
    )
    cosines = (vectors @ vectors.T).toarray()
    scores = {"TF-IDF cosine": [cosines[pair] for pair in pairs]}
    with library_of(bookmark_from(record, "title", "text") for record in records) as library:
        pages = list(bookmarks.every(library.db))

        def by_pair(found: list[list[tuple[int, float]]]) -> list[float]:
            listed = list(map(dict, found))
            return [listed[one].get(pages[other].id, 0) for one, other in pairs]

        scores["Shared keywords"] = by_pair(
            [shared_keyword_related(library, p, limit=len(pages)) for p in pages]
        )
        for depth in (1, 2, 3):
            found = [similar_pages(library, page, depth=depth, threshold=0) for page in pages]
            scores[f"Modifier trees, depth {depth}"] = by_pair(found)
        marked = np.array(by_pair([similar_pages(library, page) for page in pages])) > 0
    print_table(
        f"The same story: {same.sum() // 2} of {len(pairs) // 2} pairs of news articles",
        ["Method", "Mean average precision"],
        [[name, _mean_precision(same, np.array(values), len(records))] for name, values in scores.items()],
    )
    sharing = np.array([bool(gold[one] & gold[other]) for one, other in pairs])
    print_table(
        "The mark, at its default depth and threshold",
        ["Marked", "Precision", "Recall", "Marked with no keyword in common"],
        [[marked.sum(), same[marked].mean(), marked[same].mean(), (marked & ~sharing).sum()]],
    )


def _mean_precision(same: np.ndarray, scores: np.ndarray, pages: int) -> float:
    rows = zip(same.reshape(pages, -1), scores.reshape(pages, -1), strict=True)
    return float(np.mean([average_precision_score(truth, row) for truth, row in rows if truth.any()]))
