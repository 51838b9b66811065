"""Puts tags to work: related pages and senses from the mixture model, and suggestions from habits."""

from companion.library.analysis.analyser import Analyser
from companion.library.core import Library
from companion.library.tagging.learning import learn_if_stale
from companion.library.tagging.model import latest_model, refit_if_stale
from companion.library.tagging.similarity import (
    MAX_CLASSES,
    social_simrank_related,
    tag_agreement,
    wset_related,
)
from companion.library.tagging.suggesting import suggest_tags
from store.records import Bookmark

__all__ = ["ANALYSER", "MAX_CLASSES", "social_simrank_related", "tag_agreement", "warm_up", "wset_related"]


def _settle(library: Library) -> None:
    refit_if_stale(library)
    learn_if_stale(library)


# Both models are of the library as a whole, so nothing is stored for any one page.
ANALYSER = Analyser(
    name="tagging",
    version=3,
    reads=lambda page: "",
    analyse=lambda library, pages: None,
    forget=lambda library, ids: None,
    settle=_settle,
)


def warm_up(library: Library) -> None:
    """Load what the first suggestion and the first related pages will need."""
    latest_model(library)
    suggest_tags(library, Bookmark(url="", title="ready"))
