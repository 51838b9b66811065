"""Printing, for people and for scripts."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from companion.library.jobs import Progress

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
# A page's title must not be able to move the cursor, retitle the window or reverse a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def say(text: str = "", **style: Any) -> None:
    """Print a line in which users' text stays text. `style` is as for `click.style`."""
    click.echo(click.style(plain(text), **style) if style else plain(text))


def warn(text: str) -> None:
    click.echo(plain(text), err=True)


def as_data(result: object) -> Any:
    """A use case's result as the API would answer it."""
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(result)


def print_json(result: object) -> None:
    text = json.dumps(result, ensure_ascii=False, indent=2, default=as_data)
    click.echo(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text))


def print_card(card: Mapping[str, Any], detail: str = "") -> None:
    """One page of a list, from `as_data` or from the API."""
    say(card["title"] or card["url"], bold=True)
    if facts := [card["url"]] * bool(card["title"]) + [f"#{tag}" for tag in card["tags"]]:
        say("  " + "  ".join(facts), dim=True)
    if detail:
        say(f"  {detail}")


def print_listing(found: Mapping[str, Any]) -> None:
    for card in found["results"]:
        print_card(card)
    say(f"{len(found['results']):,} of {counted(found['total'], 'page')}.")


def print_lines(lines: Iterable[str], when_empty: str) -> None:
    say("\n".join(lines) or when_empty)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def progress_bars() -> Iterator[Callable[[str], "Progress"]]:
    """Gives a function that adds a labelled bar. Away from a terminal nothing is drawn."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
    )
    bars = progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal)

    def add(label: str) -> "Progress":
        for earlier in bars.task_ids:
            bars.update(earlier, visible=False)
        task = bars.add_task(plain(label), total=None)
        return lambda done, total: bars.update(task, completed=done, total=total)

    with bars:
        yield add
