"""Parse trees small enough to check on paper."""

from companion.methods.keywords.tokens import NO_HEAD, Token, key_of


def tree(*sentences):
    """Each word is `text/TAG>head`, its head being the first word of the sentence with that text."""
    tokens = []
    for number, sentence in enumerate(sentences, 1):
        words = [(*word.partition(">")[0].split("/"), word.partition(">")[2]) for word in sentence.split()]
        texts, offset = [text for text, _, _ in words], len(tokens)
        for text, tag, head in words:
            place = offset + texts.index(head) if head else NO_HEAD
            tokens.append(Token(text, key_of(text), tag, True, number, place, "dep"))
    return tokens
