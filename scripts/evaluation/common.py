"""What the evaluations share: reading data sets, filling a library, and printing tables."""

import gzip
import json
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion.library.analysis import queue
from companion.library.core import Library
from companion.library.saving import merge_all
from companion.library.tidying import tidy
from companion.methods.addresses import identify
from store.records import Bookmark

Record = dict[str, Any]


def read_records(path: Path) -> list[Record]:
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def sets_in(folder: Path) -> dict[str, list[Record]]:
    return {path.name.split(".")[0]: read_records(path) for path in sorted(folder.glob("*.jsonl.gz"))}


def bookmark_from(record: Record, *fields: str) -> Bookmark:
    """Only the named fields, so that no answer reaches the library."""
    return Bookmark(url=record["url"], **{name: record[name] for name in fields if record.get(name)})


@contextmanager
def library_of(pages: Iterable[Bookmark]) -> Iterator[Library]:
    """A throwaway library with these pages, analysed."""
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        for name in library.models.missing():
            library.models.fetch(name)
        merge_all(library.db, [(identify(page.url).key, page) for page in map(tidy, pages)], action=None)
        queue.finish(library)
        yield library


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    lines = [header, ["---"] * len(header)]
    lines += [[f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
    print(f"\n{title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)
