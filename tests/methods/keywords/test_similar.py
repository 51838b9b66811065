import pytest

from companion.methods.keywords.similar import (
    Thesaurus,
    forest_of,
    greatest_similarity,
    page_similarity,
    wu_palmer,
)
from tests.support.trees import tree

NO_WORDNET = Thesaurus({})
# It brings the mean down, so that the nouns with modifiers are keywords.
FILLER = "hay/NN oats/NN rye/NN corn/NN"
BARN = "the/DT>barn old/JJ>barn red/JJ>barn barn/NN near/IN>barn quiet/JJ>river river/NN>near"


def score(one, other, *, depth=1, thesaurus=NO_WORDNET, only="barn"):
    target, compared = (forest_of(tree(text, FILLER), depth=depth) for text in (one, other))
    return page_similarity({only: target[only]}, compared, thesaurus)


def siblings(*entries):
    return Thesaurus({entry: {entry[0]: (10, 0), "parent": (9, 1)} for entry in entries})


def test_articles_and_prepositions_are_stepped_through():
    levels = forest_of(tree(BARN, FILLER), depth=2)["barn"].levels
    assert [set(level) for level in levels] == [{"old", "red", "river"}, {"quiet"}]


def test_the_score_is_direct_modifiers_times_matched_over_visited():
    other = "old/JJ>barn barn/NN by/IN>barn wide/JJ>river river/NN>by"
    assert score(BARN, other) == pytest.approx(3 * 2 / 3)
    assert score(BARN, other, depth=2) == pytest.approx(3 * 2 / 4)


def test_both_trees_are_descended():
    assert score(BARN, "quiet/JJ>barn barn/NN", depth=2) == 0
    assert score(BARN, "barn/NN by/IN>barn quiet/JJ>lane lane/NN>by", depth=2) == pytest.approx(3 * 1 / 4)


def test_a_modifier_counts_once_however_many_are_close_to_it():
    thesaurus = siblings(("river", "n"), ("stream", "n"), ("brook", "n"))
    other = "barn/NN stream/NN>barn brook/NN>barn"
    assert (score(BARN, other), score(BARN, other, thesaurus=thesaurus)) == (0, 1)


def test_a_keyword_that_the_other_page_lacks_starts_from_one_close_to_it():
    other = "old/JJ>shed red/JJ>shed shed/NN"
    assert (score(BARN, other), score(BARN, other, thesaurus=siblings(("barn", "n"), ("shed", "n")))) == (
        0,
        2,
    )


def test_a_page_scores_its_greatest_against_itself():
    forest = forest_of(tree(BARN, FILLER), depth=3)
    assert page_similarity(forest, forest, NO_WORDNET) == greatest_similarity(forest) == 3


def test_siblings_high_in_the_hierarchy_are_not_close():
    lineages = {(word, "n"): {word: (3, 0), "thing": (2, 1)} for word in ("one", "other")}
    assert wu_palmer(*lineages.values()) == pytest.approx(4 / 6)
    assert not Thesaurus(lineages).close(*lineages)
