"""Each page's keywords, and the reading that they came from."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from store.database import AMONG, Database, among, writing


class Analysis(NamedTuple):
    bookmark_id: int
    phrases: list[str]
    stems: Collection[str]
    reading: bytes


def put(db: Database, analyses: Sequence[Analysis]) -> None:
    with writing(db):
        forget(db, [page.bookmark_id for page in analyses])
        insert = db.conn.executemany
        insert(
            "insert into keywords values (?, ?)",
            ((page.bookmark_id, json.dumps(page.phrases, ensure_ascii=False)) for page in analyses),
        )
        insert("insert into readings values (?, ?)", ((page.bookmark_id, page.reading) for page in analyses))
        insert(
            "insert into keyword_stems values (?, ?)",
            ((stem, page.bookmark_id) for page in analyses for stem in page.stems),
        )


def forget(db: Database, ids: Sequence[int]) -> None:
    with writing(db):
        for table in ("keywords", "readings", "keyword_stems"):
            db.execute(f"delete from {table} where bookmark_id {AMONG}", [among(ids)])


def phrases(db: Database, ids: Iterable[int]) -> dict[int, list[str]]:
    rows = db.execute(f"select bookmark_id, phrases from keywords where bookmark_id {AMONG}", [among(ids)])
    return {id_: json.loads(listed) for id_, listed in rows}


def readings(db: Database, ids: Iterable[int]) -> dict[int, bytes]:
    return dict(
        db.execute(f"select bookmark_id, packed from readings where bookmark_id {AMONG}", [among(ids)])
    )


def sharing(db: Database, stems: Iterable[str], *, more_than: float, limit: int) -> list[tuple[int, int]]:
    """The pages that have some of these stems, and how many: most first, then the latest saved."""
    sql = f"""select bookmark_id, count(*) as shared from keyword_stems where stem {AMONG}
        group by bookmark_id having shared > ? order by shared desc, bookmark_id desc limit ?"""
    return list(db.execute(sql, [among(stems), more_than, limit]))
