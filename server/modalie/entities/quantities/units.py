"""The unit that follows a number, as a UCUM code."""

import re
from typing import NamedTuple

from modalie.entities.quantities.numerals import exponent
from modalie.lexicon.time import MONTHS
from modalie.lexicon.units import (
    COUNTED,
    DIVISORS,
    KINDS_OF_PERCENT,
    ONLY_IN_COMPOUNDS,
    PRODUCTS,
    SUBSTANCES,
    UNIT_NAMES,
    UNIT_SYMBOLS,
)

_MOST_FACTORS = 6
_LETTER = r"[^\W\d_²³¹⁰-⁹º]"
_KIND = "|".join(sorted(KINDS_OF_PERCENT, reverse=True))
_FACTOR = re.compile(
    r"(?P<link>\san?\s(?=(?:second|minute|hour|day|week|month|year)\b(?!\s(?:ago|earlier|later|before|after)))"
    r"|\s?[/∕]\s?(?:\(\s?)?|\sper\s(?!cent)|\s?[·⋅∙•]\s?|\.(?=[a-zA-Z]{1,3}\(?[-−]\d|s\b)|[\s‐‑-]?)"
    r"(?:(?P<per>10{1,5})\s?)?(?:(?P<shape>square|sq\.?|cubic)[\s-](?=[a-z]))?"
    rf"(?:(?P<degree>(?!˚A)[°º˚◦∘](?:\s?[CFKNSEW](?![^\W_]))?|oC\b|[℃℉])|(?P<percent>(?:(?:{_KIND})\s?\.?\s?)?[%％])"
    rf"|(?P<word>˚A|(?:[µμ]\s(?=[a-zA-Z]\b))?{_LETTER}+\$?|[‰€$□]))"
)
_SECOND_WORD = re.compile(r"[\s-]([A-Za-z]+(?:2O)?)\b(?:\s([a-z]illion))?")
_FIRST_WORDS = {spelling.partition(" ")[0] for spelling in (*UNIT_NAMES, *UNIT_SYMBOLS) if " " in spelling}
_EXPONENT = r"\s?[-−–‐‑⁻]\s?[1-4¹²³⁴]|[2-4²³⁴]"
_POWER = re.compile(
    rf"\^?[({{](?:{_EXPONENT})[)}}]|(?:\s?\^\s?)?(?:{_EXPONENT}|\s[23])(?![.,]?\d|\s?%|(?![a-zA-Z]{{1,3}}[-−]\d)[a-zA-Z])"
)
_INVERSE_GROUP = re.compile(r"\s?[·⋅∙•]?\s?\(([^()]{1,16})\)\s?(?:[-−–]\s?1|⁻¹)(?![\d.]\d|\d)")
_IN_A_GROUP = re.compile(r"[^\s·⋅∙•]+")
CLOSING = re.compile(r"\s?\)")
_SUBSTANCE = re.compile(rf"\s?({'|'.join(sorted(SUBSTANCES, key=lambda name: (-len(name), name)))})(?=\s|/)")
_DEGREES = {"": "deg", "C": "Cel", "℃": "Cel", "F": "[degF]", "℉": "[degF]", "K": "K"}
LENGTH = re.compile(r"[numcdk]?m|Ao|\[(?:in|ft|yd|mi)_i\]")


class Unit(NamedTuple):
    code: str
    end: int
    spelling: str  # of a unit that is one word or symbol, else empty
    first: str  # the spelling of its first word or symbol


class _Factor(NamedTuple):
    code: str
    power: int
    end: int
    spelling: str
    spaced: bool = False  # nothing but a space joins it to the factor before
    after_a_stroke: bool = False


def unit_at(text: str, at: int, currency: str = "") -> Unit | None:
    """The unit that starts at `at`, or after a space or a hyphen there. After a `currency`, only divisors count."""
    factors = [_Factor(currency, 1, at, "")] if currency else []
    while len(factors) < _MOST_FACTORS and (more := _factors_at(text, at, factors)):
        factors += more
        at = factors[-1].end
        if (
            factors[-1].power == 1
            and factors[-1].code != "%"
            and (of := _SUBSTANCE.match(text, at))
            and _divides(text, of.end(), factors)
        ):
            at = of.end()
            factors[-1] = factors[-1]._replace(code=_annotated(factors[-1].code, of[1]))
    if factors and (group := _INVERSE_GROUP.match(text, at)):
        factors += _divisors_in(group)
    while len(factors) > 1 and factors[-1].spaced and factors[-1].power > 0 and not _is_product(*factors[-2:]):
        factors.pop()
    if not factors:
        return None
    first = factors[0]
    if len(factors) > 1 or first.power != 1:
        end, closing = factors[-1].end, CLOSING.match(text, factors[-1].end)
        is_open = text.count("(", first.end, end) > text.count(")", first.end, end)  # "W/(m K)"
        return Unit(_code(factors), closing.end() if closing and is_open else end, "", first.spelling)
    if first.spelling in ONLY_IN_COMPOUNDS or (first.code[0] == "{" and not _known(first.spelling)):
        return None
    return Unit(first.code, first.end, first.spelling, first.spelling)


