"""Tells a text's language by its script and its stop words, well enough to choose how to read it."""

from collections import Counter
from functools import cache

import regex

from companion.methods.text.stop_words import STOP_WORDS
from companion.methods.text.terms import terms

ENGLISH = "en"
_SAMPLE = 1500
_LETTERS = regex.compile(r"[\p{L}\p{M}]+(?:\.\p{L}+)*")
_SCRIPTS = {
    "ko": regex.compile(r"\p{Hangul}"),
    "ja": regex.compile(r"[\p{Hiragana}\p{Katakana}]"),
    "zh": regex.compile(r"\p{Han}"),
}
_LATIN = regex.compile(r"\p{Latin}")
# Where their stop words tie, the language with more pages on the web is the better guess.
_BY_USE = (
    "es de fr ru pt it nl pl tr fa vi id cs uk hu sv ar ro el da fi he sk bg no hr lt sl ca et lv hi bn ur"
)
_ONE_LETTER_WORDS = "aeiouvwyz"
UNKNOWN = "und"


def language_of(text: str) -> str:
    """An ISO 639-1 code, or `UNKNOWN`. Latin letters with no sign of another language count as English."""
    sample = text[:_SAMPLE]
    found = _LETTERS.findall(sample)
    foreign_script = False
    if not sample.isascii():
        counts = {code: len(script.findall(sample)) for code, script in _SCRIPTS.items()}
        latin = len(_LATIN.findall(sample))
        # One of these characters says as much as several letters.
        if 6 * sum(counts.values()) > latin:
            return "ko" if counts["ko"] > counts["ja"] else "ja" if 10 * counts["ja"] > counts["zh"] else "zh"
        foreign_script = sum(map(len, found)) > 2 * latin
    distinct = {word.lower() for word in found}
    # `OS` and `De Novo` are no foreign stop words: those have a capital only where the text begins.
    small = {word.lower() for place, word in enumerate(found) if word == word.lower() or not place}
    votes = Counter(code for word in small for code in _speakers().get(word, ()))
    best = max(_BY_USE.split(), key=votes.__getitem__)
    if foreign_script:
        return best if votes[best] else UNKNOWN
    english = len(distinct & STOP_WORDS)
    accented = sum(not word.isascii() for word in distinct)
    own = sum(best in _speakers().get(word, ()) for word in small - STOP_WORDS) + min(accented, 1)
    frequent = 8 * (votes[best] + accented) >= len(distinct) ** 0.9
    if own >= 2 and votes[best] > english and frequent:
        return best
    return UNKNOWN if accented > 2 * english + 1 else ENGLISH


@cache
def stop_words(language: str) -> frozenset[str]:
    """In lower case, with their accents. English ones are among them, as they stray into any page."""
    if language == ENGLISH:
        return STOP_WORDS
    import stopwordsiso

    return STOP_WORDS.union(stopwordsiso.stopwords(language))


@cache
def stop_terms(language: str) -> frozenset[str]:
    """The language's stop words as the index holds them. It leaves out only the English ones."""
    return frozenset(found[0] for word in stop_words(language) if len(found := terms(word)) == 1)


@cache
def _speakers() -> dict[str, list[str]]:
    """The languages in which each word is a stop word."""
    import stopwordsiso

    speakers: dict[str, list[str]] = {}
    for code in _BY_USE.split():
        # The lists differ in length; their short words are the ones that all of them hold.
        for word in stopwordsiso.stopwords(code):
            if len(word) <= 5 and (len(word) > 1 or word in _ONE_LETTER_WORDS or not word.isascii()):
                speakers.setdefault(word, []).append(code)
    return speakers
