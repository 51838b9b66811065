"""Commands that bring bookmarks in and take them out."""

from pathlib import Path

import click

from companion.cli.opening import open_library
from companion.cli.output import counted, say


@click.command("import")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
def import_files(files: tuple[Path, ...]) -> None:
    """Import bookmarks."""
    import json
    from itertools import islice

    from companion.library.saving import merge_all
    from companion.library.tidying import tidy
    from companion.methods.addresses import identify
    from store import actions
    from store.records import Bookmark

    names = set(Bookmark.__slots__) - {"id"}  # type: ignore[attr-defined]
    with open_library() as library:
        for path in files:
            action, total = actions.create(library.db, f"Import {path.name}"), 0
            with path.open(encoding="utf-8-sig") as lines:
                rows = (json.loads(line) for line in lines if line.strip())
                pages = (
                    tidy(Bookmark(**{k: v for k, v in row.items() if k in names and v is not None}))
                    for row in rows
                )
                while batch := list(islice(pages, 1000)):
                    total += len(
                        merge_all(
                            library.db, [(identify(page.url).key, page) for page in batch], action=action
                        )
                    )
            say(f"Read {counted(total, 'bookmark')}.")


@click.command()
@click.option("--format", "format_name", type=click.Choice(["jsonl"]), default="jsonl")
def export(format_name: str) -> None:
    """Write the library to standard output."""
    import json
    from dataclasses import asdict

    from store import bookmarks

    with open_library() as library:
        for page in bookmarks.every(library.db, with_text=True, with_trash=True):
            click.echo(json.dumps({k: v for k, v in asdict(page).items() if k != "id"}, ensure_ascii=False))


COMMANDS = [import_files, export]
