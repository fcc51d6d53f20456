"""One spelling for the names of a thing, whether a text or a user wrote them. It needs no model."""

import re
from functools import lru_cache

from modalie.lexicon.function_words import ARTICLES, PREPOSITIONS
from modalie.lexicon.names import SINGULAR_ENDINGS
from modalie.syntax.dictionary import noun_lemmas, plurals_without_s
from modalie.syntax.words import normalized

_JOINTS = re.compile(r"['_,\"“”/-](?:(?<=')s?(?!\w)|(?<=[/-])(?!\d)|(?<!['/-]))")
_PLAIN = str.maketrans(
    {**dict.fromkeys("‐‑–", "-"), **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060"), **dict.fromkeys("‘’ʼ", "'")}
)
LONGEST_SYMBOL = 2  # "Co", "Na"
_SHORTEST_STEM = 4
_LONGEST_WORD = 40


def concept_name(text: str) -> str:
    """ "The Solar-Cells" gives "solar cell". Acronyms and symbols keep their case: "CO" is not "Co"."""
    spelled = _JOINTS.sub(" ", text if text.isascii() else normalized("NFKC", text).translate(_PLAIN)).split()
    if len(spelled) > 1 and spelled[0].lower() in ARTICLES and spelled[0] != "A":
        del spelled[0]
    elif len(spelled) > 1 and spelled[0].istitle() and spelled[0].lower() in PREPOSITIONS:
        spelled[0] = spelled[0].lower()  # "In vitro", not indium
    return " ".join(map(_folded, spelled))


@lru_cache(maxsize=1 << 15)
def concept_word(word: str) -> str:
    """`concept_name` for one word of a sentence."""
    return _folded(word) if word.isascii() and word.isalnum() else concept_name(word)


@lru_cache(maxsize=1 << 14)
def _folded(word: str) -> str:
    if word.islower():
        return singular_of(word)
    if word.istitle() and word.isalpha() and len(word) > LONGEST_SYMBOL:
        return singular_of(word.lower(), guess=False)  # "Andes" is no plural
    return word[:-1] if len(word) > LONGEST_SYMBOL and word[-1] == "s" and word[-2].isupper() else word


def singular_of(word: str, *, guess: bool = True) -> str:
    """Of a noun in lower case. An unknown word changes as the known word does that it ends in: "nanowires"."""
    if word[-1:] != "s" and word not in plurals_without_s():
        return word
    if len(word) <= LONGEST_SYMBOL or len(word) > _LONGEST_WORD or not word.isalpha():
        return word
    starts = range(len(word) - _SHORTEST_STEM) if word[-1] == "s" else ()
    for start in starts or (0,):
        if lemmas := noun_lemmas(word[start:]):
            return word[:start] + next((lemma for lemma in lemmas if lemma[-1] == "f"), lemmas[0])  # "leaves"
    if not guess or word[-1] != "s" or word.endswith(SINGULAR_ENDINGS) or len(word) <= _SHORTEST_STEM:
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "shes", "ches")) else word[:-1]


def plural_of(noun: str) -> str:
    """The regular one, but "analyses"."""
    if noun.endswith("sis"):
        return noun[:-2] + "es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "sh", "ch")) else "s")
