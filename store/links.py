"""The saved pages as links to be fetched."""

from collections.abc import Iterable
from typing import NamedTuple

from store.database import AMONG, Database, among

_TEXTLESS = "id not in (select bookmark_id from texts)"


class Link(NamedTuple):
    id: int
    url: str
    host: str
    added: str | None
    wants_text: bool


def due(db: Database, *, textless: bool, before: str, down_before: str) -> list[Link]:
    """Web pages outside the trash that were last tried no later than this, newest first."""
    rows = db.execute(
        f"""select id, url, host, added, {_TEXTLESS} from bookmarks
        where trashed is null and host != '' and {_TEXTLESS if textless else 1}
        and coalesce(link_checked, '') <= iif(link_state = 'down', ?, ?) order by added desc, id desc""",
        [down_before, before],
    )
    return list(map(Link._make, rows))


def with_ids(db: Database, ids: Iterable[int]) -> list[Link]:
    """Text that was fetched before may be fetched anew."""
    sql = f"select id, url, host, added, text_fetched or {_TEXTLESS} from bookmarks where id {AMONG}"
    return list(map(Link._make, db.execute(sql, [among(ids)])))
