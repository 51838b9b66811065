"""The ways to rank. Each gives a score for every page id, above zero for the pages that match."""

from dataclasses import dataclass

import numpy as np

from companion.library.core import Library
from companion.library.index.latent import latent_model
from companion.library.index.memory import Index
from companion.library.search.wording import Wording
from companion.methods.lsi.model import Model
from companion.methods.retrieval import ranking
from companion.methods.retrieval.arrays import Ids, Mask, Scores, best
from companion.methods.retrieval.meanings import is_legible
from companion.methods.retrieval.query import Query
from companion.methods.vectors import Vectors

BY_WORDS, BY_MEANING = 150, 50
"""How many candidates each source gives."""
LEAST_LATENT_COSINE = 0.05
LEAST_COSINE = 0.36
"""For a page that holds none of the words."""
LEAST_COSINE_UNASKED = 0.45
LEAST_COVERAGE = 0.6
LEAST_SCORE = 0.5
"""A page with less than `LEAST_COVERAGE` of the best page's words must reach this share of the best score."""
# The model spells keyboard mash out almost letter by letter.
LETTERS_IN_A_REAL_TOKEN = 3


@dataclass(frozen=True)
class Request:
    library: Library
    index: Index
    query: Query
    wording: Wording
    allowed: Mask
    unasked: bool = False
    """The user searched elsewhere, so the best of a poor lot is not worth showing."""


def by_bm25(request: Request) -> Scores:
    return request.wording.scores * request.allowed


def by_lsi(request: Request) -> Scores:
    scores, ids = np.zeros(len(request.allowed)), np.flatnonzero(request.allowed)
    if model := latent_model(request.library):
        scores[ids] = model.cosines(_latent_vector(model, request.wording), ids)
    return scores * (scores >= LEAST_LATENT_COSINE)


def by_fusion(request: Request) -> Scores:
    """The best by words and by meaning are ranked by all three methods; the rest follow by BM25."""
    index, allowed = request.index, request.allowed
    by_words = by_bm25(request)
    ids, spaces = best(by_words, BY_WORDS), []
    if (meaning := _meaning(request)) is not None:
        nearest, cosines = index.meanings.nearest(meaning, allowed, BY_MEANING)
        ids = np.union1d(ids, nearest[(cosines >= LEAST_COSINE) | (by_words[nearest] > 0)])
        spaces.append(ranking.meaning_space(index.meanings.of(ids) * ~index.unread[ids, None], meaning))
    if not len(ids):
        return by_words
    if (model := latent_model(request.library)) and (latent := _latent_vector(model, request.wording)).any():
        spaces.append(ranking.latent_space(model.page_vectors(ids) * ~index.unread[ids, None], latent))
    fused = ranking.fuse(by_words[ids], _in_heading(request, ids), spaces)
    # Any one word is too little to make a match, since all the matches may be selected and changed at once.
    coverage = request.wording.coverage * allowed
    covering = (coverage > 0) & (coverage >= LEAST_COVERAGE * coverage.max())
    kept = covering[ids] | (fused >= LEAST_SCORE)
    if request.unasked:
        covering &= coverage >= LEAST_COVERAGE * request.wording.full_coverage
        close = meaning is not None and index.meanings.of(ids) @ meaning >= LEAST_COSINE_UNASKED
        kept &= covering[ids] | close
    fused = np.maximum(fused, 1e-3)
    scores: Scores = by_words * covering * (0.99 * fused[kept].min(initial=1) / max(by_words.max(), 1e-9))
    scores[ids] = fused * kept
    return scores


def _meaning(request: Request) -> Vectors | None:
    """None where the model could only guess: for another script or language, and for nonsense."""
    embed, text = request.library.models.embedder(), request.wording.meant(request.query)
    if not embed or not is_legible(text) or request.query.foreign_stop_words:
        return None
    words = request.query.words()
    if not request.wording.terms and (
        sum(map(len, words)) < LETTERS_IN_A_REAL_TOKEN * embed.count_tokens(" ".join(words))
    ):
        return None
    meaning: Vectors = embed([text])[0]
    return meaning


def _latent_vector(model: Model, wording: Wording) -> Vectors:
    likeliest = [next(filter(None, terms.values()), 0) for terms in wording.terms]
    return model.vector_of(np.array(likeliest, np.intp), np.ones(len(likeliest)))


def _in_heading(request: Request, ids: Ids) -> Scores:
    """For a page whose title and tags hold every word, how much of the title they make; else zero.

    Someone who types a page's title is looking for that page, and not for its subject.
    """
    bags = request.index.bags(ids)
    in_title = bags.entries["title"] > 0
    heading = np.flatnonzero(in_title | (bags.entries["tag_words"] > 0))
    whole, covered = np.ones(len(ids), bool), np.zeros(len(ids))
    for terms in request.wording.terms:
        places = heading[np.isin(bags.terms[heading], list(terms.values()))]
        whole &= np.bincount(bags.owners[places], minlength=len(ids)) > 0
        covered += np.bincount(bags.owners[places], in_title[places], len(ids)) > 0
    shares = whole * covered / np.maximum(bags.sums(in_title), 1)
    return np.where(request.index.unread[ids], 0, np.minimum(shares, 1))
