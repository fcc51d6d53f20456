"""The numbers of a sentence, in digits or in words."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from modalie.lexicon.numbers import NUMBER_WORDS, SCALES

_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−–‐‑", "0123456789-----")
_MINUS = "[-−–‐‑]"
_POWER = rf"\s?(?:\^|\*\*)\s?[({{]?(?:{_MINUS}|\+)?[0-9]{{1,2}}[)}}]?|[⁻⁺]?[⁰¹²³⁴-⁹]{{1,2}}|\({_MINUS}?[0-9]{{1,2}}\)"
_DIGITS = re.compile(
    r"(?:(?P<whole>[0-9]{1,3}[\s-]?)??(?P<fraction>[¼½¾⅓⅔⅛]|(?<![0-9])(?:1/[2348]|2/3|3/[48])(?![0-9/]))"
    # A bare "10−5" can be no range, which would rise.
    rf"|10(?P<power>{_POWER}|\s?{_MINUS}\s?[1-9](?![0-9]|[.,][0-9])|−1[0-9](?![0-9]))"
    r"|(?:(?P<grouped>[1-9][0-9]{0,2}(?:(?:,[0-9]{3}){1,5}|(?:[\u2009\u202f\xa0][0-9]{3}|\ 0[0-9]{2}|\ [1-9]00){1,5})"
    r"(?![0-9])(?:\.[0-9]{1,15})?)|(?P<plain>[0-9]{1,18}(?:[.,·][0-9]{1,18})?|\.[0-9]{1,18}))"
    # Text that lost its superscripts has "3 × 108" for 3 × 10⁸.
    rf"(?:\s?[×x*·⋅]\s?10(?P<times>{_POWER}|\s?{_MINUS}\s?[0-9]{{1,2}}|\s?[1-9][0-9]?)(?![0-9])"
    rf"|[eE](?P<exponent>(?:{_MINUS}|\+)?[0-9]{{1,2}})(?![^\W_]))?)"
)
_FIRST_DIGIT = re.compile("[0-9¼½¾⅓⅔⅛]")
_MORE_DIGITS = re.compile(r"(?:[.,:/]?[0-9]+)+")
_WORD = re.compile(r"([A-Za-z]+)[\s-]?")
_AND_A_HALF = re.compile(r"[\s-]and[\s-]a[\s-]half\b")
_REPEATED = re.compile(r"\s?\(\s?(?:[0-9][0-9,.]{0,15}|(?P<words>[a-z]+)[a-z -]{0,40})\s?\)")
_OPENS_A_NUMBER = frozenset((*NUMBER_WORDS, "half", "hundred", "thousand", "million", "billion"))


class Numeral(NamedTuple):
    start: int
    end: int
    value: Decimal  # without its sign, and without `power`
    power: int = 0  # of ten, which the numbers before it may share: "2–3 × 10⁵"
    in_words: bool = False


def numerals(text: str) -> list[Numeral]:
    """In order. "thirty (30)" is one; a time, a date or a version, such as "1.2.3", is none."""
    found = list(_in_digits(text)) if _FIRST_DIGIT.search(text) else []
    spaced = text.lower().replace("-", " ").replace("(", " ")
    if len(spaced) == len(text) and (present := _OPENS_A_NUMBER.intersection(spaced.split())):
        found = sorted([*found, *_in_words(text, spaced, present)])
    kept: list[Numeral] = []
    for numeral in found:
        if not kept or numeral.start >= kept[-1].end:
            again = _REPEATED.match(text, numeral.end)
            repeats = again and (numeral.in_words if not again["words"] else again["words"] in NUMBER_WORDS)
            kept.append(numeral._replace(end=again.end()) if again and repeats else numeral)
    return kept


def _in_digits(text: str) -> Iterator[Numeral]:
    at = 0
    while first := _FIRST_DIGIT.search(text, at):
        start = first.start()
        if start > at and text[start - 1] == "." and (start < 2 or text[start - 2] in " (<>=±"):
            start -= 1
        found = _DIGITS.match(text, start)
        assert found
        at = found.end()
        if (more := _MORE_DIGITS.match(text, at)) and (more[0][0] != "/" or "/" in more[0][1:]):
            at = more.end()
        else:
            yield Numeral(start, at, *_value(found))


def _value(found: re.Match[str]) -> tuple[Decimal, int]:
    if fraction := found["fraction"]:
        above, _, below = unicodedata.normalize("NFKC", fraction).replace("⁄", "/").partition("/")
        return int((found["whole"] or "0").strip().rstrip("-")) + Decimal(above) / Decimal(below), 0
    if found["power"]:
        return Decimal(10) ** exponent(found["power"]), 0
    power = found["times"] or found["exponent"]
    if found["grouped"]:
        digits = re.sub(r"[,\s]", "", found["grouped"])
    else:
        digits = found["plain"].replace(",", ".").replace("·", ".")
    return Decimal(digits), exponent(power) if power else 0


def exponent(written: str) -> int:
    """As in "^-3", "⁻³" or "(−3)"."""
    return int(re.sub(r"[^-0-9]", "", written.translate(_PLAIN_DIGITS)))


def _in_words(text: str, spaced: str, present: frozenset[str]) -> Iterator[Numeral]:
    padded = f" {spaced} "
    for word in present:
        start = -1
        while (start := padded.find(f" {word} ", start + 1)) >= 0:
            if word == "half":
                if article := re.match(
                    r"half(?:\san?\b|(?=-))", spaced[start : start + 4] + text[start + 4 : start + 8]
                ):
                    yield Numeral(start, start + article.end(), Decimal("0.5"), in_words=True)
            elif word in NUMBER_WORDS:
                yield _spelled_out(text, start)
            elif padded.endswith(" a ", 0, start + 1):
                yield _spelled_out(text, start - 2)


def _spelled_out(text: str, start: int) -> Numeral:
    """As "two hundred and fifty", "twenty-four", "a million", "one and a half"."""
    total, group, room, end, at = 0, 0, 100, start, start
    while found := _WORD.match(text, at):
        word, at = found[1].lower(), found.end()
        number = 1 if word == "a" and end == start else NUMBER_WORDS.get(word)
        if number is not None and number < room:
            group, room = group + number, 10 if number >= 20 else 0
        elif word == "hundred" and 0 < group < 100:
            group, room = group * 100, 100
        elif word in SCALES and word != "hundred" and group:
            total, group, room = total + group * 10 ** SCALES[word], 0, 100
        elif word == "and" and room == 100 and found.start() <= end + 1:
            continue
        else:
            break
        end = found.end(1)
    if half := _AND_A_HALF.match(text, end):
        return Numeral(start, half.end(), total + group + Decimal("0.5"), in_words=True)
    return Numeral(start, end, Decimal(total + group), in_words=True)
