"""Trains the extractor from calls whose fields are known, and adapts it to a user's corrections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from companion.methods.cfp import structure
from companion.methods.cfp.call import DEADLINE_FIELDS, FIELDS
from companion.methods.cfp.classes import CLASSES, SORTS, Rules, observe
from companion.methods.cfp.extractor import extract
from companion.methods.cfp.hmm import Hmm, Sample, Symbols
from companion.methods.cfp.induction import Choice, induce
from companion.methods.cfp.model import Model
from companion.methods.cfp.phrases.phrase import Phrase, comparable
from companion.methods.cfp.reading import Reading, read

Fields = Mapping[str, str | None]
"""A call's flat fields. None says that the page does not state one; a missing key, that nobody checked."""

MOST_STATES = 9
THRESHOLD = 0.3
_ROUNDS = 3
_ADAPTING_PRIOR_STEPS = 2000
_FLAT_FIELDS = {"dates": ("start", "end"), **{str(kind): (flat,) for kind, flat in DEADLINE_FIELDS.items()}}


@dataclass(frozen=True)
class Example:
    reading: Reading
    right: dict[str, list[bool]]
    """For each of the HMM's fields that can be learnt from this page, which phrases give its value."""


@dataclass(frozen=True)
class Labelled:
    sample: Sample
    labels: Symbols


def example(text: str, fields: Fields) -> Example:
    reading = read(text)
    right = {}
    for field, sort in SORTS.items():
        if known := {key: fields[key] for key in _FLAT_FIELDS.get(field, (field,)) if key in fields}:
            gives = [phrase.sort == sort and _gives(phrase, known) for phrase in reading.phrases]
            if any(gives) or not any(known.values()):
                right[field] = gives
    return Example(reading, right)


def train(examples: Sequence[Example]) -> Model:
    labelled = label_apart(examples)
    counts = initial_counts(labelled)
    organised = structure.self_organise(counts, len(SORTS), most_states=MOST_STATES, threshold=THRESHOLD)
    return Model(
        induce_rules(examples),
        {"s-hmm": estimate(organised, labelled), "fixed-hmm": estimate(counts, labelled)},
    )


def adapt(model: Model, examples: Sequence[Example]) -> Model:
    """Fit the examples while staying near `model`, which stands in for the calls that it was trained on."""
    rules = induce_rules(examples, model.rules)
    labelled = _label(examples, rules)
    hmms = {
        name: hmm.baum_welch(_samples(labelled, hmm), rounds=_ROUNDS, prior=hmm.times(_ADAPTING_PRIOR_STEPS))
        for name, hmm in model.hmms.items()
    }
    return Model(rules, hmms)


def fields_right(model: Model, calls: Sequence[tuple[str, Fields]]) -> list[bool]:
    """For each known field of each call, whether `model` reads it so."""
    return [
        same_value(field, getattr(call, field), value)
        for call, fields in ((extract(text, model), fields) for text, fields in calls)
        for field, value in fields.items()
        if field in FIELDS
    ]


def induce_rules(examples: Sequence[Example], prior: Rules | None = None) -> Rules:
    rules = {}
    for field, sort in SORTS.items():
        choices = []
        for each in examples:
            if field in each.right:
                rows = [row for row, phrase in enumerate(each.reading.phrases) if phrase.sort == sort]
                cues = [each.reading.phrases[row].cues for row in rows]
                choices.append(Choice(cues, [each.right[field][row] for row in rows]))
        rules[field] = induce(choices, prior[field] if prior else {})
    return rules


def label_apart(examples: Sequence[Example]) -> list[Labelled]:
    """Class each half by the other's rules, so that the HMM learns how far they hold on pages never seen."""
    first, second = examples[: len(examples) // 2], examples[len(examples) // 2 :]
    return _label(first, induce_rules(second)) + _label(second, induce_rules(first))


def initial_counts(labelled: Sequence[Labelled]) -> Hmm:
    paths = [(each.sample.symbols, each.labels) for each in labelled]
    return structure.initial_counts(paths, len(SORTS), len(CLASSES))


def estimate(counts: Hmm, labelled: Sequence[Labelled]) -> Hmm:
    """Steps 5 and 6: Baum–Welch, from the model that the counts give."""
    start = counts.normalised(structure.SMOOTHING)
    tables = (start.initial, start.transitions, start.emissions)
    smoothing = Hmm(*(np.full_like(table, structure.SMOOTHING) for table in tables))
    return start.baum_welch(_samples(labelled, start), rounds=_ROUNDS, prior=smoothing)


def same_value(field: str, value: str | None, other: str | None) -> bool:
    if value and other and field in ("acronym", "name", "location"):
        return comparable(value) == comparable(other)
    return value == other


def _gives(phrase: Phrase, known: Fields) -> bool:
    if days := phrase.dated:
        return all(value == str(days.first if key == "start" else days.last) for key, value in known.items())
    return all(value and phrase.key == comparable(value) for value in known.values())


def _label(examples: Sequence[Example], rules: Rules) -> list[Labelled]:
    """A field's likeliest right phrase must take its state. Its repeats may, as may unchecked ones."""
    labelled = []
    for each in examples:
        if not each.reading.phrases:
            continue
        observed = observe(each.reading, rules)
        labels = np.full(len(observed.symbols), -1)
        allowed = np.zeros((len(labels), len(SORTS) + 1), dtype=bool)
        allowed[:, -1] = True
        for number, field in enumerate(SORTS):
            strengths = observed.strengths[:, number]
            right = np.array(each.right[field]) if field in each.right else strengths > 0.15
            allowed[observed.steps[right], number] = True
            if right.any() and field in each.right:
                step = observed.steps[np.where(right, strengths, -1).argmax()]
                labels[step], allowed[step, -1] = number, False
        labelled.append(Labelled(Sample(observed.symbols, allowed), labels))
    return labelled


def _samples(labelled: Sequence[Labelled], hmm: Hmm) -> list[Sample]:
    """Text that is no field may take any of the states between fields."""
    columns = np.minimum(np.arange(len(hmm.initial)), len(SORTS))
    return [Sample(each.sample.symbols, each.sample.allowed[:, columns]) for each in labelled]
