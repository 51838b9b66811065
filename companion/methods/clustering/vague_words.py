"""English words that may be a part of a name, but say nothing of a group by themselves."""

from companion.methods.text.terms import stems

_WORDS = """
able actually add allow available based best better big bit build built call clever come cool create day
different easy enable excellent fantastic fascinating feature find first full fun get give good got great
help high include interesting keep know known last let like little long look lot made make many modern neat
need new next nice old one page part people pretty provide put really run say see seem set show simple small
start still support take thing think three time today try turn two use useful via want way week well without
work worth year
"""
VAGUE_STEMS = frozenset(stems(_WORDS.split()))
