"""Picks the passage of a page that best shows why it was found, and marks the words."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from companion.methods.text.terms import stems
from companion.methods.text.words import fold, located_words

CHARACTERS_READ = 300_000
PIECES_TRIED = 4
# As much as fits, ending with a sentence or a line if it can, and otherwise with a word.
_PIECE = re.compile(
    r"\S(?:.{0,219}\Z|.{100,219}(?:[.!?](?=\s)|[。！？\n])|.{100,219}(?=\s)|.{219})", re.DOTALL
)


@dataclass(frozen=True)
class Segment:
    """A stretch of plain text."""

    text: str
    match: bool


class Highlighter:
    def __init__(self, terms: Iterable[str], starts: Iterable[str] = ()) -> None:
        """It marks the words with these stems, and those that begin with one of `starts`."""
        self._terms, self._starts = set(terms), tuple(starts)
        # A stem's last letter is often not the word's: `happi` is the stem of `happy`.
        self._clues = {term[: max(len(term) - 1, 3)] for term in self._terms} | set(self._starts)
        self._clues |= {t.replace("plusplus", "++").replace("sharp", "#") for t in self._terms}

    def mark(self, text: str) -> list[Segment]:
        segments, done = [], 0
        for start, end in self._spans(text):
            segments += [Segment(text[done:start], False), Segment(text[start:end], True)]
            done = end
        return [segment for segment in [*segments, Segment(text[done:], False)] if segment.text]

    def passage(self, *texts: str) -> list[Segment]:
        """From whichever text holds most of the words; failing that, the opening of the first."""
        pieces = [piece for text in texts for piece in _PIECE.finditer(text, 0, CHARACTERS_READ)]
        # Folding is slow, so it is tried only where case alone finds nothing.
        for simplify in str.lower, fold:
            for piece in self._likeliest(pieces, simplify):
                marked = self.mark(_shown(piece))
                if any(segment.match for segment in marked):
                    return marked
        return [Segment(_shown(piece), False) for piece in pieces[:1]]

    def _likeliest(self, pieces: list[re.Match[str]], simplify: Callable[[str], str]) -> list[re.Match[str]]:
        clues = [sum(map(simplify(piece[0]).__contains__, self._clues)) for piece in pieces]
        order = sorted(range(len(pieces)), key=lambda place: -clues[place])
        return [pieces[place] for place in order[:PIECES_TRIED] if clues[place]]

    def _spans(self, text: str) -> list[tuple[int, int]]:
        found = list(located_words(text))
        spans: list[tuple[int, int]] = []
        for word, term in zip(found, stems([word.folded for word in found]), strict=True):
            if term in self._terms or word.folded.startswith(self._starts):
                start = spans.pop()[0] if spans and spans[-1][1] >= word.start else word.start
                spans.append((start, word.start + len(word.written)))
        return spans


def _shown(piece: re.Match[str]) -> str:
    before, after = piece.start() > 0, piece.end() < len(piece.string.rstrip())
    return "… " * before + " ".join(piece[0].split()) + " …" * after
