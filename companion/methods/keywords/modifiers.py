"""Keywords as the nouns that a text modifies most (Moon and Lee, figure 1)."""

from collections import Counter

from companion.methods.keywords.tokens import NO_HEAD, NUMBER, Token, Tokens, trimmed


def can_be_keyword(token: Token) -> bool:
    """A noun, an abbreviation (which the tagger counts among the nouns) or a cardinal number."""
    return bool(token.key) and token.tag.startswith(("NN", NUMBER))


def direct_modifiers(tokens: Tokens) -> list[list[int]]:
    """For each token, the places of the words whose head it is."""
    children: list[list[int]] = [[] for _ in tokens]
    for place, token in enumerate(tokens):
        if token.head != NO_HEAD:
            children[token.head].append(place)
    return children


def count_modifiers(tokens: Tokens) -> list[int]:
    """For each token, how many words modify it, directly or through others. Punctuation is no word."""
    children = direct_modifiers(tokens)
    from_the_roots = [place for place, token in enumerate(tokens) if token.head == NO_HEAD]
    for place in from_the_roots:
        from_the_roots += children[place]
    counts = [0] * len(tokens)
    for place in reversed(from_the_roots):
        if (token := tokens[place]).head != NO_HEAD:
            counts[token.head] += counts[place] + bool(token.key)
    return counts


def modifier_totals(tokens: Tokens) -> Counter[str]:
    """Each possible keyword's modifiers, summed over its occurrences, by key."""
    totals: Counter[str] = Counter()
    for token, count in zip(tokens, count_modifiers(tokens), strict=True):
        if can_be_keyword(token):
            totals[token.key] += count
    return totals


def modifier_keywords(tokens: Tokens) -> dict[str, str]:
    """The words with more modifiers than the mean, most modified first: each key, and its spelling."""
    totals = modifier_totals(tokens)
    everything = totals.total()
    spellings: dict[str, Counter[str]] = {}
    for token in filter(can_be_keyword, tokens):
        spellings.setdefault(token.key, Counter())[token.text] += 1
    return {
        key: trimmed(spellings[key].most_common(1)[0][0])
        for key, total in totals.most_common()
        if total * len(totals) > everything
    }
