"""Gathers the evidence that the default method weighs."""

from dataclasses import replace

import numpy as np

from companion.library import tagging
from companion.library.core import Library
from companion.library.index.latent import latent_model
from companion.library.index.nearby import Nearby
from companion.methods.retrieval.bags import word_counts
from companion.methods.retrieval.likeness import dense_cosines
from companion.methods.retrieval.relatedness import Cosines, Evidence, weigh
from store.records import Bookmark


def evidence_for(library: Library, page: Bookmark, near: Nearby) -> Evidence:
    """Pages that share a tag in another sense, as Java the island does with the language, are not related."""
    latent, bag = np.full(len(near.ids), np.nan), near.comparison.mine
    if model := latent_model(library):
        latent = dense_cosines(model.vector_of(bag["term"], word_counts(bag)), model.page_vectors(near.ids))
    senses = tagging.tag_agreement(library, page, near.ids.tolist())
    evidence = weigh(near.comparison, Cosines(near.meaning, latent, senses.topics))
    return replace(evidence, related=evidence.related & ~senses.clash)
