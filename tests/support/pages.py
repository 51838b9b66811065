"""Fills a library for a test."""

from companion.library.analysis import queue
from companion.library.saving import save
from store.records import Bookmark


def add(library, url, **fields):
    """Save a page. A bare name stands for an address under https://example.org/."""
    return save(library, Bookmark(url=url if ":" in url else f"https://example.org/{url}", **fields))


def analyse(library):
    queue.finish(library)
