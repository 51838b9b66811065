"""English text through spaCy's tagger and parser, as tokens."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from companion.methods.keywords.tokens import NO_HEAD, Token, key_of

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# Tags and stems do their work, at a fraction of the cost.
_UNUSED = ("attribute_ruler", "lemmatizer")
_LINES_IN_A_BATCH = 64
_LONG_TITLE_WORD = re.compile(r"\b[A-Za-z]{4,}\b")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")


def parse(parser: "Language", pages: Sequence[Sequence[str]]) -> list[list[Token]]:
    """Each page is a list of lines, the first of them its title. No sentence runs past the end of a line."""
    lines = (_as_a_sentence(line) for page in pages for line in page)
    docs = parser.pipe(lines, batch_size=_LINES_IN_A_BATCH, disable=_UNUSED)
    parsed = []
    for page in pages:
        tokens: list[Token] = []
        for number, line in enumerate(page):
            sentence = tokens[-1].sentence if tokens else 0
            tokens += _tokens(line, next(docs), len(tokens), sentence if number else None)
        parsed.append(_with_title_mended(tokens))
    return parsed


def _with_title_mended(tokens: list[Token]) -> list[Token]:
    """A title is seldom a sentence, so its nouns are often taken for verbs. The text knows better."""
    title = [token for token in tokens if token.sentence == 0]
    verbs = {token.text.lower() for token in title if token.tag.startswith("VB")}
    tags: dict[str, list[str]] = {}
    for token in tokens[len(title) :] if verbs else ():
        if (word := token.text.lower()) in verbs:
            tags.setdefault(word, []).append(token.tag)
    nouns = {word: used[0] for word, used in tags.items() if all(tag.startswith("NN") for tag in used)}
    mended = [token._replace(tag=nouns.get(token.text.lower(), token.tag)) for token in title]
    return mended + tokens[len(title) :]


def _as_a_sentence(line: str) -> str:
    """The tagger takes Every Word Of A Headline for a name, so it is shown one in lower case."""
    long_words = _LONG_TITLE_WORD.findall(line)
    if len(long_words) < 3 or sum(word.islower() for word in long_words) > len(long_words) // 5:
        return line
    return line[0] + _CAPITALISED.sub(lambda word: word[0].lower(), line)[1:]


def _tokens(line: str, doc: "Doc", offset: int, sentence: int | None) -> Iterator[Token]:
    """`sentence` is the number of the one before this line, or None in the title."""
    rows = doc.to_array(["IDX", "LENGTH", "SPACY", "TAG", "DEP", "HEAD", "SENT_START"])
    starts, lengths, spaced, tags, relations = rows[:, :5].T.tolist()
    steps, begins = rows[:, 5:].astype("int64").T.tolist()
    groups = _whole_words(
        [line[start : start + length] for start, length in zip(starts, lengths, strict=True)], spaced
    )
    place_of = [offset + place for place, group in enumerate(groups) for _ in group]
    names = doc.vocab.strings
    for group in groups:
        first, last = group[0], group[-1]
        top = next((part for part in reversed(group) if part + steps[part] not in group), last)
        head = place_of[top + steps[top]]
        text = line[starts[first] : starts[last] + lengths[last]]
        tag, relation = names[tags[top]], names[relations[top]]
        if first != last and not tag.startswith("NN"):
            tag = "JJ" if "-" in text else "NNP"
        if sentence is not None and begins[first] == 1:
            sentence += 1
        if head == place_of[top]:
            head = NO_HEAD
        yield Token(text, key_of(text), tag, bool(spaced[last]), sentence or 0, head, relation)


def _whole_words(pieces: Sequence[str], spaced: Sequence[int]) -> list[range]:
    """The tokeniser parts `out-of-print` and `C#`; a reader does not."""
    groups = []
    start = 0
    while start < len(pieces):
        end = start + 1
        while end < len(pieces) and not spaced[end - 1] and pieces[end - 1][-1].isalnum():
            if pieces[end] == "#" and len(pieces[end - 1]) == 1:
                end += 1
            elif pieces[end] == "-" and not spaced[end] and "".join(pieces[end + 1 : end + 2])[:1].isalnum():
                end += 2
            else:
                break
        groups.append(range(start, end))
        start = end
    return groups
