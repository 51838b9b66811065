"""Commands that bring bookmarks in and take them out."""

import gc
import sys
from typing import TYPE_CHECKING, Any

import click

from companion.cli.opening import open_library
from companion.cli.output import counted, json_option, print_json, progress_bars, say, warn
from companion.errors import KinmarkError

if TYPE_CHECKING:
    from companion.library.importing import ImportReport


@click.command("import", short_help="Import exported bookmarks, in any format.")
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(allow_dash=True, readable=False)
)
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option(
    "--dates",
    type=click.Choice(["day-first", "month-first"]),
    help="How to read 01/02/2024, where the file does not show it.",
)
@json_option
def import_files(files: tuple[str, ...], dry_run: bool, dates: Any, as_json: bool) -> None:
    """Import a browser's or a service's export, a CSV file or a list of addresses.

    The format is told by content, and `-` is standard input. Importing a file twice changes nothing.
    """
    from companion.library.failures import describe
    from companion.library.importing import import_file

    # Each batch is many small objects and no cycles, which the collector would search for in vain.
    gc.set_threshold(100_000)
    reports: list[ImportReport] = []
    failures: list[str] = []
    with open_library() as library:
        for path in files:
            name = "standard input" if path == "-" else click.format_filename(path, shorten=True)
            try:
                with progress_bars() as bar:
                    report = import_file(
                        library, name, _read(path), dry_run=dry_run, date_order=dates, progress=bar(name)
                    )
            except (KinmarkError, OSError) as error:
                failures.append(describe(error) or str(error))
                continue
            reports.append(report)
            if not as_json:
                _print_report(report)
    if as_json:
        print_json({"imports": reports})
    elif not dry_run:
        _print_next_steps(reports)
    for failure in failures[:-1]:
        warn(f"Error: {failure}")
    if failures:
        raise KinmarkError(failures[-1])


@click.command()
@click.option(
    "--format",
    "kind",
    type=click.Choice(["jsonl", "html", "csv"]),
    default="jsonl",
    show_default=True,
    help="JSON Lines loses nothing; HTML is for browsers, and CSV for spreadsheets.",
)
def export(kind: Any) -> None:
    """Write the library to standard output."""
    from companion.library import exporting

    with open_library() as library:
        sys.stdout.buffer.writelines(exporting.export(library, kind))
        sys.stdout.buffer.flush()


def _read(path: str) -> bytes:
    from pathlib import Path

    from companion import limits
    from companion.library.importing import check_size

    if path == "-":
        return sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)
    check_size(click.format_filename(path, shorten=True), Path(path).stat().st_size)
    with Path(path).open("rb") as file:
        # A pipe has no size to check beforehand. A capped read sets all of its memory aside at once.
        return file.read() if Path(path).is_file() else file.read(limits.IMPORT_BYTES + 1)


def _print_report(report: "ImportReport") -> None:
    counts = f"{report.added:,} added, {report.merged:,} merged, {report.unchanged:,} already there"
    trial = " Dry run: nothing was changed." if report.dry_run else ""
    say(f"{report.name} ({report.format}): {counts}, {report.skipped:,} skipped.{trial}")
    for label, remarks in ("Skipped", report.reasons), ("Warning", report.warnings):
        for remark in remarks:
            say(f"  {label} ({remark.count:,}): {remark.reason}")
            for example in remark.examples:
                say(f"    {example}", dim=True)


def _print_next_steps(reports: list["ImportReport"]) -> None:
    for report in reports:
        if report.action:
            say(f"`kinmark undo {report.action}` takes back the import of {report.name}.")
    if textless := sum(report.textless for report in reports):
        say(f"{counted(textless, 'page')} came without text; `kinmark fetch` gets it from the web.")


COMMANDS = [import_files, export]
