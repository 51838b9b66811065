"""What a word that finds nothing may have been meant as."""

from string import ascii_lowercase

SHORTEST_MENDED, LONGEST_MENDED = 4, 30
# Endings that stemming takes off, so that no stem begins with a word that breaks off inside one.
_ENDINGS = (
    "able al ance ation ative ed ence ent er ful ible ic ies ing ion ism ity ive ization ize ly ment ness ous"
)


def completions(start: str) -> list[str]:
    """The words that `start` would be if it broke off inside its ending: `transacti` gives `transaction`."""
    return [
        start + ending[typed:]
        for ending in _ENDINGS.split()
        for typed in range(1, len(ending))
        if start.endswith(ending[:typed])
    ] + [start + "ing"] * (start[-1:] == start[-2:-1])


def one_slip_away(word: str) -> list[str]:
    """With two letters swapped, or one left out, added or mistaken."""
    if not (word.isalpha() and SHORTEST_MENDED <= len(word) <= LONGEST_MENDED):
        return []
    letters = _alphabet_of(word)
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    slips = [head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1]
    slips += [head + letter + tail for head, tail in cuts for letter in letters]
    slips += [head + tail[1:] for head, tail in cuts if tail]
    slips += [head + letter + tail[1:] for head, tail in cuts if tail for letter in letters]
    return [slip for slip in dict.fromkeys(slips) if slip != word]


def _alphabet_of(word: str) -> str:
    """A script's letters lie together, in one of Unicode's blocks of 128."""
    if word.isascii():
        return ascii_lowercase
    block = ord(max(word)) // 128 * 128
    return "".join(c for c in map(chr, range(block, block + 128)) if c.isalpha() and c == c.casefold())
