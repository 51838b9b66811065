"""Attributes and entities, as exporters write them.

An HTML parser is of no use on these files. Many exporters escape nothing, so that a note about `<script>`
would swallow the rest of the file, and `&copy=` in an address would become ©.
"""

import html
import html.entities
import re

ATTRIBUTES = r"""(?:[^<>=]++|=\s*+"[^"\n]*+"|=\s*+'[^'\n]*+'|=)*+"""
"""The rest of a tag, short of its `>`. It never backtracks, so a damaged file is read in linear time."""
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"\n]*+)"|'([^'\n]*+)'|(\S*+)))?""")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w{2,32}));")


def attributes(tag: str) -> dict[str, str]:
    """By their names in lower case, and still escaped."""
    return {name.lower(): double or single or bare for name, double, single, bare in _ATTRIBUTE.findall(tag)}


def unescape(text: str) -> str:
    return _ENTITY.sub(_character, text) if "&" in text else text


def tag_list(attribute: str) -> list[str]:
    """Split first, so that an escaped comma stays within its tag."""
    names = attribute.split(",")
    return list(map(unescape, names)) if "&" in attribute else names


def _character(entity: re.Match[str]) -> str:
    return html.entities.html5.get(f"{entity[1]};", entity[0]) if entity[1] else html.unescape(entity[0])
