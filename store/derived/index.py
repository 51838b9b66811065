"""The vocabulary, and each page's bag of terms and embedding."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from store.database import AMONG, Database, among

CHUNK = 500


class Indexed(NamedTuple):
    bookmark_id: int
    bag: bytes | None
    """None for a page that has left."""
    embedding: bytes | None = None
    source: int | None = None
    legible: bool = False


_COLUMNS = ", ".join(Indexed._fields)


def serial(db: Database) -> int:
    """Grows with every change to the index."""
    return int(db.execute("select coalesce(max(serial), 0) from indexed").fetchone()[0])


def put(db: Database, rows: Iterable[Indexed]) -> None:
    db.conn.executemany(f"insert or replace into indexed ({_COLUMNS}) values (?, ?, ?, ?, ?)", rows)


def by_ids(db: Database, ids: Iterable[int]) -> dict[int, Indexed]:
    sql = f"select {_COLUMNS} from indexed where bookmark_id {AMONG} and bag is not null"
    return {row[0]: Indexed._make(row) for row in db.execute(sql, [among(ids)])}


def bags(db: Database, ids: Iterable[int]) -> dict[int, bytes]:
    sql = f"select bookmark_id, bag from indexed where bookmark_id {AMONG} and bag is not null"
    return dict(db.execute(sql, [among(ids)]))


def since(db: Database, seen: int) -> Iterator[list[Indexed]]:
    """The pages that changed after a serial, oldest change first, in chunks."""
    cursor = db.execute(f"select {_COLUMNS} from indexed where serial > ? order by serial", [seen])
    while chunk := cursor.fetchmany(CHUNK):
        yield list(map(Indexed._make, chunk))


def ids_since(db: Database, seen: int) -> list[int]:
    sql = "select bookmark_id from indexed where serial > ? order by serial"
    return [id_ for (id_,) in db.execute(sql, [seen])]


def term_ids(db: Database, terms: Iterable[str]) -> dict[str, int]:
    return dict(db.execute(f"select term, id from vocabulary where term {AMONG}", [among(terms)]))


def add_terms(db: Database, terms: list[str]) -> dict[str, int]:
    """The ids of these terms, new or not."""
    known = term_ids(db, terms)
    new = [term for term in terms if term not in known]
    db.execute("insert into vocabulary (term) select value from json_each(?)", [among(new)])
    return known | term_ids(db, new)


def recount_terms(db: Database, gains: Mapping[int, int]) -> None:
    """A term leaves with the last page that held it, so that an erased page leaves no words behind."""
    rows = [(gain, id_) for id_, gain in gains.items() if gain]
    db.conn.executemany("update vocabulary set pages = pages + ? where id = ?", rows)
    lost = [id_ for gain, id_ in rows if gain < 0]
    db.execute(f"delete from vocabulary where id {AMONG} and not pages", [among(lost)])


def pages_holding(db: Database, terms: Iterable[str]) -> dict[str, int]:
    return dict(db.execute(f"select term, pages from vocabulary where term {AMONG}", [among(terms)]))


def pages_holding_ids(db: Database, ids: Iterable[int]) -> dict[int, int]:
    return dict(db.execute(f"select id, pages from vocabulary where id {AMONG}", [among(ids)]))


def terms_beginning(db: Database, start: str, limit: int) -> list[str]:
    """The commonest of them."""
    sql = "select term from vocabulary where term between ? and ? order by pages desc, term limit ?"
    return [term for (term,) in db.execute(sql, [start, start + "\U0010ffff", limit])]
