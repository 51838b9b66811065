"""Keywords against those that people chose, and the paper's related and similar pages."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean

from companion import settings
from companion.library.keywords.extraction import KEYWORDS, words_of
from companion.library.models import Models
from companion.methods.keywords.modifiers import modifier_keywords
from companion.methods.keywords.plain import plain_keywords
from companion.methods.keywords.ranker import Ranker, ranked_keywords, shipped_ranker
from companion.methods.keywords.reading import CHARACTERS, skim
from companion.methods.vectors import Embed
from evaluation import similar
from evaluation.common import bookmark_from, print_table
from evaluation.keyword_fitting import Example, examples_in, fit_ranker, remembering, stemmed

FOLDS = 5
Extractor = Callable[[Example], Sequence[str]]


def report(data: Path) -> None:
    models = Models(settings.models_folder())
    for name in models.missing():
        models.fetch(name)
    examples = examples_in(data, models)
    sets = list(dict.fromkeys(example.set_name for example in examples))
    rows = [
        [name, *(mean(f1(extract(one), one) for one in examples if one.set_name == of) for of in sets)]
        for name, extract in extractors(examples, remembering(models)).items()
    ]
    print_table("Keywords, F1@10", ["Method", *sets], rows)
    similar.report(data)


def f1(found: Sequence[str], example: Example) -> float:
    gold = set(map(stemmed, example.record["gold"]))
    best = list(dict.fromkeys(map(stemmed, found)))[:KEYWORDS]
    return 2 * len(gold.intersection(best)) / (KEYWORDS + len(gold))


def extractors(examples: Sequence[Example], embed: Embed) -> dict[str, Extractor]:
    import yake

    stock = yake.KeywordExtractor(top=KEYWORDS)
    fold_of = {example.record["url"]: place % FOLDS for place, example in enumerate(examples)}

    def held_out(part_of: Callable[[Example], object]) -> Callable[[Example], Ranker]:
        parts = set(map(part_of, examples))
        fitted = {
            part: fit_ranker([one for one in examples if part_of(one) != part], embed) for part in parts
        }
        return lambda example: fitted[part_of(example)]

    def ranked(ranker_for: Callable[[Example], Ranker], meaning: Embed | None = embed) -> Extractor:
        return lambda one: ranked_keywords(
            one.reading, lambda: meaning, limit=KEYWORDS, ranker=ranker_for(one)
        )

    def words(example: Example) -> tuple[str, str]:
        return words_of(bookmark_from(example.record, "title", "text"))

    folded = held_out(lambda example: fold_of[example.record["url"]])
    return {
        "YAKE": lambda one: [phrase for phrase, _ in stock.extract_keywords(". ".join(words(one)))],
        "The paper (`modifiers`)": lambda one: list(modifier_keywords(one.reading.tokens).values()),
        "No models": lambda one: plain_keywords(skim(*words(one), characters=CHARACTERS), KEYWORDS),
        "Default without meaning, cross-validated": ranked(folded, None),
        "Default, cross-validated": ranked(folded),
        "Default, fitted on the other sets only": ranked(held_out(lambda example: example.set_name)),
        "Default as shipped (fitted on these pages)": ranked(lambda _: shipped_ranker()),
    }
