"""How far the ranker's confidence in a tag can be believed.

The ranker learns from pages like the user's others, where a favourite tag is a fair guess without any
evidence. On a subject that the library has never seen, it is not.
"""

import numpy as np

from companion.methods.tags.evidence import Columns
from companion.methods.tags.incidence import Floats

FAMILIAR_BY_MEANING = 0.3
FAMILIAR_BY_WORDS = 0.02


def familiarity(features: Columns, *, english: bool) -> Floats:
    """From 0 to 1 for each tag. The meaning model finds chance likenesses in pages that it cannot read."""
    closest: Floats
    if english:
        closest = np.maximum(features["nearest by meaning"], features["aptness"]) / FAMILIAR_BY_MEANING
        closest[features["has meaning"] == 0] = 1
    else:
        closest = features["nearest by words"] / FAMILIAR_BY_WORDS
    on_the_page = features["parts mentioned"] + features["mentioned"] + features["new"] > 0
    return np.asarray(np.where(on_the_page, 1, np.clip(closest, 0, 1) ** 4), np.float32)
