import random
from itertools import combinations

DRAW = """const {wordPicture} = await import("/ui/word-picture.js");
    return args[0].map((graph) => {
        const picture = wordPicture(graph, {onPick() {}});
        if (!picture) return null;
        document.body.replaceChildren(picture);
        const pills = [...picture.querySelectorAll("[data-word]")].map((word) => {
            const {x, y, width, height} = word.querySelector("rect").getBBox();
            return {word: word.dataset.word, left: x, top: y, right: x + width, bottom: y + height};
        });
        const middleOf = (path) => path.getPointAtLength(path.getTotalLength() / 2);
        const middles = [...picture.querySelectorAll("figure > svg > path")].map(middleOf);
        const {height} = picture.querySelector("svg").viewBox.baseVal;
        return {height, pills, middles: middles.map(({x, y}) => [x, y])};
    })"""


def graph(words, pairs):
    return {
        "nodes": [{"word": word, "weight": 1, "query": False} for word in words],
        "edges": [{"source": a, "target": b, "kind": "accompanies", "weight": 1} for a, b in pairs],
    }


def test_few_words_take_little_height_and_words_joined_to_nothing_are_left_out(browser):
    words = ["owls", "voles", "dusk"]
    pair, unjoined = browser.in_extension(DRAW, [graph(words, [words[:2]]), graph(words, [])])
    assert [pill["word"] for pill in pair["pills"]] == ["owls", "voles"]
    assert pair["height"] < 40
    assert unjoined is None


def test_no_word_covers_another_word_or_an_edge(browser):
    chance = random.Random(0)
    graphs = []
    for size in [*range(3, 12)] * 3:
        words = [f"{number} {'barn owl ' * chance.randrange(6)}".strip() for number in range(size)]
        graphs.append(graph(words, chance.sample(list(combinations(words, 2)), size)))
    for picture in browser.in_extension(DRAW, graphs):
        assert picture["middles"]
        for a, b in combinations(picture["pills"], 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 0
        for pill in picture["pills"]:
            for x, y in picture["middles"]:
                assert not (pill["left"] < x < pill["right"] and pill["top"] < y < pill["bottom"])
