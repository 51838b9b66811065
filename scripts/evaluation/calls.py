"""Reading calls for papers: F1 by extractor and by field, confidence, and the S-HMM paper's comparison."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import mean
from typing import Any

from companion.library.calls import text_read
from companion.methods.cfp import structure, training
from companion.methods.cfp.call import DEADLINE_FIELDS, FIELDS, Call
from companion.methods.cfp.classes import SORTS, observe
from companion.methods.cfp.extractor import full_call, labelled_by
from companion.methods.cfp.model import Model, shipped
from companion.methods.cfp.reading import Reading, read
from companion.methods.cfp.schedule import main_deadlines
from companion.methods.deadlines.conference import SURE
from evaluation.call_keywords import by_keywords
from evaluation.common import Record, print_table, read_records

Answer = Mapping[str, Any]
_SETS = ("texts", "pages", "mails")
_STATES = (9, 11, 12, 13, 15, 17)


def examples_of(records: Sequence[Record]) -> list[training.Example]:
    """In order of series, so that a split in two keeps a series together."""
    return [
        training.example(record["text"], {field: record["gold"].get(field) for field in _checked(record)})
        for record in sorted(records, key=lambda record: record["series"])
    ]


def report(data: Path) -> None:
    sets = {name: read_records(data / "cfp" / f"{name}.jsonl.gz") for name in (*_SETS, "negatives")}
    for records in sets.values():
        for record in records:
            record["read"] = text_read(html=record.get("html"), text=record.get("text"))
            record["reading"] = read(record["read"])
            record["call"] = full_call(record["reading"], shipped())
    _by_extractor(sets)
    _by_field(sets)
    _by_confidence(sets)
    _by_states(read_records(data / "cfp" / "train.jsonl.gz"), sets["texts"])


def micro_f1(records: Sequence[Record], answers: Sequence[Answer], fields: Sequence[str] = FIELDS) -> float:
    pairs = [
        (record, field, answer.get(field))
        for record, answer in zip(records, answers, strict=True)
        for field in _checked(record)
        if field in fields
    ]
    stated = sum(bool(value) + bool(record["gold"].get(field)) for record, field, value in pairs)
    return 2 * sum(bool(pair[2]) and _is_right(*pair) for pair in pairs) / max(stated, 1)


def _checked(record: Record) -> list[str]:
    return [field for field in FIELDS if field not in record["unverified"]]


def _is_right(record: Record, field: str, value: str | None) -> bool:
    accepted = [record["gold"].get(field), *record.get("also_ok", {}).get(field, [])]
    return any(training.same_value(field, value, each) for each in accepted)


def _answer(call: Call) -> Answer:
    return asdict(call) if call.is_cfp else {}


def _by_extractor(sets: dict[str, list[Record]]) -> None:
    extractors: dict[str, Callable[[Record], Answer]] = {
        "keyword rules": lambda record: by_keywords(record["read"]),
        "fixed-hmm": lambda record: _answer(labelled_by(record["reading"], shipped(), "fixed-hmm")),
        "s-hmm": lambda record: _answer(labelled_by(record["reading"], shipped(), "s-hmm")),
        "default": lambda record: _answer(record["call"]),
    }
    rows = []
    for name, records in sets.items():
        answers = [list(map(extractor, records)) for extractor in extractors.values()]
        if name == "negatives":
            rows.append(
                [f"{name}: false alarms", len(records), *(float(mean(map(bool, each))) for each in answers)]
            )
        else:
            rows.append([name, len(records), *(micro_f1(records, each) for each in answers)])
    print_table("Calls for papers: micro F1 over nine fields", ["Set", "Size", *extractors], rows)


def _by_field(sets: dict[str, list[Record]]) -> None:
    answers = {name: [_answer(record["call"]) for record in sets[name]] for name in _SETS}
    rows = [[field, *(micro_f1(sets[name], answers[name], [field]) for name in _SETS)] for field in FIELDS]
    print_table("The default extractor: F1 by field", ["Field", *_SETS], rows)


def _by_confidence(sets: dict[str, list[Record]]) -> None:
    rows = []
    for name in _SETS:
        verdicts: dict[bool, list[bool]] = {True: [], False: []}
        for record in sets[name]:
            for kind, deadline in main_deadlines(record["call"].deadlines).items():
                if (field := DEADLINE_FIELDS[kind]) in _checked(record):
                    verdicts[deadline.confidence >= SURE].append(_is_right(record, field, deadline.date))
        rows.append([name, *(f"{sum(each)} of {len(each)}" for each in verdicts.values())])
    print_table("Main deadlines that are right", ["Set", "Shown as sure", "Marked for checking"], rows)


def _by_states(train: list[Record], test: list[Record]) -> None:
    """The paper's figures 3 to 5. Both kinds of HMM observe the same classes."""
    labelled = training.label_apart(examples_of(train))
    counts, rules = training.initial_counts(labelled), shipped().rules
    readings: list[Reading] = [record["reading"] for record in test]
    sequences = [observe(reading, rules).symbols for reading in readings]
    rows = []
    for states in _STATES:
        row: list[object] = [states]
        for shaped in (
            structure.fixed_structure(counts, len(SORTS), states),
            structure.self_organise(counts, len(SORTS), most_states=states, threshold=float("inf")),
        ):
            hmm = training.estimate(shaped, labelled)
            calls = [
                asdict(labelled_by(reading, Model(rules, {"s-hmm": hmm}), "s-hmm")) for reading in readings
            ]
            began = time.process_time()
            for symbols in sequences:
                hmm.viterbi(symbols)
            row += [micro_f1(test, calls), 1000 * (time.process_time() - began) / len(test)]
        rows.append(row)
    header = ["States", "Fixed: F1", "Viterbi, ms", "Self-organised: F1", "Viterbi, ms"]
    print_table("Fixed against self-organised, on texts", header, rows)
