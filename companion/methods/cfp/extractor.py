"""Reads a call: the HMM labels its phrases, and the supporting steps check and complete what it found."""

from typing import Any

from companion.methods.cfp import sections, unlisted
from companion.methods.cfp.call import DEADLINE_FIELDS, Call, Deadline, Method
from companion.methods.cfp.classes import observe
from companion.methods.cfp.consistency import dated, settle_deadlines
from companion.methods.cfp.event import EVENT_FIELDS, settle_event
from companion.methods.cfp.genre import is_call
from companion.methods.cfp.labelling import Candidate, best_path, candidates
from companion.methods.cfp.model import Model
from companion.methods.cfp.reading import Reading, read
from companion.methods.cfp.schedule import chosen_deadlines, list_deadlines, main_deadlines


def extract(text: str, model: Model, *, url: str = "", method: Method | None = None) -> Call:
    reading = read(text, url)
    return labelled_by(reading, model, method) if method else full_call(reading, model, url)


def labelled_by(reading: Reading, model: Model, method: Method) -> Call:
    """One HMM's own labelling, with dates parsed and nothing else added."""
    found = best_path(reading, observe(reading, model.rules), model.hmms[method])
    deadlines = chosen_deadlines(reading, {kind: found[kind] for kind in DEADLINE_FIELDS if kind in found})
    return Call(is_cfp="paper" in found, **_event(reading, found), **_schedule(deadlines))


def full_call(reading: Reading, model: Model, url: str = "") -> Call:
    page = reading.page
    rivals = candidates(reading, observe(reading, model.rules), model.hmms["s-hmm"])
    found = settle_event(page, rivals)
    chosen = settle_deadlines(rivals, found.get("dates"))
    is_cfp = is_call(page, chosen.get("paper"))
    if not is_cfp:
        # The model has seen only calls, so it takes any date for a deadline where there is none.
        chosen = {kind: each for kind, each in chosen.items() if dated(each).label.kind == kind}
    event = _event(reading, found)
    days = [each for each in reading.phrases if "dates" in found and each.key == found["dates"].phrase.key]
    place = event["location"] or unlisted.place(page, days)
    for field, value in ("name", unlisted.name(page, event["name"], event["acronym"])), ("location", place):
        if value != event[field]:
            event[field] = event["words"][field] = value
    return Call(
        is_cfp=is_cfp,
        **event,
        **_schedule(list_deadlines(reading, chosen)),
        site=sections.site(page, event["acronym"], url),
        contact=sections.contact(page),
        topics=sections.topics(page),
        committee=sections.committee(page),
    )


def _event(reading: Reading, found: dict[str, Candidate]) -> dict[str, Any]:
    phrases = {field: found[field].phrase for field in EVENT_FIELDS if field in found}
    days = dated(found["dates"]) if "dates" in found else None
    text = reading.page.text
    return {
        **{
            field: phrases[field].value if field in phrases else None
            for field in ("acronym", "name", "location")
        },
        "year": days.first.year if days else reading.edition,
        "start": days and days.first.isoformat(),
        "end": days and days.last.isoformat(),
        "words": {field: " ".join(text[each.start : each.end].split()) for field, each in phrases.items()},
    }


def _schedule(deadlines: list[Deadline]) -> dict[str, Any]:
    main = main_deadlines(deadlines)
    flat = {DEADLINE_FIELDS[kind]: deadline.date for kind, deadline in main.items()}
    return {**flat, "deadlines": deadlines, "timezone": main["paper"].zone if "paper" in main else None}
