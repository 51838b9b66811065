"""Reads a call: the HMM labels its phrases, and the supporting steps check and complete what it found."""

import re
from typing import Any

from companion.methods.cfp import sections
from companion.methods.cfp.call import DEADLINE_FIELDS, Call, Deadline, Method
from companion.methods.cfp.classes import observe
from companion.methods.cfp.consistency import dated, settle_deadlines
from companion.methods.cfp.genre import is_call
from companion.methods.cfp.labelling import Candidate, best_path, candidates
from companion.methods.cfp.language import names as words
from companion.methods.cfp.model import Model
from companion.methods.cfp.reading import Reading, read
from companion.methods.cfp.schedule import as_deadline, list_deadlines, main_deadlines

# Below these chances a field is left unstated.
_LEAST = {"name": 0.2, "acronym": 0.15, "dates": 0.25, "location": 0.25}


def extract(text: str, model: Model, *, url: str = "", method: Method | None = None) -> Call:
    reading = read(text, url)
    return labelled_by(reading, model, method) if method else full_call(reading, model, url)


def labelled_by(reading: Reading, model: Model, method: Method) -> Call:
    """One HMM's own labelling, with dates parsed and nothing else added."""
    found = best_path(reading, observe(reading, model.rules), model.hmms[method])
    deadlines = [
        as_deadline(reading.page, dated(found[kind]), kind, found[kind].chance)
        for kind in DEADLINE_FIELDS
        if kind in found
    ]
    return Call(is_cfp="paper" in found, **_event(reading, found), **_schedule(deadlines))


def full_call(reading: Reading, model: Model, url: str = "") -> Call:
    rivals = candidates(reading, observe(reading, model.rules), model.hmms["s-hmm"])
    found = {
        field: rivals[field][0]
        for field, least in _LEAST.items()
        if rivals[field] and rivals[field][0].chance >= least
    }
    chosen = settle_deadlines(rivals, dated(found["dates"]).last if "dates" in found else None)
    event, page = _event(reading, found), reading.page
    if not event["location"] and (place := _unlisted_place(page.text)):
        event["location"], event["words"]["location"] = place
    return Call(
        is_cfp=is_call(page, has_deadline="paper" in chosen),
        **event,
        **_schedule(list_deadlines(reading, chosen)),
        site=sections.site(page, event["acronym"], url),
        contact=sections.contact(page),
        topics=sections.topics(page),
        committee=sections.committee(page),
    )


def _event(reading: Reading, found: dict[str, Candidate]) -> dict[str, Any]:
    phrases = {field: found[field].phrase for field in _LEAST if field in found}
    days = dated(found["dates"]) if "dates" in found else None
    return {
        **{
            field: phrases[field].value if field in phrases else None
            for field in ("acronym", "name", "location")
        },
        "year": days.first.year if days else reading.edition,
        "start": days and days.first.isoformat(),
        "end": days and days.last.isoformat(),
        "words": {
            field: " ".join(reading.page.text[each.start : each.end].split())
            for field, each in phrases.items()
        },
    }


def _schedule(deadlines: list[Deadline]) -> dict[str, Any]:
    main = main_deadlines(deadlines)
    flat = {DEADLINE_FIELDS[kind]: deadline.date for kind, deadline in main.items()}
    return {**flat, "deadlines": deadlines, "timezone": main["paper"].zone if "paper" in main else None}


def _unlisted_place(text: str) -> tuple[str, str] | None:
    """A place that no gazetteer has, and its words: one under a label such as "Venue:", or online."""
    if labelled := re.search(rf"(?im)^[|\s]{{0,2}}{words.VENUE} ?[:|] ?([^\n|]{{2,60}}?)[ |]*$", text):
        if not re.search(r"(?i)\btb[ad]\b|to be|http|未定|待定|미정", labelled[1]):
            return labelled[1], labelled[1]
    online = re.search(words.ONLINE, text[:5000], re.IGNORECASE)
    return ("online", online[0]) if online else None
