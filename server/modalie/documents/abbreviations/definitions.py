"""Definitions in a sentence: "graphene oxide (GO)", "GO (graphene oxide)" and "(graphene oxide, GO)"."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from modalie.documents.abbreviations.letters import long_form_start
from modalie.lexicon.names import ENDINGS_OF_A_SUBSTANCE, GREEK_LETTERS
from modalie.limits import BRACKETS_A_SENTENCE, LONG_FORM_CHARACTERS
from modalie.records import Abbreviation
from modalie.syntax.dictionary import is_known

_BRACKETS = re.compile(r"[(\[](?=((?:[^()\[\]]{1,150}+|[(\[][^()\[\]]{1,20}+[)\]]){1,5}+)[)\]])")
_DEFINES_NOTHING = re.compile(r"[\W\d]*$|\s?(?:Figs?|Figures?|Tables?|Eqs?)\b|\s?\S+ et al\b")
_FURTHER = re.compile(r"\s?[,;:]\s|;")
_SHORT = r"(?=\S*[^\W\d_])[\[%]?[^\W_][\w.&/+*'’()\[\],‐‑–-]{0,14}(?: [\w.+/-]{1,10}){0,2}(?<![,/])"
_NO_SHORT_FORM = r"(?i:figs?\b|tables?\b|eqs?\b|see\b|e\.g|i\.e|.* et al|.* \d{4})|(?!IV)[IVX]{1,3}$|[ivx]+$"
_SHORT_FORM = re.compile(
    r"(?:(?:or|here(?:in)?(?:after)?|henceforth|abbreviated|denoted|called|known|referred to|also|as|the),?\s)*+"
    rf"""["“‘']?(?!{_NO_SHORT_FORM})({_SHORT})(?<!['’])["”’']?"""
)
_WORD_BEFORE = re.compile(r"[^\W_][\w.&+‐‑–-]{1,14}")
_CLAUSE_ENDS = re.compile(r".*(?:[;!?=]\s|:(?![a-z\d])|[a-z]{3}\.\s|[–—]\s)", re.DOTALL)
_BRACKET = re.compile(r"[()\[\]]")
_PREFIXES = "|".join(sorted(GREEK_LETTERS))
_LOCANTS = re.compile(rf"(?<![^\s/])(?:[(\[]?(?:[\d,'’]+|(?i:{_PREFIXES})|[^\W\d_](?:,[^\W\d_]'?)*)[)\]]?-)*[(\[]?$")
_CITED = re.compile(r"\s?\[[\d\s,–-]+\]$")
_NO_LONG_FORM = re.compile(r"[={}±−<>@×]|\)(?:,| and| or) |^\(\S*\)\s|\s\.\s|^,|[,.]$")
_NUMBERED = re.compile(r"\d|\b[IVX]{1,3}\b")
_LONGEST_IN_LOWER_CASE = 8


def definitions_in(sentence: str) -> tuple[Abbreviation, ...]:
    """Both forms as the sentence spells them."""
    return _in_brackets(sentence) if "(" in sentence or "[" in sentence else ()


@lru_cache(maxsize=1 << 9)
def _in_brackets(sentence: str) -> tuple[Abbreviation, ...]:
    """A sentence is asked twice: for its document's context, and a few batches later for its own result."""
    found: dict[str, Abbreviation] = {}
    for bracket in islice(_BRACKETS.finditer(sentence), BRACKETS_A_SENTENCE):
        if _DEFINES_NOTHING.match(bracket[1]):
            continue
        before = sentence[max(bracket.start() - LONG_FORM_CHARACTERS, 0) : bracket.start()]
        inside, *further = _FURTHER.split(bracket[1].strip(), 2)
        if further and _lists_symbols(inside, further[0]):
            continue
        one = _short_in_brackets(before, inside) or _long_in_brackets(before, inside)
        if one := one or (_pair(further[0], inside) if further else None):
            found.setdefault(one.short, one)
    return tuple(found.values())


def _lists_symbols(first: str, second: str) -> bool:
    """As in "four nutrients (Fe, Mn)" and "cold and warm month means (CMM, WMM)"."""
    if len(first) != len(second) or not (first.isalpha() and second.isalpha()):
        return False
    return first.istitle() and second.istitle() if len(first) == 2 else sum(map(str.__ne__, first, second)) == 1


def _short_in_brackets(before: str, inside: str) -> Abbreviation | None:
    if not (short := _short_form(inside, before.split()[-1:])):
        return None
    if not before[-1:].isspace() and not _may_lack_a_space(before, short):
        return None
    before = before.rstrip().rstrip("\"”’'*_")
    before = _clause_at_end(_CITED.sub("", before) if before.endswith("]") else before)
    if (start := long_form_start(short, before)) is None:
        return None
    locants = _LOCANTS.search(before[:start][-30:])  # "2,4-dinitrophenol (DNP)"
    return _checked(short, before[start - len(locants[0]) if locants else start :])


def _may_lack_a_space(before: str, short: str) -> bool:
    """As in "natural killer(NK)"; not "Fe(II)", "poly(A)" or "S[CO2]"."""
    word = before[-3 if len(short) > 2 else -5 :]
    return word.isalpha() and word.islower() and short.isalpha() and sum(map(str.isupper, short)) > 1


def _long_in_brackets(before: str, inside: str) -> Abbreviation | None:
    word = "".join(before.rsplit(None, 1)[-1:]).lstrip("([") if before[-1:].isspace() else ""
    if not _WORD_BEFORE.fullmatch(word) or (word[1:].islower() and word.isalpha()):
        return None
    return _pair(word, inside.strip('"“” '))


def _pair(text: str, long: str) -> Abbreviation | None:
    short = _short_form(text) if len(long) > len(text) > 1 else ""
    return _checked(short, long) if short and long_form_start(short, long, whole=True) is not None else None


def _short_form(text: str, last_words: Sequence[str] = ()) -> str:
    """Empty where the text is none. An ordinary word in brackets is a remark, "the mean age (males)", unless it goes
    on from letters as the long form's last word does: "natural killer cells (NK cells)"."""
    if not (match := _SHORT_FORM.fullmatch(text)):
        return ""
    short = match[1]
    if short.islower() and (not 1 < len(short) <= _LONGEST_IN_LOWER_CASE or " " in short):
        return ""
    words = short.split()
    if len(words) > 1 and (words[-1] in GREEK_LETTERS or words[-1] in last_words):
        words.pop()
    is_remark = any(len(word) > 3 and word[1:].islower() and is_known(word) for word in words)
    return "" if is_remark else short


def _clause_at_end(text: str) -> str:
    """A long form reaches across no colon, and out of no bracket."""
    if ended := _CLAUSE_ENDS.match(text):
        text = text[ended.end() :]
    depth = 0
    for match in reversed(list(_BRACKET.finditer(text))):
        depth += 1 if match[0] in ")]" else -1
        if depth < 0:
            return text[match.end() :]
    return text


def _checked(short: str, long: str) -> Abbreviation | None:
    if long.count("(") != long.count(")") or long.count("[") != long.count("]") or _NO_LONG_FORM.search(long):
        return None
    if len(long) <= len(short) + 1 or (len(short) == 1 and not long.isalpha()) or short in re.split(r"[^\w-]", long):
        return None
    # A number that the long form lacks is an index, "resistance (R2)", unless it is a formula's.
    is_indexed = short[-1].isdigit() and not _NUMBERED.search(long)
    return None if is_indexed and not long.lower().endswith(ENDINGS_OF_A_SUBSTANCE) else Abbreviation(short, long)
