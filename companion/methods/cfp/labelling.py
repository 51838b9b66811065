"""Step 7: the HMM labels a page's phrases."""

from typing import NamedTuple

from companion.methods.cfp.classes import SORTS, Observed
from companion.methods.cfp.hmm import Hmm
from companion.methods.cfp.phrases.phrase import Phrase
from companion.methods.cfp.reading import Reading

_HMM_SHARE = 0.4
_FAINTEST = 0.002


class Candidate(NamedTuple):
    phrase: Phrase
    chance: float


def best_path(reading: Reading, observed: Observed, hmm: Hmm) -> dict[str, Candidate]:
    """Each field's first phrase on the Viterbi path."""
    path, posteriors = hmm.viterbi(observed.symbols), hmm.posteriors(observed.symbols)
    fields, found = list(SORTS), dict[str, Candidate]()
    for phrase, step in zip(reading.phrases, observed.steps, strict=True):
        if (state := path[step]) < len(fields) and SORTS[fields[state]] == phrase.sort:
            found.setdefault(fields[state], Candidate(phrase, float(posteriors[step, state])))
    return found


def candidates(reading: Reading, observed: Observed, hmm: Hmm) -> dict[str, list[Candidate]]:
    """Each field's possible values, likeliest first. The rules restore what classing rounds off."""
    posteriors = hmm.posteriors(observed.symbols)[observed.steps, : len(SORTS)]
    chances = _HMM_SHARE * posteriors + (1 - _HMM_SHARE) * observed.strengths
    found = {}
    for column, (field, sort) in enumerate(SORTS.items()):
        values: dict[str, Candidate] = {}
        rows = (chances[:, column] >= _FAINTEST).nonzero()[0]
        for row in sorted(rows, key=lambda row: -chances[row, column]):
            if (phrase := reading.phrases[row]).sort == sort:
                values.setdefault(phrase.key, Candidate(phrase, float(chances[row, column])))
        found[field] = list(values.values())
    return found
