import json
from itertools import combinations

import numpy as np
import pytest

from companion.errors import KinmarkError, NotFoundError
from companion.library import editing
from companion.library.tagging import social_simrank_related, tag_agreement, wset_related
from companion.library.tagging.model import latest_model, refit_if_stale
from companion.library.tagging.senses import ids_in_sense, senses_of
from store.listing import Filter
from store.records import Bookmark
from tests.support.pages import add
from tests.support.shared import SHARED, needs_shared

CATS, CARS = ["cats", "Wildlife", "amazon", "zoo"], ["cars", "engines", "classic", "racing"]


def fill(library, subject, *, shared=("Jaguar",), copy=0):
    return [
        add(library, f"{'-'.join((*shared, *two))}-{copy}", tags=[*shared, *two])
        for two in combinations(subject, 2)
    ]


def ids(pages):
    return [page.id for page in pages]


@pytest.fixture
def jaguars(bare_library):
    return bare_library, fill(bare_library, CATS), fill(bare_library, CARS)


@pytest.fixture
def paper(bare_library):
    tables = json.loads((SHARED / "papers" / "wset-tables.json").read_text())
    pages = {
        name: add(bare_library, name, tags=list(tags)) for name, tags in tables["table_2_tag_counts"].items()
    }
    return bare_library, pages, tables


@needs_shared
@pytest.mark.parametrize("classes", [2, None])
def test_the_papers_table_4(paper, classes):
    library, pages, tables = paper
    for (p, q), printed in tables["table_4_wset"].items():
        scores = dict(wset_related(library, pages[p], limit=10, classes=classes))
        assert scores.get(pages[q].id, 0) == pytest.approx(printed, abs=0.002)
        assert (pages[q].id in scores) == (printed > 0)


@needs_shared
def test_the_island_clashes_with_the_language_where_the_baseline_relates_them(paper):
    library, pages, _ = paper
    assert dict(social_simrank_related(library, pages["B"], limit=10))[pages["J"].id] > 1
    for island in "BFI":
        clash = tag_agreement(library, pages[island], ids(pages.values())).clash
        assert "".join(np.array(list(pages))[clash]) == "ACDGJ"


def test_wset_keeps_to_one_sense_and_its_baseline_does_not(jaguars):
    library, cats, cars = jaguars
    assert set(dict(wset_related(library, cats[0], limit=20))) == set(ids(cats[1:]))
    baseline = list(dict(social_simrank_related(library, cats[0], limit=20)))
    assert set(baseline[:5]) == set(ids(cats[1:]))
    assert set(baseline[5:]) == set(ids(cars))


@pytest.mark.parametrize("method", [wset_related, social_simrank_related])
def test_unsaved_untagged_and_trashed_pages(jaguars, method):
    library, cats, _ = jaguars
    assert method(library, Bookmark(url="", tags=["ZOO", "never seen"]), limit=1)[0][0] in ids(cats)
    assert method(library, Bookmark(url="", tags=["never seen"]), limit=5) == []
    assert method(library, Bookmark(url=""), limit=5) == []
    editing.edit_pages(library, [cats[1].id], editing.BulkEdit(trashed=True))
    assert cats[1].id not in dict(method(library, cats[0], limit=20))


def test_a_crowds_stray_tag_does_not_count(jaguars):
    library, cats, _ = jaguars
    page = Bookmark(url="", tags=["cats", "Zoo", "engines"], tag_counts={"cats": 90, "Zoo": 40, "engines": 1})
    assert set(dict(wset_related(library, page, limit=20))) == set(ids(cats))


def test_the_number_of_classes_is_bounded(jaguars):
    library, cats, _ = jaguars
    with pytest.raises(KinmarkError, match="from 1 to"):
        wset_related(library, cats[0], limit=5, classes=0)


def test_agreement_is_unknown_without_tags_and_a_lone_tag_never_clashes(jaguars):
    library, cats, cars = jaguars
    others = [cats[5], cars[0], add(library, "bare"), add(library, "lone", tags=["jaguar"])]
    found = tag_agreement(library, cats[0], ids(others))
    assert list(found.clash) == [False, True, False, False]
    assert found.topics[0] > 0.9
    assert np.isnan(found.topics[2])
    assert len(tag_agreement(library, cats[0], []).clash) == 0


def test_a_tags_senses_and_their_pages(jaguars):
    library, cats, _ = jaguars
    found = senses_of(library, "JAGUAR")
    assert found.tag == "Jaguar"
    assert sorted((sense.companions, sense.count) for sense in found.senses) == [
        (["amazon", "cats", "Wildlife"], 6),
        (["cars", "classic", "engines"], 6),
    ]
    assert ids_in_sense(library, "jaguar", "wildlife", Filter(), order="oldest") == ids(cats)
    assert len(ids_in_sense(library, "jaguar", "cats", Filter(tags=("zoo",)), order="oldest")) == 3
    assert senses_of(library, "zoo").senses == []
    with pytest.raises(NotFoundError):
        ids_in_sense(library, "jaguar", "opera", Filter(), order="oldest")
    with pytest.raises(NotFoundError):
        senses_of(library, "opera")


@pytest.fixture
def grown(bare_library):
    for copy in range(4):
        fill(bare_library, CATS, copy=copy)
        fill(bare_library, CARS, copy=copy)
    refit_if_stale(bare_library)
    return bare_library


def test_the_model_is_refitted_only_once_the_library_has_grown(grown):
    add(grown, "one more", tags=["opera", "verdi"])
    refit_if_stale(grown)
    assert "opera" not in latest_model(grown).columns
    fill(grown, ["opera", "verdi", "aria", "tenor"], shared=())
    refit_if_stale(grown)
    assert "opera" in latest_model(grown).columns


def test_a_damaged_model_is_fitted_again(grown):
    grown.derived.execute("update tag_models set content = substr(content, 1, 500)")
    assert len(senses_of(grown, "jaguar").senses) == 2
    refit_if_stale(grown)
    assert "jaguar" in latest_model(grown).columns
