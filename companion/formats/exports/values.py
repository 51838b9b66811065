"""Reads an export's values, which are of any type until checked. A wrong one raises `KinmarkError`."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from companion import limits
from companion.errors import KinmarkError, TooLargeError
from store.records import Folder

Record = Mapping[str, Any]
STARRED: Folder = ("Starred",)
"""The folder for a service's favourites."""
_MALFORMED = "One of its fields holds the wrong kind of value."
_TRUE = frozenset({"1", "1.0", "true", "yes", "y", "x", "wahr", "vrai", "verdadero"})
_HOST = r"(?:[\w-]{1,63}\.){1,10}[^\W\d_]{2,63}(?::\d+)?(?:[/?#].*)?"
_ADDRESS = re.compile(
    rf"(?:[a-z][a-z0-9+.-]{{1,20}}://|(?:javascript|mailto|about|data|magnet):(?! )).+|{_HOST}", re.I | re.S
)


def looks_like_address(value: str) -> bool:
    return bool(_ADDRESS.fullmatch(value))


def text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | dict):
        raise KinmarkError(_MALFORMED)
    return "" if value is None else str(value)


def flag(value: object) -> bool:
    return value is True or (bool(value) and text(value).strip().lower() in _TRUE)


def record(value: object) -> Record:
    if isinstance(value, dict) or value is None:
        return value or {}
    raise KinmarkError(_MALFORMED)


def items(value: object) -> list[Any]:
    if isinstance(value, list) or value is None:
        return value or []
    raise KinmarkError(_MALFORMED)


def tags(value: object, separator: str | None = ",") -> list[str]:
    """From a list of names or of `{"name": …}`, or from one string. No separator means white space."""
    if isinstance(value, list):
        return [text(tag.get("name") or tag.get("label") if isinstance(tag, dict) else tag) for tag in value]
    return text(value).split(separator)


def folders(value: object) -> list[Folder]:
    """From a list of paths, or from lines. A path is a list of names, or `Work/Papers`."""
    paths = value if isinstance(value, list) else text(value).split("\n")
    return [tuple(map(text, path if isinstance(path, list) else text(path).split("/"))) for path in paths]


def listed(cell: str) -> object:
    """The list that a cell holds as JSON; otherwise the cell."""
    if cell.startswith("["):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    return cell


def starred(value: object) -> list[Folder]:
    return [STARRED] if flag(value) else []


def paragraphs(parts: Iterable[object]) -> str:
    """Notes and highlights, each once."""
    return "\n".join(dict.fromkeys(filter(None, (text(part).strip() for part in parts))))


def below(folder: Folder, name: str) -> Folder:
    if len(folder) >= limits.FOLDER_DEPTH:
        raise TooLargeError(f"Its folders are nested deeper than the limit of {limits.FOLDER_DEPTH} levels.")
    return (*folder, name)