def _factors_at(text: str, at: int, before: list[_Factor]) -> list[_Factor]:
    if not (found := _FACTOR.match(text, at)):
        return []
    link, end = found["link"].replace("(", "").strip(), found.end()
    divides = link in ("/", "∕", "per", "a", "an")
    if (found["per"] and not divides) or (before and not divides and (not found["word"] or link in ("-", "‐", "‑"))):
        return []
    if not before and link not in ("", "-", "‐", "‑", "/", "per"):
        return []
    spelling = text[found.start(found.lastgroup or 0) : end]
    if found["degree"]:
        scale = spelling.lstrip("°º˚◦∘o").strip()
        codes = [_DEGREES.get(scale) or f"deg{{{scale}}}"]
    elif found["percent"]:
        codes = [_annotated("%", spelling.rstrip("%％. \xa0"))]
    else:
        codes, end = _codes_of_word(text, spelling.replace(" ", ""), end, divides)
    if not codes or (divides and not before and (not found["word"] or spelling in ONLY_IN_COMPOUNDS)):
        return []
    if before and found["per"] and codes[-1] == before[-1].code:  # two layers: "2 nm/10 nm"
        return []
    if before and not divides and before[-1].after_a_stroke:
        divides = link != "" or (before[-1].code, codes[-1]) in DIVISORS
    power = {"c": 3, "s": 2}[found["shape"][0]] if found["shape"] else 1
    if raised := _power_at(text, end, codes[-1], alone=not before and len(codes) == 1):
        power, end = raised
    elif text[end : end + 1].isdigit() and not before:  # "5 m6A"
        return []
    if found["per"]:
        codes, power = [f"({found['per']}.{codes[-1]}{power if power > 1 else ''})"], 1
    # Words do not multiply: "5 g samples per day" is "g".
    spaced = bool(before) and not link and not divides
    if spaced and power > 0 and (spelling not in UNIT_SYMBOLS or spelling == "a" or before[-1].spelling == ""):
        return []
    last = _Factor(codes[-1], -abs(power) if divides else power, end, spelling, spaced, divides)
    return [*(_Factor(code, 1, end, spelling) for code in codes[:-1]), last]


def _divisors_in(group: re.Match[str]) -> list[_Factor]:
    """Those of "W (m K)−1", if all are units."""
    codes = [
        _DEGREES.get(one[1:]) if one[0] in "°º" else UNIT_SYMBOLS.get(one) for one in _IN_A_GROUP.findall(group[1])
    ]
    return [_Factor(code, -1, group.end(), "") for code in codes if code] if all(codes) else []


def _known(spelling: str) -> str | None:
    return UNIT_SYMBOLS.get(spelling) or UNIT_NAMES.get(spelling.lower())


def _codes_of_word(text: str, word: str, end: int, divides: bool) -> tuple[list[str], int]:
    """One code, or two for symbols that are run together: "Wm−2". Also where they end."""
    if word.lower() in _FIRST_WORDS and (second := _SECOND_WORD.match(text, end)):
        for last in (2, 1):
            if second[last] and (code := _known(" ".join([word, *second.groups()[:last]]))):
                return [code], second.end(last)
    code = "a" if divides and word == "annum" else _known(word)
    if code and word != "ms":
        return [code], end
    if word.removesuffix("s") in COUNTED:
        return [f"{{{word.removesuffix('s').replace('copie', 'copy')}}}"], end
    if len(word) < 8 and word.lower() not in MONTHS:
        inverse = (raised := _POWER.match(text, end)) and exponent(raised[0]) < 0
        for cut in range(len(word) - 1, 0, -1):
            if left := UNIT_SYMBOLS.get(word[:cut]):
                right = UNIT_SYMBOLS.get(word[cut:])
                if word[cut:] in SUBSTANCES and not inverse and _divides(text, end, []):
                    return [_annotated(left, word[cut:])], end
                if right and (inverse or (left.lstrip("umkM"), right) in PRODUCTS):
                    return [left, right], end
    return [code] if code else [], end


def _power_at(text: str, at: int, code: str, *, alone: bool) -> tuple[int, int] | None:
    if not (found := _POWER.match(text, at)) or code in ("%", "deg") or "/" in code[:1]:
        return None
    power = exponent(found[0])
    if power < 0:
        after = _FACTOR.match(text, found.end()) if alone else None
        is_range = after and not after["link"].strip() and _known(after["word"] or "")  # "30 s-2 min"
        return None if after and is_range and not _POWER.match(text, after.end()) else (power, found.end())
    if found[0][0].isspace():  # tokenised: "5 m 2", but "5 ft 3 in"
        return (power, found.end()) if LENGTH.fullmatch(code) and code[-1] == "m" else None
    return (power, found.end()) if LENGTH.fullmatch(code) or code == "s" else None  # else a note's mark: "5 days2"


def _divides(text: str, at: int, before: list[_Factor]) -> bool:
    if not (found := _FACTOR.match(text, at)) or not _known(found["word"] or ""):
        return False
    return any(factor.power < 0 for factor in _factors_at(text, at, before))


def _annotated(code: str, note: str) -> str:
    return f"{code}{{{note}}}" if note and "{" not in code else code


def _is_product(left: _Factor, right: _Factor) -> bool:
    return (left.code.lstrip("umkM"), right.code) in PRODUCTS


def _code(factors: list[_Factor]) -> str:
    """As "mA.h/g". UCUM reads from left to right, so each divisor has its own stroke."""
    parts = []
    for factor in factors:
        # UCUM allows no scale with an offset in a product, and a step of 1 °C is 1 K.
        code = {"Cel": "K", "[degF]": "[degR]"}.get(factor.code, factor.code)
        for sign, atom, note in re.findall(r"([./]?)(\(.*\)|[^./{]*)(\{.*?\})?", code):
            if atom or note:
                power = -factor.power if sign == "/" else factor.power
                exponent = abs(power) if abs(power) > 1 and atom else ""
                parts.append((power < 0, f"{atom}{exponent}{note}"))
    above = ".".join(part for divides, part in parts if not divides)
    return above + "".join(f"/{part}" for divides, part in parts if divides)
