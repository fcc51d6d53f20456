"""One spelling for words that are compared. It is never shown, so it need not be a word."""

import re
from functools import lru_cache

from modalie.lexicon.findings import AMERICAN_SPELLINGS

_BRITISH = re.compile("|".join(f"({pattern})" for pattern in AMERICAN_SPELLINGS))
_AMERICAN = ("", *AMERICAN_SPELLINGS.values())


@lru_cache(maxsize=1 << 14)
def one_spelling(word: str) -> str:
    """As in "fibre" and "fiber", "oxidised" and "oxidized"."""
    return _BRITISH.sub(lambda match: _AMERICAN[match.lastindex or 0], word)


def respelled(name: str) -> str:
    return " ".join(map(one_spelling, name.split(" ")))
