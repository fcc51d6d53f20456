"""Short forms replaced by long ones."""

from modalie.entities.parts import Part, text_of, untagged_parts
from modalie.lexicon.names import TAKES_A_LABEL
from modalie.limits import LONG_FORM_CHARACTERS, WORDS_TO_SPELL_OUT
from modalie.records import Abbreviation

_MOST_PARTS = 7  # of a short form: "Ca-ATPase" has three
_FUNCTION_TAGS = frozenset(("IN", "CC", "DT", "PRP", "TO", "MD", "VBZ", "VBP"))
_AFTER_A_SYMBOL = frozenset("=<>≤≥") | {"value", "values", "test", "axis", "cell", "cells"}


def spelled_out(parts: list[Part], abbreviations: tuple[Abbreviation, ...]) -> list[Part]:
    """Whole words only, and the longest short form that fits: "GO-based" is spelled out, and "GO2" is not."""
    text = text_of(parts)
    longs = {one.short: one.long for one in abbreviations if one.short in text and _is_usable(one.long)}
    if not longs or len(parts) > WORDS_TO_SPELL_OUT:
        return parts
    spelled, at, initials = [], 0, {short[:1] for short in longs}
    while at < len(parts):
        part, size = parts[at], 1
        if part.text[0] in initials:
            for length in range(min(_MOST_PARTS, len(parts) - at), 0, -1):
                if (short := text_of(parts[at : at + length])) in longs and _is_meant(parts, at, length, longs[short]):
                    last = parts[at + length - 1]
                    part, size = Part(longs[short], short.lower(), "NN", part.spaced, last.word, short), length
                    break
        spelled.append(part)
        at += size
    return spelled


def _is_usable(long: str) -> bool:
    """A caller may have made the context."""
    return len(long) <= LONG_FORM_CHARACTERS and any(map(str.isalpha, long))


def _is_index_or_charge(symbol: Part, after: Part) -> bool:
    """An ion is not its element or gas: "NO+", and "NO 3", whose subscript stands apart."""
    is_index = len(symbol.text) <= 2 and after.text in ("2", "3", "4")
    return is_index or (not after.spaced and after.text in ("−", "+", "⁻", "⁺") and len(symbol.text) <= 2)


def _is_meant(parts: list[Part], at: int, length: int, long: str) -> bool:
    """Not the "As" that opens a clause, the unit of "5 mT", or the letter of "vitamin C", "C-terminal", "P < 0.05"."""
    part, end = parts[at], at + length
    before, after = parts[at - 1] if at else None, parts[end] if end < len(parts) else None
    if after is None and untagged_parts(long)[-1].tag in ("JJ", "VBN") and part.tag.startswith("NN"):
        return False  # "the recent (RC) and the future climate" defines only half of it
    if after and _is_index_or_charge(part, after):
        return False
    if before and before.tag == "CD" and not part.text.removesuffix("s").isupper():
        return False
    if length > 1:
        return True
    if len(part.text) > 1:
        shouted = part.text.isupper() and any(one and one.text.isupper() for one in (before, after))
        return part.tag not in _FUNCTION_TAGS or (part.text.isupper() and not shouted)
    if before and (not part.spaced or before.tag == "CD" or before.form in TAKES_A_LABEL or before.form[-1] in "°º"):
        return False
    is_joined = after is not None and ((not after.spaced and after.form not in ",;") or after.form in _AFTER_A_SYMBOL)
    return part.text not in "AI" and not is_joined
