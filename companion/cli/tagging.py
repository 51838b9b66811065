"""Commands that suggest tags, tag in bulk, and show a tag's senses and spellings."""

from typing import TYPE_CHECKING

import click

from companion.cli.bookmarks import report
from companion.cli.opening import answer, open_library
from companion.cli.output import (
    as_data,
    counted,
    json_option,
    print_card,
    print_json,
    print_listing,
    progress_bars,
    say,
)

if TYPE_CHECKING:
    from companion.library.core import Library


@click.command()
@click.argument("url")
@click.option("--title", default="", help="For a page that is not saved.")
@click.option("--description", default="", help="For a page that is not saved.")
@click.option("--limit", "-n", type=click.IntRange(1, 50), default=8, show_default=True)
@json_option
def suggest(limit: int, as_json: bool, **page: str) -> None:
    """Suggest tags for a page, saved or not."""
    from companion.methods import addresses

    if not (page["title"] or page["description"]):
        # Otherwise a mistyped address would get the user's favourite tags.
        addresses.identify(addresses.complete(page["url"]))

    def here(library: "Library") -> object:
        from companion.library.tagging.suggesting import suggest_tags
        from store.records import Bookmark

        given = Bookmark(url=page["url"], title=page["title"], description=page["description"])
        found = suggest_tags(library, given, limit=limit)
        return {"tags": [each.tag for each in found], "suggestions": found}

    answered = answer("tags/suggest", {**page, "limit": limit}, here)
    if as_json:
        print_json(answered)
        return
    for each in answered["suggestions"]:
        say(f"{each['confidence']:>4.0%}  {each['tag']}{'  (new)' * each['new']}")
    if not answered["tags"]:
        say("There is nothing to go by. Give the page's --title, or save it first.")


@click.command(short_help="Suggest tags for the pages that have none.")
@click.option("--apply", is_flag=True, help="Add the tags. Without it, they are only shown.")
@click.option(
    "--confidence", type=click.IntRange(0, 100), default=30, show_default=True, help="The least, in percent."
)
@click.option("--new-tags/--no-new-tags", default=True, help="Whether to give tags that no page has yet.")
@click.option("--limit", "-n", type=click.IntRange(min=1), help="Only so many of the newest pages.")
@json_option
def autotag(apply: bool, confidence: int, new_tags: bool, limit: int | None, as_json: bool) -> None:
    """Preview or add suggested tags for the pages that have none."""
    from companion.library.tagging.suggesting import apply_tags, preview_tags

    with open_library() as library:
        with progress_bars() as bar:
            preview = preview_tags(
                library, limit=limit, confidence=confidence / 100, new_tags=new_tags, progress=bar("Reading")
            )
        proposed = [page for page in preview.results if page.suggestions]
        if apply:
            tags = {page.id: [each.tag for each in page.suggestions] for page in proposed}
            (print_json if as_json else report)(apply_tags(library, tags))
        elif as_json:
            print_json(preview)
        else:
            for page in proposed:
                print_card(
                    as_data(page), "+ " + ", ".join(s.tag + " (new)" * s.new for s in page.suggestions)
                )
            how = " Add --apply to tag them." if proposed else ""
            say(
                f"{len(proposed):,} of {counted(len(preview.results), 'untagged page')} would be tagged.{how}"
            )


@click.command(short_help="Show a tag's senses.")
@click.argument("tag")
@click.argument("sense", required=False)
@click.option("--limit", "-n", type=click.IntRange(1, 10**9), default=20, show_default=True)
@json_option
def senses(tag: str, sense: str | None, limit: int, as_json: bool) -> None:
    """Show a tag's senses, or the pages of one: `senses java island`."""
    from companion.library.tagging.senses import pages_in_sense, senses_of
    from store.listing import Filter

    with open_library() as library:
        if sense is None:
            found = as_data(senses_of(library, tag))
        else:
            found = as_data(
                pages_in_sense(library, tag, sense, Filter(), order="newest", offset=0, limit=limit)
            )
    if as_json:
        print_json(found)
    elif sense is not None:
        print_listing(found)
    elif not found["senses"]:
        say(f"“{found['tag']}” has one sense, as far as the tags beside it show.")
    else:
        for each in found["senses"]:
            say(f"{each['count']:>7,}  {found['tag']}: with {', '.join(each['companions'])}")


@click.command("duplicate-tags")
@json_option
def duplicate_tags(as_json: bool) -> None:
    """List tags that are probably one, such as howto and how-to."""
    from companion.library.tagging import duplicates

    with open_library() as library:
        groups = duplicates.duplicate_tags(library)
    if as_json:
        print_json({"groups": groups})
        return
    for group in groups:
        say(", ".join(f"{tag.name} ({tag.count:,})" for tag in group.tags))
    say("`kinmark tags --rename OLD NEW` merges two." if groups else "No two tags look like one.")


COMMANDS: list[click.Command] = [suggest, autotag, senses, duplicate_tags]
