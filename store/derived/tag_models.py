"""The models fitted to the library's tags, each under a name."""

from typing import NamedTuple

from store.database import Database


class Stamp(NamedTuple):
    """The state of the library that a model was fitted to."""

    revision: int
    pages: int


def stamp(db: Database, name: str) -> Stamp | None:
    row = db.execute("select revision, pages from tag_models where name = ?", [name]).fetchone()
    return Stamp(*row) if row else None


def content(db: Database, name: str) -> bytes:
    row = db.execute("select content from tag_models where name = ?", [name]).fetchone()
    return bytes(row[0]) if row else b""


def put(db: Database, name: str, fitted_to: Stamp, packed: bytes) -> None:
    db.execute("insert or replace into tag_models values (?, ?, ?, ?)", [name, *fitted_to, packed])


def drop(db: Database, name: str) -> None:
    db.execute("delete from tag_models where name = ?", [name])
