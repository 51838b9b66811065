"""Commands that look after the library."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion import presence, settings
from companion.cli.opening import answer, open_library
from companion.cli.output import counted, json_option, print_json, print_lines, progress_bars, say, warn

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
        print_json(found)
        return
    counts = found["counts"]
    say(f"Kinmark {found['version']}, library in {found['home']}")
    port = presence.announced_port(settings.home())
    say(f"The companion is running on port {port}" if port else "The companion is not running")
    states = ", ".join(
        f"{count:,} {state}" for state, count in counts.items() if state not in ("all", "trash")
    )
    say(f"{counted(counts['all'], 'page')}: {states}; {counts['trash']:,} in the trash")
    if not found["pending"]:
        say("Analysis is up to date")
    else:
        how = "" if port else "; `kinmark serve` or `kinmark index` does it"
        say(f"Analysis has {counted(found['pending'], 'page')} to go{how}")
    if found["failed"]:
        say(f"It failed on {counted(found['failed'], 'page')}; `kinmark index --rebuild` retries")
    for model in found["models"].values():
        say(f"Ready: {model['title']}" if model["ready"] else f"Missing: {model['title']}. {model['advice']}")


@click.command()
@click.option("--list", "only_list", is_flag=True, help="List the backups, newest first.")
@click.option("--to", type=click.Path(dir_okay=False, path_type=Path), help="Write it to this new file.")
@json_option
def backup(only_list: bool, to: Path | None, as_json: bool) -> None:
    """Make a backup, even while the companion runs."""
    from companion.library import backups

    if only_list:
        listed = backups.all_backups(settings.home())
        if as_json:
            print_json({"backups": listed})
        else:
            lines = (
                f"{each.made}  {each.reason:9}  {each.size / 2**20:7.1f} MB  {each.path}" for each in listed
            )
            print_lines(lines, "There is no backup yet; `kinmark backup` makes one.")
        return
    with open_library() as library:
        made = (
            backups.back_up_to(library.db, to) if to else backups.back_up(library.db, library.home, "manual")
        )
    if as_json:
        print_json({"path": made})
    else:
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
