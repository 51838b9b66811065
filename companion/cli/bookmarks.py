"""Commands that save, list and change bookmarks."""

from typing import TYPE_CHECKING, Any

import click

from companion.cli.opening import folder_path, open_library, typed_path
from companion.cli.output import (
    as_data,
    counted,
    json_option,
    print_card,
    print_json,
    print_lines,
    print_listing,
    say,
)

if TYPE_CHECKING:
    from store.actions import Action

STATES = ("all", "unread", "archived", "untagged", "unfiled", "textless", "dead", "trash")


def _tags(typed: tuple[str, ...]) -> list[str]:
    return [tag for listed in typed for tag in listed.split(",")]


def report(action: "Action") -> None:
    """Say what an action did, and how to take it back."""
    if action.pages:
        say(f"{action.label}: {counted(action.pages, 'page')}. `kinmark undo` takes it back.")
    else:
        say("Nothing needed changing.")


@click.command()
@click.argument("url")
@click.option("--title", default="")
@click.option("--tag", "-t", "tags", multiple=True, help="Repeat it, or part tags with commas.")
@click.option("--folder", "-f", "folders", multiple=True, help="A path such as Work/Papers.")
@click.option("--notes", default="")
@click.option("--unread", is_flag=True)
@json_option
def add(
    url: str,
    title: str,
    tags: tuple[str, ...],
    folders: tuple[str, ...],
    notes: str,
    unread: bool,
    as_json: bool,
) -> None:
    """Save a page. `kinmark fetch` then gets its text."""
    from companion.library.cards import card
    from companion.library.saving import save
    from companion.library.tidying import one_line
    from store.records import Bookmark

    page = Bookmark(
        url=url,
        title=title,
        tags=_tags(tags),
        folders=list(map(folder_path, folders)),
        notes=notes,
        unread=unread,
    )
    with open_library() as library:
        saved = as_data(card(save(library, page)))
    if as_json:
        print_json({"bookmark": saved})
    else:
        kept_its_title = title.strip() and saved["title"] != one_line(title)
        print_card(saved, "Saved already; `kinmark edit` changes its title." if kept_its_title else "Saved.")


@click.command()
@click.argument("url")
@json_option
def show(url: str, as_json: bool) -> None:
    """Show a saved page with its notes, keywords and text."""
    from companion.library.browsing import details
    from companion.library.lookup import page_at

    with open_library() as library:
        page = details(library, page_at(library, url))
    if as_json:
        print_json({"bookmark": page})
        return
    print_card(as_data(page))
    facts = {
        "Added": page.added,
        "Folders": ", ".join(map(typed_path, page.folders)),
        "Keywords": ", ".join(page.keywords),
        "Notes": page.notes,
    }
    for name, value in facts.items():
        if value:
            say(f"  {name}: {value}")
    if page.text or page.description:
        say(f"\n{page.text or page.description}")


@click.command("list")
@click.option("--tag", "-t", "tags", multiple=True, help="Only pages with all of these.")
@click.option("--folder", "-f", help="Only pages in this folder or below it.")
@click.option("--only", type=click.Choice(STATES), default="all")
@click.option("--limit", "-n", type=click.IntRange(1, 10**9), default=20, show_default=True)
@json_option
def list_pages(tags: tuple[str, ...], folder: str | None, only: Any, limit: int, as_json: bool) -> None:
    """List saved pages, newest first."""
    from companion.library import browsing
    from companion.library.tidying import tidy_folder, tidy_tags
    from store.listing import Filter

    folders = (tidy_folder(folder_path(folder)),) if folder else ()
    chosen = Filter(state=only, tags=tuple(tidy_tags(_tags(tags))), folders=folders)
    with open_library() as library:
        found = browsing.list_pages(library, chosen, order="newest", offset=0, limit=limit)
    if as_json:
        print_json(found)
    elif not found.total and chosen == Filter():
        say("The library is empty; `kinmark add URL` or `kinmark import FILE` fills it.")
    else:
        print_listing(as_data(found))


