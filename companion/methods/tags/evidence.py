"""The tags that might suit a page, and the evidence for each, as the ranker reads it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from companion.methods.keywords.rarity import rarity
from companion.methods.retrieval.arrays import best
from companion.methods.tags.coining import Coinage, coinages
from companion.methods.tags.cues import Cues, Mentions, Name, tag_cue
from companion.methods.tags.habits import DAY, Habits, Past, inverse_frequency
from companion.methods.tags.incidence import Floats

NEIGHBOURS = 40
FROM_EACH_SOURCE = 20
MENTIONED_TAGS = 60
NEW_TAGS = 15
REGRESSION_CUES = 150
RIDGE = 8

Columns = dict[str, Floats]


@dataclass(frozen=True, kw_only=True)
class Question:
    """A page to be tagged."""

    id: int
    """Zero unless it is saved."""
    cues: Cues
    keywords: Sequence[str]
    now: float
    chosen: Sequence[str] = ()
    """The tags that it has already, by identity."""
    alike: Sequence[tuple[Sequence[str], float]] = ()
    """The tags of the pages nearest in meaning, with their cosines, best first."""
    apt: Sequence[str] = ()
    """The tags whose names are nearest in meaning."""
    aptness: Callable[[Sequence[str], Sequence[str]], Floats] | None = None
    """The page's cosines with tags of the vocabulary, and then with other names."""


class Evidence(NamedTuple):
    tags: list[str]
    """Tags of the vocabulary by identity, and then new ones as the user would write them."""
    known: int
    """How many are of the vocabulary."""
    features: Columns


