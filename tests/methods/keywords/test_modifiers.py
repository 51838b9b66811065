from hypothesis import given
from hypothesis import strategies as st

from companion.methods.keywords.modifiers import count_modifiers, modifier_keywords, modifier_totals
from companion.methods.keywords.tokens import Token
from tests.support.trees import tree

BARN = (
    "The/DT>barn old/JJ>barn ,/,>barn red/JJ>barn barn/NN>fell near/IN>barn the/DT>river quiet/JJ>river "
    "river/NN>near fell/VBD ./.>fell"
)
COWS = "Cows/NNS>left left/VBD"


def test_direct_and_indirect_modifiers_count_and_punctuation_does_not():
    assert modifier_totals(tree(BARN, COWS)) == {"barn": 7, "river": 2, "cow": 0}


def test_only_words_above_the_mean_are_keywords():
    assert modifier_keywords(tree(BARN, COWS, COWS, COWS)) == {"barn": "barn"}


def test_a_word_at_the_mean_is_not_above_it():
    assert modifier_keywords(tree("red/JJ>barn barn/NN", "slow/JJ>river river/NN")) == {}


def test_the_forms_of_a_word_are_summed_and_numbers_take_part():
    tokens = tree("red/JJ>barn barn/NN", "old/JJ>barns barns/NNS", "about/RB>40 40/CD", COWS, "hay/NN")
    assert list(modifier_keywords(tokens)) == ["barn", "40"]


@given(st.lists(st.integers(0, 1000), max_size=40))
def test_counts_add_up_to_the_depths_in_any_tree(draws):
    heads = [draw % (place + 1) - 1 for place, draw in enumerate(draws)]
    depths = []
    for head in heads:
        depths.append(0 if head < 0 else depths[head] + 1)
    assert sum(count_modifiers([Token("w", "w", "NN", True, 1, head) for head in heads])) == sum(depths)
