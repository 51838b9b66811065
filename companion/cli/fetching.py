"""The command that fetches saved pages."""

from typing import TYPE_CHECKING

import click

from companion.cli.opening import open_library
from companion.cli.output import counted, json_option, print_json, progress_bars, say

if TYPE_CHECKING:
    from companion.library.fetching.rounds import FetchReport

PROBLEMS_SHOWN = 20
allow_host_option = click.option(
    "--allow-host",
    "allow_hosts",
    multiple=True,
    metavar="HOST",
    help="Fetch from this host although it is on this computer or a private network.",
)


@click.command(short_help="Get missing page text, and mark dead links.")
@click.argument("urls", metavar="[URL]...", nargs=-1)
@click.option("--check", is_flag=True, help="Check the links of pages that have their text, too.")
@click.option("--again", is_flag=True, help="Take the pages that were tried lately, too.")
@allow_host_option
@json_option
def fetch(
    urls: tuple[str, ...], check: bool, again: bool, allow_hosts: tuple[str, ...], as_json: bool
) -> None:
    """Get the text of saved pages that have none, and mark dead links.

    Stop it at any time; run again, it goes on where it was.
    """
    from companion.library.fetching.rounds import fetch_pages
    from companion.library.lookup import page_at

    with open_library() as library, progress_bars() as bar:
        ids = [page_at(library, url).id for url in urls] or None
        report = fetch_pages(
            library, ids=ids, check=check, again=again, allow_hosts=allow_hosts, progress=bar("Fetching")
        )
    (print_json if as_json else _print_report)(report)


def _print_report(report: "FetchReport") -> None:
    if not report.tried:
        say("No page is due. `--check` looks for dead links, and `--again` retries what was tried lately.")
        return
    for problem in sorted(report.problems, key=lambda problem: problem.state != "dead")[:PROBLEMS_SHOWN]:
        say(problem.url, bold=True)
        say(f"  {problem.reason}")
        if problem.state == "dead":
            say(f"  An old copy may be at {problem.wayback}", dim=True)
    counts = {
        "gained their text": report.with_text,
        "dead": report.dead,
        "blocked": report.blocked,
        "out of reach for now": report.down,
        "private or not on the web": report.refused,
        "with no text to read": report.without_text,
    }
    found = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    say(f"Tried {counted(report.tried, 'page')}: {found or 'all links work'}.")
    if report.dead:
        say("`kinmark list --only dead` lists the dead ones.")


COMMANDS = [fetch]
