"""Finds pages by their words in the FTS5 table, which knows a page from the moment that it is saved."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from store.database import Database

LARGEST_ID = 2**63 - 1


class Phrase(NamedTuple):
    """Words that stand in this order."""

    words: tuple[str, ...]
    open_ended: bool = False
    """The last word may be only the start of one."""


def matching(
    db: Database,
    phrases: Sequence[Phrase],
    *,
    headings_only: bool = False,
    low: int = 0,
    high: int = LARGEST_ID,
) -> list[int]:
    """The pages, with ids from `low` to `high`, that hold any of the phrases.

    This is the only way that text reaches MATCH. It goes in quotes, and so is never read as syntax.
    """
    quoted = [
        '"{}"{}'.format(" ".join(words).replace('"', " ").replace("\0", " "), " *" * open_ended)
        for words, open_ended in phrases
    ]
    if not quoted:
        return []
    expression = f"{'{title tags}: ' * headings_only}({' OR '.join(quoted)})"
    sql = "select json_group_array(rowid) from words where words match ? and rowid between ? and ?"
    ids: list[int] = json.loads(db.execute(sql, [expression, low, high]).fetchone()[0])
    return ids
