"""Puts tags to work: related pages and senses from the mixture model, and suggestions from habits."""

from companion.library.analysis.analyser import Analyser
from companion.library.core import Library
from companion.library.tagging.model import latest_model, refit_if_stale
from companion.library.tagging.similarity import (
    MAX_CLASSES,
    social_simrank_related,
    tag_agreement,
    wset_related,
)

__all__ = ["ANALYSER", "MAX_CLASSES", "social_simrank_related", "tag_agreement", "warm_up", "wset_related"]

# The model is of the library as a whole, so nothing is stored for any one page.
ANALYSER = Analyser(
    name="tagging",
    version=1,
    reads=lambda page: "",
    analyse=lambda library, pages: None,
    forget=lambda library, ids: None,
    settle=refit_if_stale,
)


def warm_up(library: Library) -> None:
    latest_model(library)
