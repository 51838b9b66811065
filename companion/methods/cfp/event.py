"""Settles what the event is: its name with its acronym, its days and its place."""

import re
from collections.abc import Callable, Mapping, Sequence

from companion.methods.cfp.call import DEADLINE_FIELDS
from companion.methods.cfp.consistency import dated
from companion.methods.cfp.labelling import Candidate
from companion.methods.cfp.language.labels import DUE, WORKSHOP_DAY
from companion.methods.cfp.language.names import (
    EVENTS,
    INSTITUTIONS,
    LARGE_CONFERENCES,
    PARTS_OF_EVENTS,
    WELL_FORMED,
)
from companion.methods.cfp.mentions import is_filler
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases import foreign
from companion.methods.cfp.phrases.acronyms import ONLY_IN_ADDRESS, initials_fit
from companion.methods.cfp.phrases.names import NO_EVENT
from companion.methods.cfp.phrases.phrase import Phrase

# Below these chances a field is left unstated.
EVENT_FIELDS = {"name": 0.2, "acronym": 0.15, "dates": 0.25, "location": 0.3}
# What a candidate's chance is multiplied by. The model has seen no web page, so it knows nothing of titles.
_AGREEMENT, _IN_TITLE, _OWN_DAY = 2.5, 2.5, 4.0
_MOST_GAIN = 4.0
_WRAPPED_SHARE, _MOST_WRAPPED_WORDS = 0.05, 5
_LEADS_TO_A_DEADLINE = re.compile(rf"(?:{DUE})$")
_LONGEST_EVENT_DAYS = 21


def settle_event(page: Page, candidates: Mapping[str, Sequence[Candidate]]) -> dict[str, Candidate]:
    acronyms = _weighed(candidates["acronym"], lambda each: _acronym_gain(page, each))
    likeliest = next(iter(_without(acronyms, foreign.IS_HOST, ONLY_IN_ADDRESS)), None)
    names = _without(candidates["name"], foreign.IS_HOST, foreign.CITED)
    names = [each for each in names if not _is_part_of_an_event(page, each.phrase)]
    names = _weighed(names, lambda each: _name_gain(page, each, likeliest))
    name = _unwrapped(page, _fullest(names, 1 / 12), names)
    name = name if name and name.chance >= EVENT_FIELDS["name"] else _named_in_passing(page, names)
    acronyms = _kept(acronyms, lambda each: _may_be_acronym(page, each.phrase, name))
    acronyms = _weighed(acronyms, lambda each: _AGREEMENT if name and _agree(each, name.phrase) else 1)
    elsewhere = foreign.PAST, foreign.AFFILIATION, foreign.STRAY, foreign.CITED, foreign.STRUCK
    places = _without(candidates["location"], *elsewhere)
    found = {
        "name": name,
        "acronym": next(iter(acronyms), None),
        "dates": _days(page, candidates["dates"]),
        "location": _fullest(_weighed(places, lambda each: _title_gain(page, each))),
    }
    return {field: best for field, best in found.items() if best and best.chance >= EVENT_FIELDS[field]}


def _days(page: Page, candidates: Sequence[Candidate]) -> Candidate | None:
    """A workshop's own day counts for more than its host's days."""
    days = list(filter(_may_be_event, _without(candidates, foreign.PAST, foreign.CITED)))
    listed = [
        each for each in days if dated(each).label.kind == "event" and dated(each).label.place != "prose"
    ]
    own = [each.phrase for each in listed if re.fullmatch(WORKSHOP_DAY, dated(each).label.text.lower())]
    if own and (len(own) == len(listed) or foreign.is_of_a_workshop(page)):
        days = _weighed(days, lambda each: _OWN_DAY if each in own else 1)
    return next(iter(days), None)


def _kept(candidates: Sequence[Candidate], test: Callable[[Candidate], bool]) -> list[Candidate]:
    """Those that pass, with a share of the chance of those that fail."""
    kept = list(filter(test, candidates))
    lost = sum(each.chance for each in candidates) - sum(each.chance for each in kept)
    return _weighed(kept, lambda _: 1 / max(1 - lost, 1 / _MOST_GAIN))


def _without(candidates: Sequence[Candidate], *cues: str) -> list[Candidate]:
    return _kept(candidates, lambda each: not any(cue in each.phrase.cues for cue in cues))


def _weighed(candidates: Sequence[Candidate], gain: Callable[[Phrase], float]) -> list[Candidate]:
    weighed = (each._replace(chance=each.chance * gain(each.phrase)) for each in candidates)
    return sorted(weighed, key=lambda each: -each.chance)


def _title_gain(page: Page, phrase: Phrase) -> float:
    word = re.compile(rf"(?<![A-Za-z]){re.escape(phrase.value)}(?!\d?[A-Za-z])")
    return _IN_TITLE if any(word.search(line.text) for line in page.titles) else 1


def _acronym_gain(page: Page, acronym: Phrase) -> float:
    """Most for one that is a whole part of the title, as in "Call for papers | FERN 2027"."""
    edition = rf"(?:(?:IEEE|ACM) )?{re.escape(acronym.value)}\W{{0,2}}(?:\d\d){{0,2}}"
    part = re.compile(rf"(?:^|[(|·:–—] ?| - ){edition}(?:$| ?[)|·:@–—]| - )")
    is_part = page.titles and part.search(page.titles[0].text)
    return _title_gain(page, acronym) * (_IN_TITLE if is_part else 1)


