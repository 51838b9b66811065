"""Fits the keyword ranker and the table of word rarity: python scripts/train_keywords.py DATA_FOLDER"""

import json
import math
import sys
from collections import Counter
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path

import numpy as np

from companion import settings
from companion.library.models import Models
from companion.methods.keywords import ranker, rarity
from companion.methods.text.terms import stems
from companion.methods.text.words import words
from evaluation.common import read_records
from evaluation.keyword_fitting import examples_in, fit_ranker, remembering

# Each kind of English counts alike, and so does each set within a kind.
KINDS_OF_ENGLISH = (
    ("keywords/duc", "keywords/kpcrowd"),
    ("keywords/inspec", "search/med", "search/cran"),
    ("tags/blogmarks", "tags/pinboard", "related/mdn"),
)
CHARACTERS_COUNTED = 4000
RAREST_RATE = 6e-6
FEWEST_TEXTS = 8


def fit_rarity(data: Path) -> list[str]:
    """The stems of each level, commonest level first, by the logarithm of the texts that use them."""
    rates: dict[str, float] = {}
    texts: Counter[str] = Counter()
    for kind in KINDS_OF_ENGLISH:
        for name in kind:
            using: Counter[str] = Counter()
            length = 0
            for record in read_records(data / f"{name}.jsonl.gz"):
                text = " ".join(record.get(field) or "" for field in ("title", "description", "text"))
                found = stems(words(text[:CHARACTERS_COUNTED]))
                using.update(set(found))
                length += len(found)
            texts += using
            for stem, count in using.items():
                rates[stem] = rates.get(stem, 0) + count / length / len(kind) / len(KINDS_OF_ENGLISH)
    top = max(rates.values())
    levels: list[list[str]] = [[] for _ in range(rarity.LEVELS)]
    for stem, rate in sorted(rates.items()):
        level = round(rarity.LEVELS * math.log(top / rate) / math.log(top / RAREST_RATE))
        if level < rarity.LEVELS and texts[stem] >= FEWEST_TEXTS and stem.isascii() and stem.isalpha():
            levels[level].append(stem)
    return [" ".join(level) for level in levels]


def main(data: Path) -> None:
    folder = Path(str(files("companion.methods.keywords")))
    (folder / rarity.TABLE).write_text(json.dumps(fit_rarity(data), indent=2) + "\n", encoding="utf8")
    models = Models(settings.models_folder())
    for name in models.missing():
        models.fetch(name)
    fitted = fit_ranker(examples_in(data, models), remembering(models))
    parameters = json.dumps(asdict(fitted), default=lambda array: np.round(array.astype(float), 5).tolist())
    (folder / ranker.PARAMETERS).write_text(parameters + "\n", encoding="utf8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
