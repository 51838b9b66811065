"""A reading as compact bytes."""

import json
import zlib

from companion.methods.keywords.reading import Reading
from companion.methods.keywords.tokens import Token, key_of


def pack(reading: Reading) -> bytes:
    # By column, and with heads as steps, a token takes about five bytes.
    rows = [
        (token.text, token.tag, int(token.spaced), token.sentence, token.head - place, token.relation)
        for place, token in enumerate(reading.tokens)
    ]
    columns = list(zip(*rows, strict=True))
    return zlib.compress(json.dumps([reading.language, columns], separators=(",", ":")).encode())


def unpack(packed: bytes, *, tokens: int | None = None) -> Reading:
    """With `tokens`, only the sentences that begin among the first so many."""
    language, columns = json.loads(zlib.decompress(packed))
    kept: list[Token] = []
    for place, (text, tag, spaced, sentence, step, relation) in enumerate(zip(*columns, strict=True)):
        if tokens and place >= tokens and sentence != kept[-1].sentence:
            break
        kept.append(Token(text, key_of(text), tag, bool(spaced), sentence, place + step, relation))
    return Reading(kept, language)
