"""Small named values. The library's file and the derived file each have this table."""

from store.database import Database


def get(db: Database, name: str) -> str | None:
    row = db.execute("select value from meta where name = ?", [name]).fetchone()
    return row[0] if row else None


def put(db: Database, name: str, value: str) -> None:
    db.execute("insert or replace into meta values (?, ?)", [name, value])
