"""Text as tokens without the English parser: by stop words, by script, or by a language's own analyser."""

import importlib.util
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import regex

from companion.methods.keywords.tokens import NOUN, NUMBER, OTHER, WORD, Token, key_of
from companion.methods.text.languages import stop_words

Piece = tuple[int, int, str]
"""Where a token starts and ends in its line, and its tag."""

_SCRIPT_RUN = regex.compile(
    r"[\p{Han}々]+|[\p{Katakana}ー]+|\p{Hiragana}+|\p{Hangul}+"
    r"|(?i:[ldjnmtsc]|qu|dell|all|dall|nell|sull|un)['’](?=\p{L}{2})"  # an elided article
    r"|(?<letter>[[\p{L}\p{N}\p{M}\u200c]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]])+"
    r"(?:[-.](?&letter)+)*(?:\+\+|(?<=\b\w)#)?|\S",
    regex.VERSION1,
)
_HIRAGANA = regex.compile(r"\p{Hiragana}")
_HANGUL = regex.compile(r"\p{Hangul}")
_KOREAN_VERB = regex.compile(
    r"(?:[니했한된였었았있없않하되이는졌렸왔갔겠웠됐냈났쳤섰봤줬혔켰겼셨인린진온]다|습니까|세요|[해어아네]요|[하되으이][며면고]|[하되있없않][는게지기]"
    r"|면서|지만|도록|는데|다고|다는|라고|라는|[위대통관의]해서?|[위대통관의]한|[했었았였]\p{Hangul}+)$"
)
_KOREAN_PARTICLE = regex.compile(
    r"(?<=\p{Hangul}{2})들?(?:에서|에게|으로|부터|까지|보다|처럼|[은는이가을를의에와과로])[는도의서]?$"
    r"|(?<=\p{Hangul}{2})(?:하여|해서|적인|[한할된될])$|[은는을를의에]$"
)
_SENTENCE_ENDS = frozenset(".!?。！？؟।")
_CHINESE_NOUNS = ("n", "vn", "an", "j", "l", "eng")
_KOREAN_NOUNS = ("NNG", "NNP", "SL", "SH")
_kiwi_lock = threading.Lock()


def segment(lines: Sequence[str], language: str, *, thorough: bool) -> list[Token]:
    """The first line is the title. Only a `thorough` reading loads a dictionary."""
    pieces_of = _reader(language, thorough)
    stops = stop_words(language)
    tokens = []
    sentence = 0
    for number, line in enumerate(lines):
        sentence += number > 0
        for start, end, tag in pieces_of(line):
            text = line[start:end]
            # `US` and `IT` are names, but not in a line that shouts.
            shouting = line[max(start - 3, 0) : start].isupper() or line[end : end + 3].isupper()
            if text.lower() in stops and (shouting or len(text) == 1 or not text.isupper()):
                tag = OTHER
            tokens.append(Token(text, key_of(text), tag, line[end : end + 1] == " ", sentence))
            sentence += number > 0 and text in _SENTENCE_ENDS
    return tokens


@cache
def has_korean_analyser() -> bool:
    return importlib.util.find_spec("kiwipiepy") is not None


def _reader(language: str, thorough: bool) -> Callable[[str], Iterator[Piece]]:
    if thorough and language == "zh":
        return _chinese
    return _korean if thorough and language == "ko" and has_korean_analyser() else _by_script


def _by_script(line: str) -> Iterator[Piece]:
    for match in _SCRIPT_RUN.finditer(line):
        text, (start, end) = match[0], match.span()
        if not any(map(str.isalpha, text)):
            yield start, end, NUMBER if text[0].isdigit() else OTHER
        elif text.isascii():
            yield start, end, OTHER if text[-1] == "'" else WORD
        elif text[-1] == "’" or _HIRAGANA.match(text):
            yield start, end, OTHER
        elif _HANGUL.match(text):
            # Hangul that is joined to a foreign word or a number is a particle or a unit.
            yield from _without_particle(text, start, joined=line[start - 1 : start].isalnum())
        else:
            yield start, end, WORD


def _without_particle(word: str, start: int, *, joined: bool) -> Iterator[Piece]:
    end = start + len(word)
    if joined or _KOREAN_VERB.search(word):
        yield start, end, OTHER
        return
    particle = _KOREAN_PARTICLE.search(word, 1)
    cut = start + particle.start() if particle else end
    yield start, cut, WORD if cut - start > 1 else OTHER
    if particle:
        yield cut, end, OTHER


def _chinese(line: str) -> Iterator[Piece]:
    import rjieba

    start = 0
    for word, kind in rjieba.tag(line):
        if not word.isspace():
            unknown = kind == "x" and word.isalpha()
            noun = len(word) > 1 and (kind.startswith(_CHINESE_NOUNS) or unknown)
            yield start, start + len(word), NOUN if noun else OTHER
        start += len(word)


def _korean(line: str) -> Iterator[Piece]:
    with _kiwi_lock:
        morphemes = _kiwi().tokenize(line)
    reached = 0
    for morpheme, following in zip(morphemes, [*morphemes[1:], None], strict=False):
        # A contracted syllable belongs to two morphemes.
        if morpheme.end > reached:
            verbal = following is not None and following.tag.startswith(("XSV", "XSA"))
            noun = morpheme.tag in _KOREAN_NOUNS and not verbal
            yield max(morpheme.start, reached), morpheme.end, NOUN if noun else OTHER
            reached = morpheme.end


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)
