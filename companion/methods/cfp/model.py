"""The fitted extractor, and its form as plain data."""

import functools
import json
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from companion.methods.cfp.call import Method
from companion.methods.cfp.classes import CLASSES, SORTS, Rules
from companion.methods.cfp.hmm import Hmm

_TABLES = ("initial", "transitions", "emissions")


@dataclass(frozen=True)
class Model:
    rules: Rules
    hmms: dict[Method, Hmm]

    def to_json(self) -> str:
        def rounded(table: np.ndarray) -> object:
            return np.vectorize(lambda chance: float(f"{chance:.4g}"))(table).tolist()

        hmms = {
            name: {table: rounded(getattr(hmm, table)) for table in _TABLES}
            for name, hmm in self.hmms.items()
        }
        data = {"fields": list(SORTS), "classes": list(CLASSES), "hmms": hmms, "rules": self.rules}
        return json.dumps(data, indent=0, ensure_ascii=False) + "\n"

    @classmethod
    def from_json(cls, text: str | bytes) -> "Model":
        data = json.loads(text)
        hmms = {
            name: Hmm(*(np.array(tables[table], dtype=float) for table in _TABLES)).normalised()
            for name, tables in data["hmms"].items()
        }
        return cls(data["rules"], hmms)


def shipped_json() -> bytes:
    return files("companion.methods.cfp").joinpath("parameters/model.json").read_bytes()


@functools.cache
def shipped() -> Model:
    return Model.from_json(shipped_json())