@click.command()
@click.argument("url")
@click.option("--title")
@click.option("--notes")
@click.option("--tag", "-t", "tags", multiple=True, help="Add a tag.")
@click.option("--untag", multiple=True, help="Take a tag off.")
@click.option("--folder", "-f", help="Move it to this folder; '' leaves it unfiled.")
@click.option("--unread/--read", default=None)
def edit(
    url: str, tags: tuple[str, ...], untag: tuple[str, ...], folder: str | None, **new_values: Any
) -> None:
    """Change a saved page."""
    from companion.library.editing import Edit, edit_page, without_tags
    from companion.library.lookup import page_exactly_at

    with open_library() as library:
        page = page_exactly_at(library, url)
        new_tags = without_tags(page.tags, _tags(untag)) + _tags(tags)
        folders = None if folder is None else [folder_path(folder)]
        report(edit_page(library, page.id, Edit(tags=new_tags, folders=folders, **new_values))[1])


@click.command()
@click.argument("urls", metavar="URL...", nargs=-1, required=True)
def remove(urls: tuple[str, ...]) -> None:
    """Move saved pages to the trash."""
    from companion.library.editing import BulkEdit, edit_pages
    from companion.library.lookup import page_exactly_at

    with open_library() as library:
        report(
            edit_pages(library, [page_exactly_at(library, url).id for url in urls], BulkEdit(trashed=True))
        )


@click.command("empty-trash")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def empty_trash(yes: bool) -> None:
    """Erase the trashed pages for good."""
    from companion.library import editing
    from store import listing

    with open_library() as library:
        ids = listing.ids(library.db, listing.Filter(state="trash"))
        if ids and not yes:
            click.confirm(f"Erase {counted(len(ids), 'page')} for good?", abort=True)
        say(f"Erased {counted(editing.empty_trash(library, ids), 'page')}." if ids else "The trash is empty.")


@click.command()
@click.argument("action", type=click.IntRange(1, 2**53), required=False)
@click.option("--list", "only_list", is_flag=True, help="List the actions that can be undone.")
@json_option
def undo(action: int | None, only_list: bool, as_json: bool) -> None:
    """Undo an edit, an import or a split: by default the latest."""
    from companion.library import history

    with open_library() as library:
        if not only_list:
            undone = history.undo(library, action) if action else history.undo_latest(library)
            if as_json:
                print_json(undone)
            else:
                say(f"Undone: {_summary(undone)}.")
        elif as_json:
            print_json({"actions": history.recent(library)})
        else:
            lines = (f"{each.id:>4}  {each.made}  {_summary(each)}" for each in history.recent(library))
            print_lines(lines, "There is nothing to undo.")


def _summary(action: "Action") -> str:
    return f"{action.label} ({counted(action.pages, 'page')})"


@click.command()
@click.option("--rename", nargs=2, metavar="OLD NEW", help="Rename a tag; onto another, it merges the two.")
@json_option
def tags(rename: tuple[str, str] | None, as_json: bool) -> None:
    """List tags with their counts, or rename one."""
    from companion.library import labels

    with open_library() as library:
        if rename:
            (print_json if as_json else report)(labels.rename_tags(library, [rename[0]], rename[1]))
        elif as_json:
            print_json({"tags": labels.all_tags(library)})
        else:
            lines = (f"{tag.count:>7,}  {tag.name}" for tag in labels.all_tags(library))
            print_lines(lines, "No page has a tag; `kinmark autotag` suggests some.")


@click.command()
@click.option("--move", nargs=2, metavar="OLD NEW", help="Give a folder a new path.")
@json_option
def folders(move: tuple[str, str] | None, as_json: bool) -> None:
    """List folders with their counts, or move one."""
    from companion.library import labels

    with open_library() as library:
        if move:
            (print_json if as_json else report)(labels.move_folder(library, *map(folder_path, move)))
        elif as_json:
            print_json({"folders": labels.all_folders(library)})
        else:
            lines = (
                f"{folder.total:>7,}  {'  ' * (len(folder.path) - 1)}{typed_path(folder.path[-1:])}"
                for folder in labels.all_folders(library)
            )
            print_lines(lines, "No page is in a folder; `kinmark split --unfiled` suggests some.")


COMMANDS = [add, show, list_pages, edit, remove, empty_trash, undo, tags, folders]
