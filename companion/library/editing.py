"""Changes saved pages. Every change but emptying the trash can be undone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace

from companion.errors import ConflictError
from companion.library.core import Library
from companion.library.lookup import page_with_id
from companion.library.tidying import tidy, tidy_folder, tidy_tags
from companion.library.writing import Revision, write
from companion.methods.addresses import complete, identify
from store import actions, bookmarks, calls, listing, writes
from store.actions import Action
from store.database import Database, writing
from store.listing import Filter
from store.records import Bookmark, Folder, tag_key, timestamp

PAGES_IN_MEMORY = 500


@dataclass(frozen=True, kw_only=True)
class Edit:
    """New values for one page. A field that is None stays as it is."""

    url: str | None = None
    title: str | None = None
    description: str | None = None
    notes: str | None = None
    tags: list[str] | None = None
    folders: list[Folder] | None = None
    unread: bool | None = None
    archived: bool | None = None


@dataclass(frozen=True, kw_only=True)
class BulkEdit:
    """What to do to each of many pages."""

    add_tags: tuple[str, ...] = ()
    remove_tags: tuple[str, ...] = ()
    move_to: Folder | None = None
    """The page leaves all other folders. The empty path leaves it unfiled."""
    add_folder: Folder | None = None
    unread: bool | None = None
    archived: bool | None = None
    trashed: bool | None = None


def change_pages(
    library: Library,
    ids: Sequence[int],
    change: Callable[[Bookmark], Bookmark],
    *,
    label: str,
    respell: bool = True,
) -> Action:
    """Apply `change` to each page, all or nothing, as one action. It returns a new page: see `replace`."""
    db = library.db
    with writing(db):
        action = actions.create(db, label)
        for batch in batches(list(dict.fromkeys(ids))):
            revisions = [
                Revision(old, _tidied(old, change(old)))
                for old in bookmarks.by_ids(db, batch, with_text=True)
            ]
            write(db, [r for r in revisions if r.after != r.before], action=action, respell=respell)
        return actions.get(db, action) or Action(action, label, timestamp(), 0)


def edit_page(library: Library, page_id: int, edit: Edit) -> tuple[Bookmark, Action]:
    given = {field.name: value for field in fields(edit) if (value := getattr(edit, field.name)) is not None}
    with writing(library.db):
        page = page_with_id(library, page_id)
        if edit.url is not None:
            key = identify(complete(edit.url)).key
            holder = bookmarks.by_keys(library.db, [key]).get(key)
            if holder is None:
                given |= {"link_state": None, "link_checked": None}
            elif holder.id != page_id:
                raise ConflictError(f"Another page{' in the trash' * bool(holder.trashed)} has that address.")
        label = f"Edit “{(page.title or page.url)[:60]}”"
        action = change_pages(library, [page_id], lambda old: replace(old, **given), label=label)
        return page_with_id(library, page_id), action


def edit_pages(library: Library, ids: Sequence[int], edit: BulkEdit) -> Action:
    now = timestamp()

    def change(page: Bookmark) -> Bookmark:
        folders = page.folders if edit.move_to is None else [edit.move_to]
        return replace(
            page,
            tags=without_tags(page.tags, edit.remove_tags) + list(edit.add_tags),
            folders=[*folders, edit.add_folder or ()],
            unread=page.unread if edit.unread is None else edit.unread,
            archived=page.archived if edit.archived is None else edit.archived,
            trashed=page.trashed if edit.trashed is None else (page.trashed or now) if edit.trashed else None,
        )

    return change_pages(library, ids, change, label=_label(edit))


def empty_trash(library: Library, ids: Sequence[int] | None = None) -> int:
    """Erase the trash, or those of `ids` that lie in it, for good. Returns how many pages that was."""
    with writing(library.db):
        doomed = set(listing.ids(library.db, Filter(state="trash")))
        if ids is not None:
            doomed &= set(ids)
        erase(library.db, sorted(doomed))
    return len(doomed)


def erase(db: Database, ids: Sequence[int]) -> None:
    writes.erase(db, ids)
    calls.drop_orphans(db)


def without_tags(tags: Sequence[str], unwanted: Sequence[str]) -> list[str]:
    keys = {tag_key(tag) for tag in tidy_tags(unwanted)}
    return [tag for tag in tags if tag_key(tag) not in keys]


def batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (ids[start : start + PAGES_IN_MEMORY] for start in range(0, len(ids), PAGES_IN_MEMORY))


def _tidied(old: Bookmark, new: Bookmark) -> Bookmark:
    """Stored text is tidy already, and its size must not stand in the way of tagging or trashing its page."""
    return replace(tidy(replace(new, text="")), text=old.text) if new.text == old.text else tidy(new)


def _label(edit: BulkEdit) -> str:
    folder = edit.add_folder if edit.move_to is None else edit.move_to
    parts = {
        f"tag with {', '.join(edit.add_tags)}": edit.add_tags,
        f"untag {', '.join(edit.remove_tags)}": edit.remove_tags,
        f"file in {' / '.join(tidy_folder(folder or ()))}" if folder else "unfile": folder is not None,
        "mark unread" if edit.unread else "mark read": edit.unread is not None,
        "archive" if edit.archived else "unarchive": edit.archived is not None,
        "move to the trash" if edit.trashed else "restore from the trash": edit.trashed is not None,
    }
    label = " and ".join(words for words, applies in parts.items() if applies) or "edit"
    return label[0].upper() + label[1:]
