"""The tags and folders in use. One exists for as long as a page outside the trash has it."""

from collections.abc import Iterable

from store.database import AMONG, Database, among
from store.records import Folder

# Ends every name in a folder's key, so that a folder's key begins the keys of all its subfolders.
# Names hold no control characters.
SEPARATOR = "\x1f"


def folder_key(folder: Folder) -> str:
    return SEPARATOR.join(folder) + SEPARATOR


def tag_names(db: Database, keys: Iterable[str]) -> dict[str, str]:
    """How the library already spells these tags."""
    return dict(db.execute(f"select key, name from tags where key {AMONG}", [among(keys)]))


def tag_counts(db: Database) -> list[tuple[str, int]]:
    """Each tag with its number of pages, most used first."""
    return db.execute(
        """select name, uses from (select tag, count(*) as uses from taggings group by tag)
        join tags on key = tag order by uses desc, key"""
    ).fetchall()


def filings(db: Database) -> list[tuple[Folder, list[int]]]:
    """Each folder with the pages that sit directly in it."""
    rows = db.execute("select folder, group_concat(bookmark_id) from filings group by folder")
    return [(tuple(key.split(SEPARATOR)[:-1]), list(map(int, ids.split(",")))) for key, ids in rows]
