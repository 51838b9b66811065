"""What each analyser has done with each page."""

from collections.abc import Iterable, Mapping

from store.database import AMONG, Database, among


def digests(db: Database, analyser: str, ids: Iterable[int]) -> dict[int, int]:
    where = f"bookmark_id {AMONG} and analyser = ? and error is null"
    return dict(db.execute(f"select bookmark_id, digest from progress where {where}", [among(ids), analyser]))


def record(db: Database, analyser: str, read: Mapping[int, int], *, error: str | None = None) -> None:
    rows = [(id_, analyser, digest, error) for id_, digest in read.items()]
    db.conn.executemany("insert or replace into progress values (?, ?, ?, ?)", rows)


def forget(db: Database, ids: Iterable[int]) -> None:
    db.execute(f"delete from progress where bookmark_id {AMONG}", [among(ids)])


def count_failures(db: Database) -> int:
    return int(
        db.execute("select count(distinct bookmark_id) from progress where error is not null").fetchone()[0]
    )