def _name_gain(page: Page, name: Phrase, acronym: Candidate | None) -> float:
    if not page.titles:
        return 1
    short = acronym.phrase.value if acronym else ""
    is_defined = short and re.match(rf" ?\({re.escape(short)}", page.text[name.end : name.end + 40])
    is_spelt = initials_fit(short, name.value) == 1
    gain = _title_gain(page, name)
    if NO_EVENT in name.cues and not (is_spelt or is_defined):
        # Any heading or slogan is such a name.
        gain /= _IN_TITLE**2
    return gain * (_AGREEMENT if is_defined else 1) * (_AGREEMENT if is_spelt else 1)


def _named_in_passing(page: Page, names: Sequence[Candidate]) -> Candidate | None:
    """The model looks for a name at the top, but a web page may give it anywhere, or only in its footer."""
    if any(line.heading for line in page.lines):
        for name in names:
            if re.fullmatch(WELL_FORMED, page.text[name.phrase.start : name.phrase.end]):
                return name._replace(chance=EVENT_FIELDS["name"])
    return None


def _unwrapped(page: Page, name: Candidate | None, rivals: Sequence[Candidate]) -> Candidate | None:
    """A title in plain text may wrap, so a reading that takes in its short last line is preferred."""
    if name and not page.titles:
        for rival in rivals:
            if rival.chance > name.chance * _WRAPPED_SHARE and _wraps_on(page, name.phrase, rival.phrase):
                return rival._replace(chance=name.chance + rival.chance)
    return name


def _wraps_on(page: Page, name: Phrase, whole: Phrase) -> bool:
    first, last = page.line_at(name.start), page.line_at(whole.end - 1)
    rest = page.text[name.end : whole.end]
    is_whole_line = rest.startswith("\n") and whole.end == last.end and not last.opens_block
    is_short = len(rest.split()) <= _MOST_WRAPPED_WORDS and len(last.text) < len(first.text)
    return whole.start <= name.start and is_whole_line and is_short and not re.search(INSTITUTIONS, rest)


def _is_part_of_an_event(page: Page, name: Phrase) -> bool:
    """As "Practice Track" is, unless the web page is about it; or an item among its topics."""
    events = EVENTS & {*re.findall(r"\w+", name.value.lower())}
    is_part = events <= PARTS_OF_EVENTS if events else page.line_at(name.start).item
    return bool(page.titles) and is_part and _title_gain(page, name) == 1


def _agree(acronym: Phrase, name: Phrase) -> bool:
    fits = len(acronym.value) > 2 and initials_fit(acronym.value, name.value) == 1
    return fits or (0 <= acronym.start - name.end <= 3 and acronym.key not in LARGE_CONFERENCES)


def _may_be_acronym(page: Page, acronym: Phrase, name: Candidate | None) -> bool:
    """A host's is none, nor a word within the name, nor a term that the page only mentions."""
    if name and _agree(acronym, name.phrase):
        return True
    is_bare = "count with year=0" in acronym.cues and not _names_an_event(page, acronym)
    is_term = is_bare and bool(page.titles or (not name and "count=0" in acronym.cues))
    if is_term and "in an address=False" in acronym.cues and _title_gain(page, acronym) == 1:
        return False
    parts = name.phrase.value.split()[1:] if name else []
    if acronym.value in parts and (acronym.value.istitle() or is_term):
        return False
    return not {foreign.IS_HOST, foreign.CITED, ONLY_IN_ADDRESS} & {*acronym.cues}


def _names_an_event(page: Page, acronym: Phrase) -> bool:
    following = page.text[acronym.end : acronym.end + 20].lower().split()[:1]
    return any(word.strip(".,") in EVENTS for word in following)


def _may_be_event(candidate: Candidate) -> bool:
    """A date is not the event's if its label says something else."""
    day = dated(candidate)
    label = day.label
    is_aside = label.kind == "aside" and day.first == day.last
    if label.place != "prose" and (is_aside or label.kind in ("none", "rebuttal", "reviewing")):
        return False
    if label.place == "prose" and day.first == day.last and _LEADS_TO_A_DEADLINE.search(label.text.lower()):
        return False
    if "event" in label.kinds:
        return True
    if day.first != day.last:
        return (day.last - day.first).days <= _LONGEST_EVENT_DAYS
    # The model has seen only calls that give their day, so it takes any that is left over.
    if label.place == "prose":
        is_due = label.kind in DEADLINE_FIELDS and re.search(DUE, label.text.lower())
        return _is_beside_the_event(candidate.phrase, 0) and not is_due
    is_placed = is_filler(label.text) or _is_beside_the_event(candidate.phrase, -1, 0, 1)
    return is_placed and label.kind not in DEADLINE_FIELDS


def _is_beside_the_event(day: Phrase, *lines: int) -> bool:
    roles = "place", "town", "acronym", "name"
    return any(f"{role} at line {line:+}" in day.cues for role in roles for line in lines)


def _fullest(rivals: Sequence[Candidate], share: float = 1 / 4) -> Candidate | None:
    """The likeliest value, or a fuller form of it that is nearly as likely: "Lyon, France" before "Lyon"."""
    if not rivals:
        return None
    best = rivals[0]
    if best.phrase.sort == "place" or NO_EVENT in best.phrase.cues:
        for rival in rivals[1:]:
            if best.phrase.key in rival.phrase.key and rival.chance > best.chance * share:
                return rival._replace(chance=best.chance + rival.chance)
    return best
