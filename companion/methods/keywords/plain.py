"""Keywords for a text that was not parsed: words and repeated phrases that come early and often."""

import math
from collections import Counter
from collections.abc import Iterator

import Stemmer

from companion.methods.keywords.phrases import Occurrence, Phrase, distinct, gather, runs
from companion.methods.keywords.rarity import rarity
from companion.methods.keywords.reading import Reading
from companion.methods.keywords.tokens import DENSE_SCRIPT, NOUN, WORD, Token, Tokens
from companion.methods.text.languages import ENGLISH

LONGEST = 3


def plain_keywords(reading: Reading, limit: int) -> list[str]:
    tokens = _with_own_stems(reading)
    phrases = [phrase for phrase in gather(tokens, _stretches(tokens)) if _stands_alone(phrase, tokens)]
    counts = Counter(token.key for token in tokens)
    weights = {key: math.sqrt(count) for key, count in counts.items()}
    phrases.sort(key=lambda phrase: -_score(phrase, tokens, weights, reading.language))
    return [phrases[place].spelling(tokens) for place in distinct((p.key for p in phrases), limit)]


def _with_own_stems(reading: Reading) -> list[Token]:
    """Keys are English stems, which leave other languages' inflections apart."""
    if reading.language == ENGLISH:
        return reading.tokens
    try:
        stem = Stemmer.Stemmer(reading.language).stemWord
    except KeyError:
        return reading.tokens
    return [token._replace(key=token.key and stem(token.text.lower())) for token in reading.tokens]


def _stretches(tokens: Tokens) -> Iterator[Occurrence]:
    for run in runs(tokens, (token.tag in (NOUN, WORD) for token in tokens)):
        for start in run:
            for end in range(start + 1, min(start + LONGEST, run.stop) + 1):
                yield Occurrence(start, end, run)


def _stands_alone(phrase: Phrase, tokens: Tokens) -> bool:
    """With no grammar to go by, words make a phrase if they recur together, are all nouns, or are a name."""
    start, end, run = phrase.occurrences[0]
    words = tokens[start:end]
    if len(words) == 1 or len(phrase.occurrences) > 1:
        return True
    if len(words) == len(run) and (len(words) == 2 or not words[0].spaced or words[0].tag == NOUN):
        return True
    around = [tokens[place] for place in (start - 1, end) if place in run]
    return all(map(_capitalised, words)) and not any(map(_capitalised, around))


def _score(phrase: Phrase, tokens: Tokens, weights: dict[str, float], language: str) -> float:
    start, end, _ = phrase.occurrences[0]
    words = tokens[start:end]
    substance = sum(_substance(word, language) * weights[word.key] for word in words) / len(words) ** 0.25
    named = any(_named(tokens, found) for found in phrase.occurrences)
    repeats = len(phrase.occurrences)
    # A long text has words side by side by chance.
    doubt = 0.6 if len(words) > 1 and repeats == 1 and len(tokens) > 100 else 1
    in_title = words[0].sentence == 0
    return float(
        substance * repeats**0.6 * doubt * (1 + 0.5 * named) * (1 + 0.4 * in_title) / (start + 20) ** 0.25
    )


def _substance(word: Token, language: str) -> float:
    """How much a word is likely to say, from 0 to 1. In any language the common words are the short ones."""
    if language == ENGLISH:
        return rarity(word.key) ** 2 * (0.5 if word.text.endswith(("ly", "ed")) or len(word.text) < 2 else 1)
    if word.text.isupper() and len(word.text) > 1:
        return 0.8
    if language == "de" and word.text.islower():
        return 0.3
    return min(1.0, len(word.text) / (3 if DENSE_SCRIPT.match(word.text) else 8))


def _named(tokens: Tokens, found: Occurrence) -> bool:
    """Capitals within a sentence mark a name, or in German any noun."""
    last = found.end - 1
    within = last > 0 and tokens[last - 1].sentence == tokens[last].sentence
    return within and _capitalised(tokens[last])


def _capitalised(token: Token) -> bool:
    return token.text[0].isupper()
