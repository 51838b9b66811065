"""The full-text index keeps no copy of the pages, so it must be told of each change in the right order."""

import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from companion.library.core import Library
from companion.library.editing import change_pages, erase
from companion.library.importing import import_file
from companion.library.saving import save
from companion.methods.addresses import key_of, readable
from companion.methods.text.words import words
from store import bookmarks, labels
from store.database import writing
from store.records import Bookmark
from tests.support.pages import add

# None of these has an ending that the index would cut off.
texts = st.sampled_from(["", "owl", "Hibou d'Orléan", "C# on #elm", "올빼미", 'oak\\ "elm"'])
edits = st.fixed_dictionaries(
    {},
    optional={
        **dict.fromkeys(["title", "notes", "description", "text"], texts),
        "tags": st.lists(texts, max_size=2),
        "url": st.sampled_from(["https://www.a.org/%C3%A9lan", "https://b.org/fir", "javascript:yew()"]),
        "trashed": st.sampled_from([None, "2023-11-14T22:13:20Z"]),
        "unread": st.booleans(),
    },
)


def indexed(library):
    library.db.execute("create virtual table if not exists temp.terms using fts5vocab(main, words, instance)")
    return sorted(term for (term,) in library.db.execute("select term from temp.terms"))


def worded(page):
    fields = page.title, *page.tags, page.notes, page.description, page.text, readable(key_of(page.url))
    return sorted(word for field in fields for word in words(field))


@given(st.lists(edits, max_size=4))
def test_the_index_holds_the_words_of_a_page_as_it_is_now_and_no_others(changes):
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        library.db.execute("pragma synchronous = off")
        id_ = save(library, Bookmark(url="https://a.org/ash")).id
        for fields in changes:
            change_pages(library, [id_], lambda page, fields=fields: replace(page, **fields), label="Edit")
            [page] = bookmarks.by_ids(library.db, [id_], with_text=True)
            assert indexed(library) == ([] if page.trashed else worded(page))
        with writing(library.db):
            erase(library.db, [id_])
        assert (indexed(library), library.db["rewordings"].count) == ([], 0)


def test_two_spellings_of_a_tag_in_one_write_both_count(bare_library):
    ids = [add(bare_library, name).id for name in ("Owl", "owl")]
    change_pages(
        bare_library, ids, lambda page: replace(page, tags=[page.url[-3:]]), label="Tag", respell=False
    )
    assert labels.tag_counts(bare_library.db) == [("owl", 2)]


def test_a_save_takes_no_more_steps_in_a_large_library(bare_library):
    def steps_of_saving(name):
        steps = []
        bare_library.db.conn.set_progress_handler(lambda: steps.append(1), 1)
        add(bare_library, name, tags=["a"])
        add(bare_library, name, notes="Été")
        bare_library.db.conn.set_progress_handler(None, 1)
        return len(steps)

    small = steps_of_saving("first")
    import_file(bare_library, "list", "".join(f"https://a.org/{n}\n" for n in range(3000)).encode())
    assert steps_of_saving("last") < 2 * small
