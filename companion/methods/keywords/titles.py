"""Titles as sites and search engines dress them: with the site's name, or cut short."""

import re

from companion.methods.text.words import words

_LAST_PART = re.compile(r"(.*\S)(?:\s+(?:[-–—·•»:]|::)\s+|\s*[|｜]\s*)(.{1,50})", re.DOTALL)
_CUT_SHORT = re.compile(r"\s*(?:\.\.\.|…)(?:\s+[-–—|]\s.{1,50})?\s*$")
_LONGEST = 500
# Fewer words than this could begin, or without a host be, the title of any number of pages.
TELLING_WORDS = 4


def without_site_name(title: str, host: str) -> str:
    """`Owls - Wikipedia` is about owls, not about Wikipedia."""
    parts = _LAST_PART.fullmatch(title[:_LONGEST])
    if not parts or not host:
        return title
    name = "".join(words(parts[2]))
    labels = [label.replace("-", "") for label in host.split(".")[:-1]]
    site = labels[-1] if labels and len(labels[-1]) > 3 else "".join(labels[-2:-1] or labels)
    named = (len(name) > 2 and name in "".join(labels)) or (len(site) > 2 and site in name)
    return parts[1] if named else title


def same_title(shown: str, saved: str, host: str) -> bool:
    """Whether a search engine that shows the one may mean a page that has the other."""
    beginning, cut = _CUT_SHORT.subn("", " ".join(shown[:_LONGEST].split()))
    ours, theirs = words(without_site_name(saved, host)), words(without_site_name(beginning, host))
    if len(theirs) < (TELLING_WORDS if cut or not host else 1):
        return False
    if cut:
        return " ".join(words(saved)).startswith(" ".join(theirs))
    return (
        ours == theirs
        or _is_all_but_the_last_part(ours, beginning)
        or _is_all_but_the_last_part(theirs, saved)
    )


def _is_all_but_the_last_part(shorter: list[str], title: str) -> bool:
    parts = _LAST_PART.fullmatch(title[:_LONGEST])
    return parts is not None and len(shorter) > 1 and words(parts[1]) == shorter
