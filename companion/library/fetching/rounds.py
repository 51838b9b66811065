"""A round of fetching over saved pages: it gets the text of those that have none, and marks dead links."""

import json
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from companion.formats.page import PageContent
from companion.library.core import Library
from companion.library.fetching.results import FetchError, Visit
from companion.library.jobs import Progress, quietly
from companion.library.saving import merged
from companion.library.tidying import tidy
from companion.library.writing import Revision, write
from store import bookmarks, links, meta, writes
from store.database import Database, writing
from store.links import Link
from store.records import Bookmark, LinkState, timestamp

# A page that was tried within this time is passed over, so a round that was stopped goes on where it was.
TEXT_TRIED_AGAIN = timedelta(days=30)
LINK_CHECKED_AGAIN = timedelta(days=1)
DOWN_TRIED_AGAIN = timedelta(hours=1)
PROBLEMS_LISTED = 100
_BREAKS = "fetching breaks"


@dataclass(frozen=True)
class FetchProblem:
    id: int
    url: str
    state: LinkState | None
    reason: str
    wayback: str
    """The Wayback Machine's copy from nearest the day it was saved. Kinmark itself never goes there."""


@dataclass
class FetchReport:
    tried: int = 0
    with_text: int = 0
    """Pages that gained their text."""
    dead: int = 0
    blocked: int = 0
    down: int = 0
    refused: int = 0
    """Pages on a private network, or not on the web."""
    without_text: int = 0
    """Links that work, but give no text."""
    problems: list[FetchProblem] = field(default_factory=list)


def fetch_pages(
    library: Library,
    *,
    ids: Sequence[int] | None = None,
    check: bool = False,
    again: bool = False,
    allow_hosts: Iterable[str] = (),
    progress: Progress = quietly,
) -> FetchReport:
    """By default the web pages that have no text; with `check`, all. `again` takes those tried lately too."""
    from companion.library.fetching.visiting import visit_all

    db = library.db
    chosen = _due(db, check, again) if ids is None else links.with_ids(db, ids)
    report = FetchReport()
    breaks: dict[str, float] = json.loads(meta.get(db, _BREAKS) or "{}")

    def keep(visits: list[Visit]) -> None:
        if visits:
            with writing(db):
                _store(db, [visit for visit in visits if visit.conclusive])
                meta.put(db, _BREAKS, json.dumps({h: end for h, end in breaks.items() if end > time.time()}))
        for visit in visits:
            _count(report, visit)

    visit_all(
        chosen,
        allow_hosts=allow_hosts,
        breaks=breaks,
        keep=keep,
        tick=lambda: progress(report.tried, len(chosen)),
    )
    return report


def wayback_address(url: str, added: str | None) -> str:
    return f"https://web.archive.org/web/{re.sub('[^0-9]', '', added or '2')}/{url}"


def _due(db: Database, check: bool, again: bool) -> list[Link]:
    now = datetime.now(UTC)
    settled, down = (LINK_CHECKED_AGAIN if check else TEXT_TRIED_AGAIN), DOWN_TRIED_AGAIN
    if again:
        settled = down = timedelta()
    return links.due(
        db, textless=not check, before=timestamp(now - settled), down_before=timestamp(now - down)
    )


def _store(db: Database, visits: Sequence[Visit]) -> None:
    stored = {page.id: page for page in bookmarks.by_ids(db, (v.link.id for v in visits), with_text=True)}
    revisions = []
    for link, content, error, _ in visits:
        old = stored.get(link.id)
        state = error.state if error else "ok"
        # The user may have erased the page, or changed its address, while it was being fetched.
        if old is None or old.url != link.url or state is None:
            continue
        new = replace(_with_content(old, content), link_state=state, link_checked=timestamp())
        if new == replace(old, link_state=old.link_state or "ok", link_checked=new.link_checked):
            writes.confirm_link(db, new)
        else:
            revisions.append(Revision(old, new))
    write(db, revisions)


def _with_content(old: Bookmark, content: PageContent) -> Bookmark:
    fetched = replace(content.bookmark(old.url), text_fetched=True)
    # Some services export a page's address in place of a title that they never learnt.
    return merged(replace(old, title="") if old.title == old.url and content.title else old, tidy(fetched))


def _count(report: FetchReport, visit: Visit) -> None:
    link, content, error, _ = visit
    report.tried += 1
    if content.text or not (error or link.wants_text):
        report.with_text += bool(content.text)
        return
    error = error or FetchError("It has no text that can be read without a browser.", "ok")
    report.dead += error.state == "dead"
    report.blocked += error.state == "blocked"
    report.down += error.state == "down"
    report.refused += error.state is None
    report.without_text += error.state == "ok"
    if len(report.problems) < PROBLEMS_LISTED:
        wayback = wayback_address(link.url, link.added)
        report.problems.append(FetchProblem(link.id, link.url, error.state, str(error), wayback))
