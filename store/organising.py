"""What splitting and filing read: how full the folders are, what is filed, and how texts begin."""

from collections.abc import Iterable

from store.database import AMONG, Database, among
from store.labels import SEPARATOR
from store.records import Folder


def folders_fuller_than(db: Database, pages: int) -> list[tuple[Folder, int]]:
    """Each with the number of pages directly in it, fullest first."""
    sql = "select folder, count(*) as n from filings group by folder having n > ? order by n desc, folder"
    return [(tuple(key.split(SEPARATOR)[:-1]), count) for key, count in db.execute(sql, [pages])]


def filed_ids(db: Database) -> list[int]:
    """A page comes once for each of its folders."""
    return [id_ for (id_,) in db.execute("select bookmark_id from filings")]


def text_openings(db: Database, ids: Iterable[int], characters: int) -> dict[int, str]:
    sql = f"select bookmark_id, substr(text, 1, ?) from texts where bookmark_id {AMONG}"
    return dict(db.execute(sql, [characters, among(ids)]))
