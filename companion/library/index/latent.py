"""Keeps LSI current: changes enter by updating, and measured drift brings a rebuild."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, cast

import numpy as np

from companion.library.core import Library
from companion.library.index import lsi_files
from companion.library.index.lsi_files import Stored
from companion.library.index.storing import count_pages
from companion.methods.lsi.factors import Factors
from companion.methods.lsi.model import RANK, Model
from companion.methods.lsi.updating import Update
from companion.methods.retrieval.arrays import Ids
from companion.methods.retrieval.bags import Bags
from store import meta
from store.database import Database
from store.derived import index

Updating = Literal["qr", "svd-updating", "folding-in", "recomputing"]
MOST_DRIFT = 0.2
BLOCK = 100
# Past this share of the library, recomputing is both quicker and better than updating.
MOST_UPDATED = 0.05
MOST_PUT_OFF = 300
DRIFT_SAMPLE = 100
_SETTING = "lsi updating"


@dataclass(frozen=True)
class LsiState:
    updating: Updating
    pages: int
    terms: int
    rank: int
    drift: float
    """From 0, just after recomputing, to 1."""
    updates: int
    """Changes to pages since it was last recomputed."""


def latent_model(library: Library) -> Model | None:
    stored = lsi_files.load(library)
    return stored.model if stored else None


def lsi_state(library: Library) -> LsiState:
    stored = lsi_files.load(library) or _nothing()
    factors = stored.model.factors
    return LsiState(
        updating=_updating(library),
        pages=count_pages(library.derived),
        terms=len(factors.terms.held_rows()),
        rank=min(len(factors.values), RANK),
        drift=stored.drift,
        updates=stored.serial - stored.rebuilt,
    )


def choose_updating(library: Library, updating: Updating) -> LsiState:
    """How changes enter from now on. All but `qr` are the paper's baselines."""
    meta.put(library.db, _SETTING, updating)
    return lsi_state(library)


def settle(library: Library) -> None:
    db, stored = library.derived, lsi_files.load(library) or _nothing()
    changed, updating = index.ids_since(db, stored.serial), _updating(library)
    if not changed:
        return
    if updating != "recomputing" and len(changed) <= max(BLOCK, MOST_UPDATED * count_pages(db)):
        # Factors that a damaged file has made meaningless cannot be updated, and are rebuilt.
        with suppress(np.linalg.LinAlgError):
            if (stored := _updated(db, stored, changed, updating)).drift <= MOST_DRIFT:
                lsi_files.save(library, _compact(stored))
                return
    model = Model.recomputed(*_bags(db, np.array(index.ids_since(db, 0))))
    lsi_files.save(library, Stored(model, index.serial(db), index.serial(db)))


def _updated(db: Database, stored: Stored, changed: list[int], method: Update) -> Stored:
    model = stored.model
    for start in range(0, len(changed), BLOCK):
        block = np.array(changed[start : start + BLOCK])
        ids, pages = _bags(db, block)
        model = model.without(block, method).with_pages(
            ids, pages, _holding(db, pages), count_pages(db), method
        )
    stored = replace(stored, model=model, serial=index.serial(db))
    return replace(stored, drift=_drift(db, stored))


def _nothing() -> Stored:
    return Stored(Model(Factors.empty(np.float32), np.zeros(1, np.float32)), 0, 0)


def _updating(library: Library) -> Updating:
    return cast(Updating, meta.get(library.db, _SETTING) or "qr")


def _bags(db: Database, ids: Ids) -> tuple[Ids, Bags]:
    """Of those pages that are still there."""
    found = index.bags(db, ids.tolist())
    return np.array(list(found), dtype=np.intp), Bags(list(found.values()))


def _holding(db: Database, pages: Bags) -> dict[int, int]:
    return index.pages_holding_ids(db, np.unique(pages.terms).tolist())


def _drift(db: Database, stored: Stored) -> float:
    """On the latest pages, where a new topic would show, and on pages from all over the library."""
    latest = np.array(index.ids_since(db, max(stored.rebuilt, stored.serial - DRIFT_SAMPLE)), dtype=np.intp)
    held = stored.model.factors.documents.held_rows()
    ids, pages = _bags(db, np.union1d(latest, held[:: len(held) // DRIFT_SAMPLE + 1]))
    return stored.model.drift(ids, pages, _holding(db, pages), count_pages(db))


def _compact(stored: Stored) -> Stored:
    factors = stored.model.factors
    if max(factors.terms.put_off, factors.documents.put_off) <= MOST_PUT_OFF:
        return stored
    return replace(stored, model=replace(stored.model, factors=factors.multiplied_out()), base=None)
