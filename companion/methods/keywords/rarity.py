"""How rare each stem is in English at large.

The table is shipped, not taken from the library, so a first page gets keywords as good as the last one's,
and a library about one subject does not lose that subject's words.
"""

import json
from functools import cache
from importlib.resources import files

LEVELS = 20
TABLE = "rarity.json"


def rarity(key: str) -> float:
    """From 0 for a stem that is in every text to 1 for one that is in hardly any; of several, the mean."""
    table = _table()
    if " " not in key:
        return table.get(key, 1.0)
    stems = key.split()
    return sum(table.get(stem, 1.0) for stem in stems) / len(stems)


@cache
def _table() -> dict[str, float]:
    levels = json.loads(files(__package__).joinpath(TABLE).read_text(encoding="utf8"))
    return {stem: level / LEVELS for level, stems in enumerate(levels) for stem in stems.split()}
