"""Commands that look after the library."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion import settings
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
    failed = f"; it failed on {counted(found['failed'], 'page')}" if found["failed"] else ""
    say(
        (
            f"Analysis has {counted(found['pending'], 'page')} to go"
            if found["pending"]
            else "Analysis is up to date"
        )
        + failed
    )
    for model in found["models"].values():
        say(f"Ready: {model['title']}" if model["ready"] else f"Missing: {model['title']}. {model['advice']}")
    return None


@click.command()
@click.option("--list", "only_list", is_flag=True, help="List the backups, newest first.")
@click.option("--to", type=click.Path(dir_okay=False, path_type=Path), help="Write it to this new file.")
def backup(only_list: bool, to: Path | None) -> None:
    """Make a backup, even while the companion runs."""
    from companion.library import backups

    if only_list:
        for each in backups.all_backups(settings.home()):
            say(f"{each.made}  {each.reason:9}  {each.size / 2**20:7.1f} MB  {each.path}")
        return
    with open_library() as library:
        made = (
            backups.back_up_to(library.db, to) if to else backups.back_up(library.db, library.home, "manual")
        )
    say(f"Backed up to {made}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path), required=False)
def restore(file: Path | None) -> None:
    """Put a backup back: by default the latest. What it replaces is kept."""
    from companion.library import restoring

    restored = restoring.restore(settings.home(), file)
    say(f"Restored {counted(restored.pages, 'page')} from {restored.source}")
    if restored.previous:
        say(f"The library as it was is in {restored.previous}")


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Check the set-up, and say how to mend it."""
    from companion.library.doctor import examine
    from companion.library.models import Models

    findings = examine(settings.home(), Models(settings.models_folder()), settings.port())
    if as_json:
        print_json({"findings": findings})
    else:
        for finding in findings:
            say(
                f"{'ok  ' if finding.ok else 'MEND'}  {finding.subject:9}  {finding.says}",
                bold=not finding.ok,
            )
    if not all(finding.ok for finding in findings):
        raise SystemExit(1)


COMMANDS = [index, show_status, backup, restore, doctor]
