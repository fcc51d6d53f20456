"""What a word shares with its inflections, and with the words derived from it."""

import re
from functools import lru_cache

from modalie.lexicon.function_words import ADD_NOTHING_TO_A_NAME, AUXILIARIES, PREPOSITIONS
from modalie.syntax.dictionary import lemmas_of

_ENDING = re.compile(
    r"(?<=.{3})(?:i[sz]|ific|i[ct]|is?t|if)?(?:at)?(?:ions?|ive|ive?ity|ors?|ers?|ments?|[ae]n(?:ce|cy|t)s?|ings?|ed|al|"
    r"ally|ly|ness|ity|ic|ical|ous|ship|ure|[ai]ble|ian?|(?<=a)n|ism|ies|es|[esy])$"
)
_PLURAL = re.compile(r"(?<=..)(?:ies|s)$")
_EMPTY = ADD_NOTHING_TO_A_NAME | AUXILIARIES | PREPOSITIONS | {"or", "this", "which"}


def _singular(ending: re.Match[str]) -> str:
    return "y" * (ending[0] == "ies")


def has_content(form: str) -> bool:
    return form not in _EMPTY and (form[0].isalnum() or form[-1].isalnum())


@lru_cache(maxsize=1 << 14)
def lemmas(form: str) -> frozenset[str]:
    """With the form itself, as "U.S." is "US" and "CSPs" is "CSP"."""
    bare = form.replace(".", "") if form[0].isalpha() else form.replace(",", "")
    return frozenset((bare, *(lemmas_of(bare) or [_PLURAL.sub(_singular, bare)])))


@lru_cache(maxsize=1 << 14)
def shortest_lemma(form: str) -> str:
    return min(lemmas_of(form) or lemmas(form), key=lambda lemma: (len(lemma), lemma))


@lru_cache(maxsize=1 << 14)
def stem(form: str) -> str:
    """The same for "terminates" and "termination". It is rough, so it counts for less than a lemma."""
    return _ENDING.sub("", shortest_lemma(form), count=1)
