"""Words as the model's training trees cut them, and their plain spelling."""

import re
from collections.abc import Sequence

_WORD = re.compile(
    r"""
      [^\W\d_]{2,}(?=\s|$)(?<![Nn][Oo][Tt])(?<![Nn][Tt])            # most words: no need to try the rest
    | (?:https?://|www\.)\S*[\w/]
    | (?:[A-Za-z]\.){2,} | [A-Z]\.(?=\s+\S)                          # e.g., initials
    | (?:al|etc|vs|cf|Figs?|Eqs?|Mrs?|Ms|Dr|Prof|St|Inc|Ltd|Corp|Co|Jr)\.(?!\w)
    | (?i: can(?=not\b) | [a-z]+(?=n['’`]t\b) | n['’`]t\b | ['’](?:s|re|ve|ll|d|m)\b | and/or\b
         | (?:do|does|did|ca|wo|is|are|was|were|has|have|had|could|should|would|must)(?=nt\b) )
    | (?:(?<!\S)[-+−∼~.](?=\d))?\w+                                  # -3.5, 1,000, 10:30, IL-6, R&D
      (?:(?:(?<=\d)[.,:/–](?=\d) | (?<=[^\W\d])[-/.](?=\d) | [&@] | \.(?=[a-z]))\w+)*
    | `` | '' | \.{2,} | -{2,} | \S
    """,
    re.VERBOSE,
)
_PLAIN = {
    **dict.fromkeys(("n't", "n’t", "n`t"), "not"),
    **dict.fromkeys(("``", "''", "“", "”"), '"'),
    **dict.fromkeys(("‘", "’"), "'"),
    **{f"’{clitic}": f"'{clitic}" for clitic in ("s", "d")},
    **{
        mark + short: full
        for mark in "'’"
        for short, full in {"ll": "will", "re": "are", "ve": "have", "m": "am"}.items()
    },
}
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_TAKES_NT = frozenset("do does did ca wo is are was were has have had could should would must".split())


def word_spans(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _WORD.finditer(text)]


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def plain_forms(words: Sequence[str]) -> list[str]:
    """Lower case with contractions spelled out, so that "CAN'T", "ca n't" and "cannot" read alike."""
    forms = [word.lower() for word in words]
    for at, form in enumerate(forms):
        if form in _PLAIN or (form == "nt" and at and forms[at - 1] in _TAKES_NT):
            forms[at] = _PLAIN.get(form, "not")
            if forms[at] == "not" and at:
                forms[at - 1] = _BEFORE_NOT.get(forms[at - 1], forms[at - 1])
    return forms
