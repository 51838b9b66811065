"""Commands for a page's keywords, and for the saved pages that tell the same story."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from companion.cli.fetching import allow_host_option
from companion.cli.opening import answer
from companion.cli.output import json_option, print_card, print_json, print_lines, say, warn

if TYPE_CHECKING:
    from companion.library.keywords.extraction import KeywordMethod
    from store.records import Bookmark


def _request(page: "Bookmark", **options: object) -> dict[str, Any]:
    return {
        "url": page.url,
        "title": page.title,
        "description": page.description,
        "text": page.text,
        **options,
    }


@click.command(short_help="Show the keywords of a page or a file.")
@click.argument("source")
@click.option("--method", type=click.Choice(["default", "modifiers"]), help="`modifiers` is the paper's.")
@click.option("--limit", "-n", type=click.IntRange(1, 1000), help="Ten by default; for `modifiers`, all.")
@click.option("--fetch", is_flag=True, help="Read the address from the web. Nothing is stored.")
@allow_host_option
@json_option
def keywords(
    source: str,
    method: "KeywordMethod | None",
    limit: int | None,
    fetch: bool,
    allow_hosts: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show the keywords of a saved address, of a file (text, HTML or PDF), or of standard input (-)."""
    from companion.library.keywords import asking

    page = asking.fetched(source, allow_hosts=allow_hosts) if fetch else _page(source)
    found = answer(
        "keywords",
        _request(page, method=method, limit=limit),
        lambda library: asking.extract(library, page, method=method, limit=limit),
    )
    if as_json:
        print_json(found)
    else:
        print_lines(found["keywords"], "No keywords: the page has too few words.")


@click.command(short_help="List saved pages that tell the same story.")
@click.argument("source")
@click.option("--depth", type=click.IntRange(1, 6), default=2, show_default=True, help="Levels of modifiers.")
@click.option("--threshold", type=click.FloatRange(0, 1e6), help="The score that a page must pass.")
@json_option
def similar(source: str, depth: int, threshold: float | None, as_json: bool) -> None:
    """List the saved pages that tell the same story as a saved address, a file or standard input (-)."""
    from companion.library.keywords.asking import given_or_saved
    from companion.library.keywords.similar import same_story

    page = _page(source)
    found = answer(
        "similar",
        _request(page, depth=depth, threshold=threshold),
        lambda library: same_story(
            library, given_or_saved(library, page), None, depth=depth, threshold=threshold
        ),
    )
    if as_json:
        print_json(found)
        return
    if not found["wordnet"]:
        warn("WordNet could not be fetched, so only equal words were matched.")
    for result in found["results"]:
        print_card(result, f"Score {result['score']:.1f}")
    if not found["results"]:
        say("No saved page tells the same story. `kinmark related` looks more widely.")


def _page(source: str) -> "Bookmark":
    from companion.formats.pdf import LARGEST
    from companion.library.keywords.asking import page_in
    from store.records import Bookmark

    if source != "-" and ("://" in source or not Path(source).exists()):
        return Bookmark(url=source)
    with click.open_file(source, "rb") as file:
        return page_in(file.read(LARGEST + 1))


COMMANDS: list[click.Command] = [keywords, similar]
