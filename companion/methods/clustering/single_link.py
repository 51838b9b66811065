"""The paper's baseline: single link, by cutting the weakest edges of a maximum spanning tree."""

from typing import NamedTuple

import numpy as np

from companion.methods.clustering.groups import Labels
from companion.methods.clustering.matching import Matching


class Edge(NamedTuple):
    page: int
    parent: int
    similarity: float


def spanning_tree(pages: Matching) -> list[Edge]:
    """By Prim's algorithm, so a page's own edge comes before those of its children."""
    outside = np.arange(1, len(pages))
    best = np.full(len(pages), -np.inf)
    parents = np.zeros(len(pages), dtype=np.intp)
    edges: list[Edge] = []
    page = 0
    while len(outside):
        similarities = pages.to_page(page)
        parents[similarities > best] = page
        best = np.maximum(best, similarities)
        place = best[outside].argmax()
        page, outside = int(outside[place]), np.delete(outside, place)
        edges.append(Edge(page, int(parents[page]), float(best[page])))
    return edges


def single_link(pages: Matching, count: int) -> Labels:
    edges = spanning_tree(pages)
    weakest = sorted(edges, key=lambda edge: (edge.similarity, edge.page))[: count - 1]
    cut = {edge.page: group for group, edge in enumerate(weakest, start=1)}
    labels = np.zeros(len(pages), dtype=np.intp)
    for edge in edges:
        labels[edge.page] = cut.get(edge.page, labels[edge.parent])
    return labels
