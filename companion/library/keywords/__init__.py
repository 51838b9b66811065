"""Keywords of pages, and the pages that are related or similar by them."""

from companion.library.keywords.extraction import page_keywords, quick_keywords, warm_up
from companion.library.keywords.similar import (
    SAME_STORY,
    SIMILAR_DEPTH,
    shared_keyword_related,
    similar_pages,
)
from companion.library.keywords.stored import ANALYSER, keywords_of, stored_keywords

__all__ = [
    "ANALYSER",
    "SAME_STORY",
    "SIMILAR_DEPTH",
    "keywords_of",
    "page_keywords",
    "quick_keywords",
    "shared_keyword_related",
    "similar_pages",
    "stored_keywords",
    "warm_up",
]
