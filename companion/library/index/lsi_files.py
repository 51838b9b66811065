"""Keeps the LSI factors across restarts and between processes.

The two large matrices lie in files that change seldom and are mapped into memory, so that a search reads only
the rows that it needs. The small rest is a row of the derived database, which names those files.
"""

import io
import os
import secrets
import threading
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from companion.library.core import Library
from companion.methods.lsi.basis import Basis
from companion.methods.lsi.factors import Factors
from companion.methods.lsi.model import Model
from store import changes
from store.derived import lsi

_SIDES = ("terms", "documents")


@dataclass(frozen=True)
class Stored:
    model: Model
    serial: int
    """The index's serial that the model has caught up with."""
    rebuilt: int
    """Its serial when the model was last recomputed."""
    drift: float = 0.0
    base: str | None = None
    """Names the files that hold its large matrices, unless those are new."""


class _Latest:
    """What this process last read."""

    def __init__(self, library: Library) -> None:
        self.lock = threading.Lock()
        self.stamp: str | None = None
        self.stored: Stored | None = None


def load(library: Library) -> Stored | None:
    """None before the first analysis, or if the files are damaged: then analysis is asked for anew."""
    latest, db = library.cached(_Latest), library.derived
    with latest.lock:
        if lsi.stamp(db) != latest.stamp and (record := lsi.get(db)):
            try:
                latest.stored = _read(library.derived_folder, record)
            except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
                latest.stored = None
                if lsi.stamp(db) == record.stamp:
                    changes.queue_all(library.db)
            latest.stamp = record.stamp
        return latest.stored


def save(library: Library, stored: Stored) -> None:
    folder, base = library.derived_folder, stored.base or secrets.token_hex(8)
    factors = stored.model.factors
    arrays: dict[str, Any] = {"values": factors.values, "idf": stored.model.idf}
    for side, basis in zip(_SIDES, (factors.terms, factors.documents), strict=True):
        extra = basis.extra.tocoo()
        parts = {
            "mix": basis.mix,
            "rows": basis.extra_rows,
            "data": extra.data,
            "coords": extra.coords,
            "shape": extra.shape,
        }
        arrays |= {f"{side} {name}": part for name, part in parts.items()}
        if not stored.base:
            _write(folder / f"lsi-{base}-{side}.npy", basis.base)
            _write(folder / f"lsi-{base}-{side}-rows.npy", basis.base_rows)
    np.savez(packed := io.BytesIO(), **arrays)
    record = lsi.Record(
        secrets.token_hex(8), base, stored.serial, stored.rebuilt, stored.drift, packed.getvalue()
    )
    lsi.put(library.derived, record)
    for path in folder.glob("lsi-*.npy"):
        if base not in path.name:
            # Windows keeps a file while another process has it mapped; a later save removes it.
            with suppress(OSError):
                path.unlink()


def _write(path: Path, array: Any) -> None:
    with path.open("wb") as file:
        np.save(file, array)
        file.flush()
        os.fsync(file.fileno())


def _read(folder: Path, record: lsi.Record) -> Stored:
    arrays = np.load(io.BytesIO(record.arrays))

    def basis(side: str) -> Basis:
        entries = arrays[f"{side} data"], tuple(arrays[f"{side} coords"])
        return Basis(
            np.load(folder / f"lsi-{record.base}-{side}-rows.npy"),
            np.load(folder / f"lsi-{record.base}-{side}.npy", mmap_mode="r"),
            arrays[f"{side} rows"],
            sparse.csr_array(entries, shape=tuple(arrays[f"{side} shape"])),
            arrays[f"{side} mix"],
        )

    model = Model(Factors(basis("terms"), arrays["values"], basis("documents")), arrays["idf"])
    return Stored(model, record.serial, record.rebuilt, record.drift, record.base)
