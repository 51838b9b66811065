"""Commands that split folders and file pages."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from companion.cli.bookmarks import report
from companion.cli.opening import answer, folder_path, open_library, typed_path
from companion.cli.output import as_data, counted, json_option, print_json, progress_bars, say, warn

if TYPE_CHECKING:
    from companion.library.core import Library

METHODS = ("default", "matching-factor", "single-link")
PAGES_SHOWN = 5
PAGES_ASKED_AT_ONCE = 200
all_option = click.option("--all", "show_all", is_flag=True, help="List every page, not the first few.")


@click.command()
@click.argument("folder", required=False)
@click.option("--tag", "-t", "tags", multiple=True, help="Split the pages with this tag.")
@click.option("--search", "-s", "q", help="Split the pages that this search finds.")
@click.option(
    "--unfiled", "state", flag_value="unfiled", default=None, help="Split the pages that are in no folder."
)
@click.option("--groups", "-n", type=click.IntRange(1, 100), help="How many; otherwise Kinmark chooses.")
@click.option("--method", type=click.Choice(METHODS))
@click.option("--rename", nargs=2, multiple=True, metavar="OLD NEW", help="Give a group another name.")
@click.option("--apply", "into", type=click.Choice(("folders", "tags")), help="Make the groups.")
@click.option("--parent", help="Where the new folders go, if not at the top. A FOLDER's go inside it.")
@all_option
@json_option
def split(
    folder: str | None,
    groups: int | None,
    method: Any,
    rename: tuple[tuple[str, str], ...],
    into: str | None,
    parent: str | None,
    show_all: bool,
    as_json: bool,
    **source: Any,
) -> None:
    """Split a folder into named groups. Alone, it lists the over-full folders."""
    if folder is None and not any(source.values()):
        if into or groups or method or rename:
            raise click.UsageError("Say what to split: a FOLDER, --tag, --search or --unfiled.")
        _list_overfull(as_json)
        return
    if folder and parent is not None:
        raise click.UsageError("A folder's groups go inside it, so --parent is for the other kinds of split.")
    source["folder"] = None if folder is None else folder_path(folder)

    def preview_here(library: "Library") -> object:
        from companion.library.organise.preview import preview_split
        from companion.library.organise.sources import Source

        return preview_split(library, Source(**source), count=groups, method=method)

    preview = answer("folders/split", source | {"groups": groups, "method": method}, preview_here)
    _rename(preview["groups"], dict(rename))
    if preview["unanalysed"]:
        warn(
            f"Analysis has yet to reach {counted(preview['unanalysed'], 'page')}; run `kinmark index` first."
        )
    if into and not preview["reason"]:
        preview["action"] = _apply_split(preview["groups"], into, folder_path(folder or parent or ""))
    if as_json:
        print_json(preview)
    elif preview["reason"]:
        say(preview["reason"])
    else:
        _show([(group["name"], group["pages"]) for group in preview["groups"]], show_all)
        _conclude(preview.get("action"), "`--apply folders` or `--apply tags` makes these groups.")


@click.command("file")
@click.option("--apply", is_flag=True, help="File the pages.")
@click.option("--guess", is_flag=True, help="Take the doubtful suggestions too.")
@all_option
@json_option
def file_unfiled(apply: bool, guess: bool, show_all: bool, as_json: bool) -> None:
    """File the unfiled pages into the folders that you have."""
    unfiled = _suggestions()
    chosen: defaultdict[tuple[str, ...], list[Any]] = defaultdict(list)
    for page in unfiled:
        if page["folders"] and (guess or page["folders"][0]["sure"]):
            chosen[tuple(page["folders"][0]["path"])].append(page)
    action = None
    if apply and chosen:
        from companion.library.organise.applying import Filing, file_pages

        with open_library() as library:
            action = file_pages(library, [Filing(path, _ids(pages)) for path, pages in chosen.items()])
    left = len(unfiled) - sum(map(len, chosen.values()))
    if as_json:
        folders = [{"path": path, "pages": pages} for path, pages in chosen.items()]
        print_json({"folders": folders, "left": left, "action": action})
        return
    _show([(typed_path(path), chosen[path]) for path in sorted(chosen)], show_all)
    if left:
        say(f"No folder clearly fits {counted(left, 'page')}; `kinmark split --unfiled` makes new ones.")
    if chosen:
        _conclude(action, "`--apply` files these pages.")
    elif not left:
        say("Every page is in a folder.")


def _list_overfull(as_json: bool) -> None:
    from companion.library.organise.filing import overfull_folders

    with open_library() as library:
        folders = overfull_folders(library)
    if as_json:
        print_json({"folders": folders})
        return
    for folder in folders:
        say(f"{folder.count:>7,}  {typed_path(folder.path)}")
    verdict = "These folders are over-full." if folders else "No folder is over-full."
    say(f"{verdict} Preview a split with `kinmark split FOLDER`, --tag, --search or --unfiled.")


def _rename(groups: list[Any], new_names: dict[str, str]) -> None:
    if unknown := new_names.keys() - {group["name"] for group in groups}:
        raise click.ClickException(f"No group is named {min(unknown)!r}.")
    for group in groups:
        group["name"] = new_names.get(group["name"], group["name"])


def _apply_split(groups: list[Any], into: str, parent: tuple[str, ...]) -> object:
    from companion.library.organise.applying import NamedPages, split_into_folders, split_into_tags

    named = [NamedPages(group["name"], _ids(group["pages"])) for group in groups]
    with open_library() as library:
        return (
            split_into_tags(library, named) if into == "tags" else split_into_folders(library, named, parent)
        )


def _suggestions() -> list[Any]:
    from companion.library.organise.filing import preview_filing

    pages: dict[int, Any] = {}
    with open_library() as library, progress_bars() as add_bar:
        progress, offset, total = add_bar("Finding folders"), 0, 1
        while offset < total:
            stretch = preview_filing(library, offset=offset, limit=PAGES_ASKED_AT_ONCE)
            pages |= {page.id: as_data(page) for page in stretch.pages}
            offset, total = offset + PAGES_ASKED_AT_ONCE, stretch.total
            progress(len(pages), total)
    return list(pages.values())


def _show(groups: Iterable[tuple[str, list[Any]]], show_all: bool) -> None:
    for name, pages in groups:
        say(f"{name} ({counted(len(pages), 'page')})", bold=True)
        shown = pages if show_all else pages[:PAGES_SHOWN]
        for page in shown:
            say(f"  {page['title'] or page['url']}")
        if len(shown) < len(pages):
            say(f"  and {len(pages) - len(shown):,} more", dim=True)


def _conclude(action: Any, how_to_apply: str) -> None:
    if action:
        report(action)
    else:
        say(f"Nothing has changed. {how_to_apply}")


def _ids(pages: list[Any]) -> list[int]:
    return [page["id"] for page in pages]


COMMANDS = [split, file_unfiled]
