"""Short forms replaced by long ones."""

from modalie.entities.parts import Part, text_of
from modalie.records import Abbreviation

_MOST_PARTS = 7  # of a short form: "Ca-ATPase" has three


def spelled_out(parts: list[Part], abbreviations: tuple[Abbreviation, ...]) -> list[Part]:
    """Whole words only, and the longest short form that fits: "GO-based" is spelled out, and "GO2" is not."""
    text = text_of(parts)
    longs = {one.short: one.long for one in abbreviations if one.short in text}
    if not longs:
        return parts
    spelled, at, initials = [], 0, {short[0] for short in longs}
    while at < len(parts):
        part, size = parts[at], 1
        if part.text[0] in initials:
            for length in range(min(_MOST_PARTS, len(parts) - at), 0, -1):
                if (short := text_of(parts[at : at + length])) in longs:
                    last = parts[at + length - 1]
                    part, size = Part(longs[short], short.lower(), "NN", part.spaced, last.word, short), length
                    break
        spelled.append(part)
        at += size
    return spelled