def gather(habits: Habits, question: Question) -> Evidence:
    past, vocabulary, cues = habits.past, habits.vocabulary, question.cues
    fields = [Mentions(cues.title), Mentions(cues.body), Mentions(cues.address)]
    asked = [*cues.every(), *map(tag_cue, question.chosen)]
    holding = past.holding(asked)
    weights = inverse_frequency(np.diff(holding.indptr), past.pages) ** 2
    likeness = weights @ holding / past.lengths / max(np.sqrt(weights.sum()), 1e-6)
    if (itself := habits.row_of(question.id)) is not None:
        likeness[itself] = 0
    nearest = best(likeness * (1 + np.exp(-past.days_ago / 365)), NEIGHBOURS)
    similar = [(past.tags[column], float(likeness[column])) for column in nearest]
    mentioned = [key for field in fields for stem in field.counts for key in vocabulary.by_stem.get(stem, ())]
    # The chosen tags come first, to be cut off once they have lent their company to the others.
    sources = (
        question.chosen,
        list(dict.fromkeys(mentioned))[:MENTIONED_TAGS],
        _elected(similar),
        _elected(question.alike),
        question.apt,
        [tag for tag, _ in past.favourites.most_common(FROM_EACH_SOURCE // 2)],
        [tag for column in past.latest[:3] for tag in past.tags[column][:FROM_EACH_SOURCE]],
    )
    known = list(dict.fromkeys(key for source in sources for key in source if key in vocabulary.names))
    coined = coinages(cues, question.keywords)
    fresh = [coinage for stem, coinage in coined.items() if stem not in vocabulary.by_stem]
    fresh = sorted(fresh, key=lambda coinage: -_promise(coinage, fields))[:NEW_TAGS]
    names = [*(vocabulary.names[key] for key in known), *(coinage.name for coinage in fresh)]
    if not names:
        return Evidence([], 0, {})
    tagged = past.holding([*map(tag_cue, known), *[""] * len(fresh)])
    features = (
        _wording(names, fields, coined)
        | _use(past, tagged)
        | _naming(past, tagged, past.holding([name.stem for name in names]))
        | _association(past, tagged, holding, len(cues.site))
        | _votes("words", known, len(names), similar, sharpness=2)
        | _votes("meaning", known, len(names), question.alike, sharpness=6)
    )
    features["new"] = (np.arange(len(names)) >= len(known)).astype(np.float32)
    aptness = question.aptness(known, [c.phrase.lower() for c in fresh]) if question.aptness else None
    features["aptness"] = np.zeros(len(names)) if aptness is None else aptness
    chosen = sum(key in question.chosen for key in known)
    features |= _company(features, tagged, chosen)
    setting = {
        "pages": np.log1p(past.pages),
        "tags a page": np.log(past.tags_a_page),
        "named share": past.named_share,
        "compound share": vocabulary.style.compound_share,
        "pause": np.log1p(np.clip((question.now - past.last_added) / DAY, 0, 100)),
        "length": np.log1p(len(fields[1].words)),
        "nearest by words": similar[0][1] if similar else 0,
        "nearest by meaning": question.alike[0][1] if question.alike else 0,
        "has meaning": aptness is not None,
        "chosen": min(len(question.chosen), 1),
    }
    features |= {name: np.full(len(names), value, np.float32) for name, value in setting.items()}
    tags = [*known, *(vocabulary.style.write(coinage.phrase) for coinage in fresh)]
    return Evidence(
        tags[chosen:], len(known) - chosen, {name: row[chosen:] for name, row in features.items()}
    )


def _elected(neighbours: Sequence[tuple[Sequence[str], float]]) -> list[str]:
    votes: Counter[str] = Counter()
    for rank, (tags, _) in enumerate(neighbours):
        votes.update(dict.fromkeys(tags, 1000 // (rank + 2)))
    return [tag for tag, _ in votes.most_common(FROM_EACH_SOURCE)]


def _promise(coinage: Coinage, fields: Sequence[Mentions]) -> float:
    """A rough order for new tags, so that only the best need be weighed in full."""
    stem = coinage.name.stem
    spread = sum(min(field.counts[stem], 3) ** 0.5 for field in fields) + any(coinage.capitals)
    keyword = 0 if coinage.keyword_rank is None else 3 / (coinage.keyword_rank + 2)
    return float(spread * rarity(" ".join(coinage.name.parts)) + keyword)


def _wording(names: Sequence[Name], fields: Sequence[Mentions], coined: dict[str, Coinage]) -> Columns:
    """Where and how the page mentions each name."""
    title, body, address = fields
    host = "".join(address.words[:2])
    opening = " ".join(title.words + address.words + body.words[:60])

    def row(name: Name) -> dict[str, float]:
        stem, coinage = name.stem, coined.get(name.stem) or Coinage("", name)
        return {
            "mentioned": any(stem in field.counts for field in fields),
            "exactly": any(name.exact in field.exact for field in fields),
            "in title": stem in title.counts,
            "early in title": 1 / (1 + title.first.get(stem, 999)),
            "in body": np.log1p(body.counts[stem]),
            "early in body": 10 / (10 + body.first.get(stem, 9999)),
            "in address": stem in address.counts,
            "in host": len(stem) > 2 and stem in host,
            "within a word": len(stem) > 2 and stem in opening,
            "parts mentioned": sum(p in title.counts or p in body.counts for p in name.parts)
            / max(len(name.parts), 1),
            "words": min(len(coinage.phrase.split()), 3),
            "letters": np.log1p(len(name.exact)),
            "rarity": rarity(stem),
            "rarity of parts": rarity(" ".join(coinage.name.parts) or stem),
            "keyword": 0 if coinage.keyword_rank is None else 3 / (coinage.keyword_rank + 3),
            "capitals": sum(coinage.capitals) / (len(coinage.capitals) + 0.5),
            "odd spelling": coinage.phrase[1:] != coinage.phrase[1:].lower() and " " not in coinage.phrase,
            "inflected": coinage.phrase.endswith(("ed", "ly")),
        }

    rows = list(map(row, names))
    return {key: np.array([row[key] for row in rows], np.float32) for key in rows[0]}


def _use(past: Past, tagged: csr_array) -> Columns:
    """How much each tag is used, over spans from the last few pages to all of them."""
    spans = {f"last {pages} pages": np.exp(-past.pages_ago / pages) for pages in (4, 40, 400)}
    spans |= {f"last {days} days": np.exp(-past.days_ago / days) for days in (60, 700)}
    shares = {name: tagged @ span / (span @ past.present + 1) for name, span in spans.items()}
    return {"uses": np.log1p(np.diff(tagged.indptr))} | {name: _log(share) for name, share in shares.items()}


def _naming(past: Past, tagged: csr_array, mentioning: csr_array) -> Columns:
    """How often a mention of each tag's name went with the tag before."""
    both = tagged.multiply(mentioning)
    lately = _lately(past)
    hits, mentions = np.diff(both.indptr), np.diff(mentioning.indptr)
    return {
        "mentions": np.log1p(mentions),
        "share mentioning": _log(mentions / (past.pages + 5)),
        "precision": (hits + 0.3) / (mentions + 1),
        "precision lately": (both @ lately + 0.15) / (mentioning @ lately + 0.5),
        "log precision": _log((hits + 0.3) / (mentions + 1)),
        "recall": (hits + past.named_share) / (np.diff(tagged.indptr) + 1),
    }


def _association(past: Past, tagged: csr_array, holding: csr_array, sites: int) -> Columns:
    """How well the page's cues foretold each tag before: one at a time, and together by ridge regression."""
    lately = _lately(past)
    weighted = _scaled(holding, lately)
    seen = weighted.sum(axis=1)
    together = (weighted @ tagged.T).toarray()
    chance = together / (seen[:, None] + 0.7)
    prior = tagged @ lately / (lately.sum() + 1)
    lift = np.maximum(together - seen[:, None] * prior, 0) / (seen[:, None] + 2)
    strongest = np.sort(np.vstack([chance, np.zeros((3, len(prior)))]), axis=0)[-3:]
    site = np.vstack([chance[:sites], np.zeros((3 - sites, len(prior)))])
    telling = (lift**2).sum(axis=1) * np.sqrt(seen) * (np.diff(holding.indptr) > 1)
    useful = holding[best(telling, REGRESSION_CUES)]
    overall = _regression(useful, tagged, lately)
    recent = _regression(useful, tagged, np.exp(-past.pages_ago / 500) * past.present)
    return {
        "best cue": strongest[-1],
        "best cues": strongest.mean(axis=0),
        "all cues": np.log1p(lift.sum(axis=0)),
        "mean cue": _log(lift.sum(axis=0) / (np.count_nonzero(seen) + 3)),
        "regression": overall,
        "regression lately": recent,
        "log regression": _log(np.maximum(overall + recent, 0) / 2 + 0.01),
        "host": site[0],
        "folder": site[1:].max(axis=0),
        "host seen": np.full(len(prior), np.log1p(seen[0]) if sites else 0),
    }


def _regression(cues: csr_array, tagged: csr_array, weights: Floats) -> Floats:
    """Each tag's chance on a page that has all these cues, by ridge regression over the weighted pages."""
    weighted, total = _scaled(cues, weights), weights.sum() + 1
    seen, prior = weighted.sum(axis=1), tagged @ weights / total
    gram = (weighted @ cues.T).toarray() - np.outer(seen, seen) / total + RIDGE * np.eye(len(seen))
    together = (weighted @ tagged.T).toarray() - np.outer(seen, prior)
    return np.asarray(np.clip(prior + np.linalg.solve(gram, 1 - seen / total) @ together, -0.5, 1.5))


def _scaled(matrix: csr_array, weights: Floats) -> csr_array:
    return csr_array((weights[matrix.indices], matrix.indices, matrix.indptr), shape=matrix.shape)


def _votes(
    kind: str,
    known: Sequence[str],
    size: int,
    neighbours: Sequence[tuple[Sequence[str], float]],
    *,
    sharpness: int,
) -> Columns:
    places = {key: place for place, key in enumerate(known)}
    has = np.zeros((size, len(neighbours) + 1), np.float32)
    for column, (tags, _) in enumerate(neighbours):
        has[[places[tag] for tag in tags if tag in places], column] = 1
    scores = np.maximum([*(score for _, score in neighbours), 0], 1e-3)
    broad, narrow = scores**sharpness, scores ** (3 * sharpness)
    return {
        f"broad vote by {kind}": np.sqrt(has @ broad / broad.sum()),
        f"narrow vote by {kind}": has @ narrow / narrow.sum(),
        f"closest by {kind}": (has * scores).max(axis=1),
    }


def _company(features: Columns, tagged: csr_array, chosen: int) -> Columns:
    """How often each tag goes with those that already look likely, and how it stands among them."""
    named = features["mentioned"] * features["precision lately"] * (0.5 + 0.5 * features["in title"])
    foretold = (
        features["broad vote by words"] ** 2 + features["best cues"] + features["regression"].clip(0, 1)
    )
    likely = np.maximum(named, foretold / 3)
    likely[:chosen] = 1
    together = (tagged @ tagged.T).toarray()
    given = together / (together.diagonal()[:, None] + 1)
    np.fill_diagonal(given, 0)
    return {
        "likely": likely,
        "best company": (likely[:, None] * given).max(axis=0, initial=0),
        "company": likely**2 @ given / ((likely**2).sum() + 0.1),
        "avoided": likely**2 @ (given < 0.01) / ((likely**2).sum() + 0.1),
        "rivals": np.log1p((likely[:, None] > likely).sum(axis=0)),
        "named rivals": np.full(len(likely), np.log1p(named.sum())),
    }


def _lately(past: Past) -> Floats:
    """Habits change, so an old page counts for less than a new one."""
    fading = 0.1 + 0.45 * np.exp(-past.pages_ago / 600) + 0.45 * np.exp(-past.days_ago / 700)
    return np.asarray(fading * past.present, dtype=np.float32)


def _log(share: Floats) -> Floats:
    return np.asarray(np.log(share + 1e-3))
