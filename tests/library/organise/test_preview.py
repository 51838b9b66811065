import pytest

from companion.errors import KinmarkError, NotFoundError, TooLargeError
from companion.library.core import Library
from companion.library.editing import BulkEdit, edit_pages
from companion.library.organise import preview, reading
from companion.library.organise.preview import preview_split, terms_unfit_for_folders
from companion.library.organise.sources import Source, pages_in
from store import changes
from tests.support.pages import add, analyse
from tests.support.subjects import ALL_TITLES, TITLES, add_filed, add_titles

HOBBIES = Source(folder=("Hobbies",))
BY_SUBJECT = [set(titles) for titles in TITLES.values()]


def titles_in(found):
    return [{page.title for page in group.pages} for group in found.groups]


def test_a_folder_splits_into_named_subjects_and_nothing_changes(library):
    add_titles(library, ALL_TITLES, folders=[("Hobbies",)])
    analyse(library)
    before = changes.revision(library.db)
    found = preview_split(library, HOBBIES)
    assert titles_in(found) == BY_SUBJECT
    assert [group.name for group in found.groups] == ["Bread", "Telescope", "Bicycle"]
    assert (found.reason, changes.revision(library.db)) == (None, before)


def test_it_works_without_the_model(bare_library):
    add_titles(bare_library, ALL_TITLES, folders=[("Hobbies",)])
    assert titles_in(preview_split(bare_library, HOBBIES)) == BY_SUBJECT


def test_many_unanalysed_pages_are_split_by_their_words_and_counted(library, monkeypatch):
    add_titles(library, ALL_TITLES, folders=[("Hobbies",)])
    assert preview_split(library, HOBBIES).unanalysed == 0
    monkeypatch.setattr(reading, "EMBEDDED_WHILE_WAITING", 3)
    found = preview_split(library, HOBBIES)
    assert (titles_in(found), found.unanalysed) == (BY_SUBJECT, len(ALL_TITLES))


def test_pages_with_only_an_address_or_a_text_are_placed_too(bare_library):
    add_titles(bare_library, ALL_TITLES)
    bare = add(bare_library, "bicycle-chain/wheel")
    untitled = add(bare_library, "1", text="A telescope for the planets. " * 1000)
    groups = {group.name: group.urls for group in preview_split(bare_library, Source(folder=())).groups}
    assert bare.url in groups["Bicycle"]
    assert untitled.url in groups["Telescope"]


@pytest.mark.parametrize("method", ["default", "matching-factor", "single-link"])
def test_the_order_of_saving_makes_no_difference(method, tmp_path, models):
    splits = []
    for name, titles in ("forwards", ALL_TITLES), ("backwards", ALL_TITLES[::-1]):
        with Library(tmp_path / name, models) as library:
            add_titles(library, titles, folders=[("Hobbies",)])
            groups = preview_split(library, HOBBIES, count=5, method=method).groups
            splits.append([(group.name, group.urls, group.x) for group in groups])
    assert splits[0] == splits[1]
    assert len(splits[0]) == 5


def test_small_uniform_and_empty_folders_get_a_plain_answer(library):
    add_titles(library, ALL_TITLES[:3], folders=[("Top", "Small")])
    add_titles(library, [f"Python 3.{n} release notes" for n in range(14)], folders=[("Same",)])
    for folder, words, size in (
        (("Top", "Small"), "too few", 3),
        (("Same",), "alike", 14),
        (("Top",), "no pages", 0),
    ):
        found = preview_split(library, Source(folder=folder))
        assert words in found.reason
        assert [(group.name, len(group.urls)) for group in found.groups] == [(folder[-1], size)]


def test_sources(bare_library):
    direct = add(bare_library, "a", title="Owls", folders=[("Birds",)], tags=["Night"])
    below = add(bare_library, "b", title="Barn owls", folders=[("Birds", "Farm")])
    loose = add(bare_library, "c", title="Moths", tags=["night"])
    edit_pages(
        bare_library, [add(bare_library, "d", title="Owls", tags=["night"]).id], BulkEdit(trashed=True)
    )
    for source, pages in [
        (Source(folder=(" Birds ",)), [direct]),
        (Source(tags=("NIGHT",)), [direct, loose]),
        (Source(q="owls"), [direct, below]),
        (Source(state="unfiled"), [loose]),
        (Source(q="owls", tags=("night",)), [direct]),
        (Source(state="all"), [direct, below, loose]),
    ]:
        assert set(pages_in(bare_library, source)) == {page.id for page in pages}, source


def test_what_cannot_be_done_is_refused(bare_library, monkeypatch):
    add_titles(bare_library, ALL_TITLES, folders=[("Hobbies",)])
    monkeypatch.setattr(preview, "MOST_PAGES_FOR_THE_PAPER", 10)
    for source, options, error, words in [
        (Source(), {}, KinmarkError, "Say what"),
        (Source(state="trash"), {}, KinmarkError, "trash"),
        (Source(folder=("Work",)), {}, NotFoundError, "Work"),
        (Source(tags=("owl",)), {}, NotFoundError, "owl"),
        (HOBBIES, {"count": 19}, KinmarkError, "too few"),
        (HOBBIES, {"method": "single-link"}, TooLargeError, "at most 10"),
    ]:
        with pytest.raises(error, match=words):
            preview_split(bare_library, source, **options)


def test_term_selection_follows_the_librarys_folders(bare_library):
    assert terms_unfit_for_folders(bare_library) == set()
    add_filed(bare_library)
    unfit = terms_unfit_for_folders(bare_library)
    assert unfit
    assert unfit.isdisjoint({"bread", "telescop", "bicycl"})
