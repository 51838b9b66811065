"""English words that say nothing of a text's subject."""

_WORDS = """
a about above after again against all almost also although always am among an and another any are aren
around as at be because been before being below between both but by can cannot could couldn did didn do
does doesn doing don down during each either else etc even ever every few for from further had hadn has hasn
have haven having he her here hers herself him himself his how however i if in into is isn it its itself
just ll may me might more most much must my myself neither no nor not now of off often on once only onto or
other others our ours ourselves out over own per quite rather re s same shall she should shouldn since so
some such t than that the their theirs them themselves then there therefore these they this those though
through thus to too toward towards under until up upon us ve very via was wasn we were weren what whatever
when where whereas whether which while who whom whose why will with within without would wouldn yet you your
yours yourself yourselves
"""
STOP_WORDS = frozenset(_WORDS.split())
