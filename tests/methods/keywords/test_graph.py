from companion.methods.keywords.graph import EDGES, WORDS, Source, page_graph, query_graph
from companion.methods.keywords.reading import skim
from tests.support.trees import tree

BARN = tree(
    "red/JJ>barn barn/NN>fell near/IN>barn river/NN>near fell/VBD on/IN>fell tractors/NNS>on",
    "cheese/NN",
)


def links(graph):
    return {(edge.source, edge.kind, edge.target) for edge in graph.edges}


def test_a_modifier_points_at_its_head_and_other_words_accompany():
    assert links(page_graph(BARN, ["red barn", "river", "tractor"])) == {
        ("river", "modifies", "red barn"),
        ("red barn", "accompanies", "tractor"),
        ("river", "accompanies", "tractor"),
    }


def test_words_that_modify_the_query_come_before_those_that_accompany_it():
    graph = query_graph("barns", [Source(BARN, ["tractors", "river"])])
    assert [(node.word, node.query) for node in graph.nodes] == [
        ("barns", True),
        ("river", False),
        ("tractors", False),
    ]
    assert ("river", "modifies", "barns") in links(graph)


def test_a_related_word_is_what_a_keyword_adds_to_the_query():
    source = Source(tree("barn/NN>owl owl/NN"), ["barn owl"])
    graph = query_graph('"barn" site:example.org -cows', [source])
    assert [node.word for node in graph.nodes] == ["barn", "owl"]
    assert links(graph) == {("barn", "modifies", "owl")}


def test_nothing_to_relate_gives_an_empty_picture():
    assert query_graph("barn", []).nodes == []


def test_the_picture_stays_small_and_leaves_no_word_alone():
    names = [f"word{letter}" for letter in "abcdefghijkl"]
    graph = page_graph(skim("", ", ".join(names), characters=500).tokens, names)
    assert (len(graph.nodes), len(graph.edges)) == (WORDS, EDGES)
    assert {word for edge in graph.edges for word in (edge.source, edge.target)} == set(names[:WORDS])


def test_words_are_found_in_a_script_without_spaces():
    tokens = skim("", "児童相談所と弁護士が協力する。", characters=100).tokens
    assert links(page_graph(tokens, ["児童相談所", "弁護士"])) == {("児童相談所", "accompanies", "弁護士")}
