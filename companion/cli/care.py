"""Commands that look after the library."""

from typing import TYPE_CHECKING

import click

from companion.cli.opening import answer, open_library
from companion.cli.output import counted, json_option, print_json, progress_bars, say, warn

if TYPE_CHECKING:
    from companion.library.core import Library


@click.command()
@click.option("--rebuild", is_flag=True, help="Drop all derived data first.")
def index(rebuild: bool) -> None:
    """Get missing models and finish all pending analysis."""
    from companion.library.analysis import queue
    from companion.library.upkeep import fetch_models

    with open_library() as library:
        with progress_bars() as add_bar:
            problems = fetch_models(library, add_bar)
            if rebuild:
                library.drop_derived()
            total = queue.count_pending(library)
            queue.finish(library, add_bar("Analysing"))
        for problem in problems:
            warn(f"Warning: {problem}")
    say(f"Analysed {counted(total, 'page')}." if total else "Every page is analysed.")


@click.command("status")
@json_option
def show_status(as_json: bool) -> None:
    """Show counts, pending work and models."""

    def here(library: "Library") -> object:
        from companion.library.status import status

        return status(library)

    found = answer("status", None, here)
    if as_json:
        return print_json(found)
    counts = found["counts"]
    say(f"Kinmark {found['version']}, library in {found['home']}")
    say(
        f"{counted(counts['all'], 'page')}: "
        + ", ".join(f"{n:,} {s}" for s, n in counts.items() if s != "all")
    )
    say(f"{found['pending']:,} await analysis, {found['failed']:,} failed it")
    for model in found["models"].values():
        say(f"Ready: {model['title']}" if model["ready"] else f"Missing: {model['title']}. {model['advice']}")
    return None


COMMANDS = [index, show_status]
