"""Reads by section rules what no training call labels: topics, committee, contact, site and the like."""

import re
from collections.abc import Iterator

from companion.methods.cfp.language import labels, names
from companion.methods.cfp.language import sections as words
from companion.methods.cfp.page import Line, Page

_MOST_ENTRIES = 300
_HEADING = 800
_MAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}(?:@| ?[\[(]at[\])] ?)[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}")
_ADDRESS = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"'|()\[\]]{4,300}")
_NAME_WORD = r"(?:[^\W\d_a-z][^\W\d_]*(?:[-'’][^\W\d_]+)*\.?)"
_PERSON = re.compile(
    rf"(?:(?:Prof|Dr)\.? )*({_NAME_WORD}(?: (?:(?:van|von|de|del|der|den|da|di"
    rf"|la) )*{_NAME_WORD}){{1,3}})(?= ?[,(|<:–-]|$)"
)


def topics(page: Page) -> list[str]:
    """The first list that is introduced as one of topics."""
    for number, line in enumerate(page.lines):
        introduces = (
            len(line.text) < 60
            or line.text.endswith(":")
            or (number + 1 < len(page.lines) and page.lines[number + 1].item)
        )
        if introduces and re.search(words.TOPICS, line.text[-200:].lower()):
            listed = list(_list_after(page.lines[number + 1 : number + 1 + _MOST_ENTRIES]))
            if len(listed) >= 3:
                return list(dict.fromkeys(listed))
    return []


def _list_after(lines: list[Line]) -> Iterator[str]:
    for number, line in enumerate(lines):
        if line.heading or re.search(r"20\d\d", line.text) or len(line.text) > 250:
            return
        if line.item == lines[0].item and (line.item or not (number and line.opens_block)):
            if not line.item and (len(line.text) > 120 or line.text.endswith(":")):
                return
            cells = re.sub(r"^\(?\d+[.)] |^o ", "", line.text).split("|")
            yield from filter(None, (cell.strip(" ;,.") for cell in cells))
        elif line.opens_block:
            return


def committee(page: Page) -> list[str]:
    """The people under headings such as "Program committee", up to the next other section."""
    people: dict[str, None] = {}
    inside = False
    for line in page.lines:
        head, _, rest = line.text.partition(": ")
        text = line.text.lstrip("| ")
        if len(head) < 50 and re.search(words.COMMITTEE, head.lower()) and not re.search("[,(]", head):
            inside, text = True, rest
        elif (
            line.heading
            or len(text) > 200
            or re.match(labels.SCHEDULE + "|submi|contact|paper", text.lower())
        ):
            inside = False
        if (
            inside
            and (person := _PERSON.match(text))
            and _is_person(person[1], alone=person.end() == len(text))
        ):
            people[person[1]] = None
    return list(people)[:_MOST_ENTRIES]


def _is_person(name: str, *, alone: bool) -> bool:
    parts = set(name.lower().split())
    if parts & (names.EVENTS | names.NOT_IN_NAMES) or (alone and name.isupper()):
        return False
    return not re.search(f"{names.INSTITUTIONS}|{words.COMMITTEE}|information|science|engineering", name)


def contact(page: Page) -> str | None:
    """The mail address that questions are sent to, or else the page's only one."""
    found = list(_MAIL.finditer(page.text)) if re.search(r"@|[\[(]at[\])]", page.text) else []
    asked = (
        each
        for each in found
        if re.search(words.CONTACT, page.text[max(0, each.start() - 150) : each.end()].lower())
    )
    chosen = next(asked, found[0] if len({each[0] for each in found}) == 1 else None)
    return re.sub(r" ?[\[(]at[\])] ?", "@", chosen[0]) if chosen else None


def site(page: Page, acronym: str | None, url: str) -> str | None:
    """The shortest address that holds the acronym; or else the page's own, or one in the call's heading."""
    own = [url] if url.startswith(("http://", "https://")) else []
    given = {
        found.start(): address if "://" in address else f"https://{address}"
        for found in _ADDRESS.finditer(page.text)
        if not re.search(words.NOT_THE_SITE, (address := found[0].rstrip(".,;:*")).lower())
    }
    addresses = [*own, *given.values()]
    folders = [re.sub(r"(?<=\w/)[\w-]+\.(?:html?|php)$", "", address) for address in addresses]
    mark = re.sub(r"\W", "", acronym or "").lower()
    named = [each for each in folders + addresses if mark and mark in re.sub(r"\W", "", each.lower())]
    in_heading = [address for start, address in given.items() if start < _HEADING]
    return min(named, key=len) if named else next(iter(own + in_heading), None)
