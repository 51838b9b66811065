"""Marks the phrases that are about something else: a host conference, an earlier edition, an affiliation."""

import re
from collections.abc import Sequence

from companion.methods.cfp.language import names as words
from companion.methods.cfp.page import Page
from companion.methods.cfp.phrases.phrase import Phrase

IS_HOST = "first named as the host"
PAST = "only earlier years on its line"
AFFILIATION = "follows an institution, far from any date"
_REACH = 60


def mark_foreign(page: Page, phrases: Sequence[Phrase], edition: int | None) -> None:
    """`phrases` are in the page's order."""
    dated_lines = {page.line_number(phrase.start) for phrase in phrases if phrase.dated}
    is_host: dict[str, bool] = {}
    host_ends: set[int] = set()
    for phrase in phrases:
        number = page.line_number(phrase.start)
        line = page.lines[number]
        before = page.text[max(line.start, phrase.start - _REACH) : phrase.start].lower()
        after = page.text[phrase.end : min(line.end, phrase.end + _REACH // 2)].lower()
        years = re.findall(r"\b20\d\d\b", f"{before} {page.text[phrase.start : phrase.end]} {after}")
        if years and edition and int(max(years)) < edition and not phrase.dated:
            phrase.cues.append(PAST)
        if phrase.sort == "place":
            is_dated = dated_lines & {number - 1, number, number + 1} or re.search(words.HELD, before)
            phrase.cues += [AFFILIATION] * bool(re.search(words.INSTITUTIONS, before) and not is_dated)
        elif not phrase.dated:
            lead = page.text[max(0, phrase.start - _REACH) : phrase.start].lower()
            follows_host = phrase.sort == "acronym" and phrase.start - 2 in host_ends
            hosts = phrase.sort == "acronym" and re.match(words.HOSTS, after)
            if is_host.setdefault(
                phrase.key, bool(follows_host or hosts or re.search(words.HOSTED_BY, lead))
            ):
                phrase.cues.append(IS_HOST)
                host_ends.add(phrase.end)
