"""Commands that search and find related pages."""

from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

import click

from companion.cli.opening import answer, open_library
from companion.cli.output import counted, json_option, plain, print_card, print_json, say

if TYPE_CHECKING:
    from companion.library.core import Library

RELATED_METHODS = ("wset", "social-simrank", "lsi", "shared-keywords", "similar")
UPDATINGS = ("qr", "svd-updating", "folding-in", "recomputing")
limit_option = click.option("--limit", type=click.IntRange(1, 1000), default=10, show_default=True)


# With no short options, and unknown ones passed on, `-word` reaches the query.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="QUERY...", nargs=-1, required=True)
@limit_option
@click.option("--offset", type=click.IntRange(0, 2**53), default=0, help="Skip so many results.")
@click.option("--method", type=click.Choice(["bm25", "lsi"]), help="One method alone, in place of all three.")
@json_option
def search(words: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Search titles, tags, notes and text.

    The query may hold tag:NAME, site:HOST, folder:NAME, before:DATE, after:DATE, '"a phrase"' and -word.
    """
    query = " ".join(map(_requoted, words)) if len(words) > 1 else words[0]

    def here(library: "Library") -> object:
        from companion.library.search import search

        return search(library, query, **options)

    found = answer("search", {"q": query, **options}, here)
    if as_json:
        print_json(found)
        return
    if found["corrected"]:
        say(f"Showing results for {found['corrected']}")
    for hit in found["results"]:
        print_card(hit)
        if hit["passage"]:
            click.echo(
                "  " + "".join(click.style(plain(s["text"]), underline=s["match"]) for s in hit["passage"])
            )
    shown = f"{len(found['results']):,} of {counted(found['total'], 'page')}."
    say(shown if found["total"] else "Nothing found. Try fewer or other words.")


def _requoted(argument: str) -> str:
    """The shell takes the quotes off `tag:"deep nets"`."""
    operator, _, value = argument.partition(":")
    lost = operator.lstrip("-") in ("tag", "folder") and " " in value and '"' not in value
    return f'{operator}:"{value}"' if lost else argument


@click.command()
@click.argument("url")
@limit_option
@click.option(
    "--method", type=click.Choice(RELATED_METHODS), help="A paper's method, in place of the default."
)
@click.option("--classes", type=click.IntRange(1, 200), help="For wset: K.")
@click.option(
    "--depth", type=click.IntRange(1, 6), help="For similar: how far the modifier trees are walked."
)
@click.option("--threshold", type=click.FloatRange(0, 1e6), help="For shared-keywords and similar.")
@json_option
def related(url: str, as_json: bool, **options: Any) -> None:
    """List the pages that are related to a saved one."""

    def here(library: "Library") -> object:
        from companion.library.lookup import page_at
        from companion.library.related import related

        return {"results": related(library, page_at(library, url), **options)}

    given = {name: value for name, value in options.items() if value is not None}
    found = answer(f"related?{urlencode({'url': url, **given}, errors='replace')}", None, here)
    if as_json:
        print_json(found)
        return
    for relative in found["results"]:
        print_card(relative, relative["why"])
    if not found["results"]:
        say("Nothing in the library is close to that page.")


@click.command(short_help="Show or configure the LSI index.")
@click.option("--updating", type=click.Choice(UPDATINGS), help="How changes enter from now on; qr at first.")
@json_option
def lsi(updating: Any, as_json: bool) -> None:
    """Show the state of the LSI index, or choose how it is updated."""
    from companion.library.index import latent

    with open_library() as library:
        state = latent.choose_updating(library, updating) if updating else latent.lsi_state(library)
    if as_json:
        print_json(state)
        return
    sizes = (state.pages, "page"), (state.terms, "term"), (state.rank, "factor")
    say(", ".join(counted(*size) for size in sizes) + ".")
    say(f"Updated by {state.updating}: {counted(state.updates, 'change')}, drift {state.drift:.3f}.")


COMMANDS = [search, related, lsi]
