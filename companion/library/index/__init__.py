"""The index behind search and related pages: each page's terms and embedding, and the LSI factors."""

from companion.library.analysis.analyser import Analyser
from companion.library.core import Library
from companion.library.index.latent import latent_model, settle
from companion.library.index.memory import current
from companion.library.index.nearby import nearest_in_meaning, neighbours
from companion.library.index.reading import body_of, embeddings_of
from companion.library.index.storing import Frequencies, document_frequencies, forget_pages, store_pages

__all__ = [
    "ANALYSER",
    "Frequencies",
    "document_frequencies",
    "embeddings_of",
    "nearest_in_meaning",
    "neighbours",
    "warm_up",
]

ANALYSER = Analyser(
    name="index",
    version=1,
    models=("embedder",),
    reads=lambda page: "\0".join([page.url, page.title, body_of(page), *page.tags]),
    analyse=store_pages,
    forget=forget_pages,
    settle=settle,
)


def warm_up(library: Library) -> None:
    """Load what the first search will need."""
    with current(library):
        latent_model(library)
    if embed := library.models.embedder():
        embed(["ready"])
