"""The stored mixture model of the library's tags."""

from typing import NamedTuple

from store.database import Database, writing


class Stamp(NamedTuple):
    """The state of the library that a model was fitted to."""

    revision: int
    pages: int


def stamp(db: Database) -> Stamp | None:
    row = db.execute("select revision, pages from tag_model").fetchone()
    return Stamp(*row) if row else None


def arrays(db: Database) -> bytes:
    row = db.execute("select arrays from tag_model").fetchone()
    return bytes(row[0]) if row else b""


def put(db: Database, fitted_to: Stamp, content: bytes) -> None:
    with writing(db):
        db.execute("delete from tag_model")
        db.execute("insert into tag_model values (?, ?, ?)", [*fitted_to, content])
