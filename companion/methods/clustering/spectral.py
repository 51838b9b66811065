"""The default split: spectral clustering of the graph that joins each page to those most like it.

It settles what the paper leaves open. The eigenvectors are a global optimum, so no unlucky first pair can
trap it; they are cut from several starts; and the count is the one with the best modularity.
"""

from contextlib import suppress

import numpy as np
from scipy.sparse import csr_array

from companion.methods.clustering.groups import Floats, Labels, best_groups, membership
from companion.methods.vectors import unit_rows

NEIGHBOURHOODS = (1.5, 2.5, 4)
"""Each page is joined to so many times √n others, at three scales at once."""
SPARE_DIMENSIONS = 5
DIFFUSION_STEPS = 3
STARTS = 6
MOST_ROUNDS = 20
NEARLY_AS_GOOD = 0.9
MOST_GROUPS_CHOSEN = 20
PAGES_PER_GROUP = 4
RESOLUTION = 0.8
"""Below one, modularity leans to fewer groups, as people do."""
LARGE = 250
"""Past so many pages, people make more folders rather than larger ones, so the resolution grows."""
PATIENCE = 4


class Graph:
    def __init__(self, likeness: Floats, *, most_groups: int = 0) -> None:
        links = _link_neighbours(likeness)
        scale = 1 / np.sqrt(links.sum(axis=1))
        size = len(links)
        wanted = min(max(most_groups, MOST_GROUPS_CHOSEN) + SPARE_DIMENSIONS, size)
        values, vectors = _leading_eigenpairs(links * np.outer(scale, scale), wanted)
        self._links = csr_array(links)
        self.coordinates: Floats = (vectors * np.maximum(values, 0) ** DIFFUSION_STEPS)[:, ::-1]
        """Where a short random walk from each page leads, the broadest distinctions first."""

    def split(self, count: int) -> Labels:
        """Average link finds small groups beside large ones; where it only peels off strays, k-means wins."""
        from scipy.cluster.hierarchy import fcluster, linkage

        points = unit_rows(self.coordinates[:, : count + SPARE_DIMENSIONS].astype(np.float32))
        even = self._reallocate(_k_means(points, count), count)
        linked = fcluster(linkage(points, "average"), count, "maxclust").astype(np.intp) - 1
        if linked.max() + 1 < count:
            return even
        linked = self._reallocate(linked, count)
        return linked if self._modularity(linked) >= NEARLY_AS_GOOD * self._modularity(even) else even

    def best_split(self) -> Labels:
        best = self.split(2)
        resolution = RESOLUTION * max(len(best) / LARGE, 1) ** 0.5
        for count in range(3, min(MOST_GROUPS_CHOSEN, len(best) // PAGES_PER_GROUP) + 1):
            if count > best.max() + 1 + PATIENCE:
                break
            best = max(best, self.split(count), key=lambda labels: self._modularity(labels, resolution))
        return best

    def _modularity(self, labels: Labels, resolution: float = 1) -> float:
        """The share of the links that lie within groups, less the share that chance would put there."""
        members = membership(labels, labels.max() + 1)
        between = members.T @ (self._links @ members)
        between /= between.sum()
        return round(float(between.trace() - resolution * (between.sum(axis=0) ** 2).sum()), 5)

    def _reallocate(self, labels: Labels, count: int) -> Labels:
        """The paper's step, but against each group less the page, which would otherwise vote for itself."""
        for _ in range(3):
            members = membership(labels, count)
            pull = self._links @ members / np.sqrt(np.maximum(members.sum(axis=0) - members, 1))
            moved = (pull + 1e-6 * members).argmax(axis=1)
            if (moved == labels).all() or len(np.unique(moved)) < count:
                break
            labels = moved
        return labels


def _leading_eigenpairs(matrix: Floats, count: int) -> tuple[Floats, Floats]:
    """Smallest first. The quick way can fail among the equal eigenvalues that identical pages give."""
    from scipy.linalg import eigh

    with suppress(np.linalg.LinAlgError):
        values, vectors = eigh(matrix, subset_by_index=(len(matrix) - count, len(matrix) - 1))
        if len(values) == count:
            return values, vectors
    values, vectors = np.linalg.eigh(matrix)
    return values[-count:], vectors[:, -count:]


def _link_neighbours(likeness: Floats) -> Floats:
    """A link weighs as much as it exceeds the farthest neighbour's, and a little more: ties count too."""
    size = len(likeness)
    others = likeness.copy()
    np.fill_diagonal(others, -np.inf)
    ranked = -np.sort(-others, axis=1)
    links = np.zeros_like(others)
    for scale in NEIGHBOURHOODS:
        excess = np.maximum(
            others - ranked[:, [min(int(scale * min(size, LARGE) ** 0.5), size - 2)]] + 1e-3, 0
        )
        links += excess / excess.sum(axis=1, keepdims=True)
    return links + links.T


def _k_means(points: Floats, count: int) -> Labels:
    """The tightest of several runs. Importing scikit-learn's would take longer than the whole split."""
    random = np.random.default_rng(count)
    runs = [_settle(points, _spread_seeds(points, count, random)) for _ in range(STARTS)]
    return max(runs, key=lambda run: run[0])[1]


def _spread_seeds(points: Floats, count: int, random: np.random.Generator) -> Floats:
    """As k-means++ picks them."""
    seeds = [int(random.integers(len(points)))]
    distances = np.full(len(points), np.inf)
    while len(seeds) < count:
        distances = np.minimum(distances, ((points - points[seeds[-1]]) ** 2).sum(axis=1) + 1e-12)
        seeds.append(random.choice(len(points), p=distances / distances.sum()))
    return points[seeds]


def _settle(points: Floats, centres: Floats) -> tuple[float, Labels]:
    """Lloyd's rounds. Returns the tightness, which grows as the squared error falls, and the split."""
    labels = np.full(len(points), -1, dtype=np.intp)
    for _ in range(MOST_ROUNDS):
        scores = points @ centres.T - (centres**2).sum(axis=1) / 2
        before, labels = labels, best_groups(scores)
        if (labels == before).all():
            break
        members = membership(labels, len(centres))
        centres = members.T @ points / members.sum(axis=0)[:, None]
    return float(scores.max(axis=1).sum()), labels
