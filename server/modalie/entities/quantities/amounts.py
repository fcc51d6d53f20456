"""Each number with what is written on it: its sign, scale, error, unit or currency."""

import re
from decimal import Decimal

import msgspec

from modalie.entities.quantities.numerals import Numeral
from modalie.entities.quantities.units import CLOSING, Unit, unit_at
from modalie.lexicon.function_words import AUXILIARIES, PREPOSITIONS
from modalie.lexicon.names import TAKES_A_LABEL
from modalie.lexicon.numbers import BEFORE_A_DECADE, COUNTED_IN_MILLIONS, SCALES, SCALES_OF_MONEY
from modalie.lexicon.time import MONTHS
from modalie.lexicon.units import (
    CLOSE_LETTERS,
    COME_IN_POWERS,
    CURRENCY_SIGNS,
    DOUBTFUL_SYMBOLS,
    ONLY_IN_COMPOUNDS,
    UNIT_NAMES,
)

DASHES = "-−–—‐‑"
_LOOK_BACK = 24  # characters
_CURRENCY = re.compile(r"((?<![A-Za-z])(?:(?:U\.S\.|[A-Z]{1,2})\$|[A-Z]{3})|[$€£¥₹])\s?\Z")
_SIGN = re.compile(r"(?:^|(?<=[\s(\[=~∼≈<>≤≥:,]))(?:[-−–‐‑+]|−\s|minus\s)\Z")
_SCALE = re.compile(r"[\s-]?([A-Za-z]{1,8})\b")
_PLUS_OR_MINUS = re.compile(r"\s?(\(\s?)?(?:±|\+\s?/?\s?[-−–])\s?")
_FLATTENED_POWER = re.compile("10(?:[2-9]|1[0-9])")
_ELEMENT = re.compile(r"\b(?!In|At)[A-Z][a-z]?\s\Z")  # before an orbital: "C 1s"
_PANEL = re.compile(r"\b\d\d?([a-gi-l])(?:\s?,|\sand)\s\Z")  # the one before, in "Figs. 4d, 4f, 4h"
_SHORT_WORDS = PREPOSITIONS | AUXILIARIES | {"a", "an", "or", "so", "if", "it", "we", "vs", "ac", "dc", "x"}
_NEXT_WORD = re.compile(r"\s([A-Za-z]+)")
# "2 m = ", "0 K a = ", the initial of "558 A. Lee", "95% CI", and the minutes of "52°30′".
_NO_UNIT_BEFORE = re.compile(
    r"(?<=[\s\d][A-Za-z])(?:(?:(?<=[A-Z])\s[a-z])?\s?=|\.[A-Za-z]\b|(?<=[AJMNT])\.\s[A-Z])"
    r"|(?<=%)\s?(?:CI|[Cc]onfidence)|(?<=°)\s?\d[\d.]*\s?[′'’]"
)


class Amount(msgspec.Struct, gc=False):
    start: int
    end: int
    value: Decimal
    power: int  # of ten, still to be applied to the value and the error
    unit: str = ""
    error: Decimal | None = None
    is_money: bool = False  # its currency stands before it
    may_be_a_year: bool = False


def amounts(text: str, numerals: list[Numeral]) -> list[Amount]:
    """Those with no unit too, since they may share another's. Parts of names are left out: "IL-6", "CO2"."""
    found: list[Amount] = []
    for numeral, following in zip(numerals, [*numerals[1:], None], strict=True):
        last_end = found[-1].end if found else 0
        if numeral.start >= last_end and (amount := _opened(text, numeral, last_end)):
            _complete(text, amount, numeral, following)
            found.append(amount)
    return found


def follows_a_label(text: str, amount: Amount) -> bool:
    """As in "Figure 3", "May 5"."""
    before = text[max(amount.start - _LOOK_BACK, 0) : amount.start].replace(" .", ".").split()
    word = before[-1].lstrip("([") if before else ""
    return (
        word.lower() in TAKES_A_LABEL
        or word.lower()[:-1] in TAKES_A_LABEL
        or (word.lower() in MONTHS and word.istitle())
    )


def _opened(text: str, numeral: Numeral, last_end: int) -> Amount | None:
    """With what stands before the number."""
    start = numeral.start
    is_year = numeral.end - start == 4 and 1800 <= numeral.value < 2100
    amount = Amount(start, numeral.end, numeral.value, numeral.power, may_be_a_year=is_year)
    reach = max(start - 7, last_end)
    if (money := _CURRENCY.search(text, reach, start)) and money[1] in CURRENCY_SIGNS:
        amount.start, amount.unit, amount.is_money = money.start(), CURRENCY_SIGNS[money[1]], True
    gap = text[last_end : amount.start] if amount.start - last_end < 4 and last_end else None
    if gap is not None and gap.strip() and gap.strip() in f"{DASHES}x":  # it goes on from the last: "5-10", "5x5"
        return amount
    before = text[max(amount.start - 2, 0) : amount.start].rjust(2)
    if before[1].isalnum() or before[1] in "_^#§" or (before[1] in f"{DASHES}./" and before[0].isalpha()):
        return None
    if sign := _SIGN.search(text, max(amount.start - 6, last_end), amount.start):
        amount.start = sign.start()
        amount.value *= 1 if sign[0][0] == "+" else -1
    return amount


def _complete(text: str, amount: Amount, numeral: Numeral, following: Numeral | None) -> None:
    """With what stands after the number."""
    if following and (plus := _PLUS_OR_MINUS.fullmatch(text, amount.end, following.start)):
        amount.power = amount.power or following.power
        amount.error = following.value.scaleb(following.power - amount.power)
        closing = CLOSING.match(text, following.end)
        is_bracketed = plus[1] or "(" in text[max(amount.start - 2, 0) : amount.start]
        amount.end = closing.end() if closing and is_bracketed else following.end
    if scale := _SCALE.match(text, amount.end):
        word = scale[1].lower()
        counts = scale[0] == "m" and (name := _NEXT_WORD.match(text, scale.end())) and name[1] in UNIT_NAMES
        if power := SCALES.get(word) or ((amount.is_money or counts) and SCALES_OF_MONEY.get(word)):  # "15m tonnes"
            amount.power, amount.end = amount.power + power, scale.end()
    unit = unit_at(text, amount.end + text.startswith("+", amount.end), amount.unit)
    if not unit or not (amount.is_money or _is_a_unit_here(text, unit, amount, numeral)):
        return
    amount.unit, amount.end = unit.code, unit.end
    if following and amount.error is None and _PLUS_OR_MINUS.fullmatch(text, amount.end, following.start):
        _add_error(text, amount, following)


def _add_error(text: str, amount: Amount, error: Numeral) -> None:
    """As in "5 mm ± 1 mm", "5 mm ± 10%"."""
    unit = unit_at(text, error.end)
    if not unit or unit.code == amount.unit:
        amount.error = error.value.scaleb(error.power - amount.power)
    elif unit.code == "%":
        amount.error = abs(amount.value) * error.value / 100
    amount.end = unit.end if unit else error.end


def _is_a_unit_here(text: str, unit: Unit, amount: Amount, numeral: Numeral) -> bool:
    written, spelling = text[numeral.start : numeral.end], unit.spelling
    if unit.code.startswith(COME_IN_POWERS) and _FLATTENED_POWER.fullmatch(written):
        return False
    if len(unit.first) == 1 and unit.first.isascii() and unit.first.isalpha():
        return not numeral.in_words and _is_a_unit_letter(text, unit, amount, written.isdigit())
    if not spelling:
        return written not in ("0", "1") or text[amount.end] != "/"  # "1/min" is a unit itself
    if _NO_UNIT_BEFORE.match(text, unit.end):
        return False
    if spelling == "pm":
        return amount.value > 12 and (written.isdigit() or amount.value > 24)
    if spelling == "second":  # "the twenty-second edition"
        return not numeral.in_words or amount.value < 20
    if amount.may_be_a_year and spelling.lower() in UNIT_NAMES:  # "the 2019 year", "2014 Terahertz waves"
        return spelling.islower() and (unit.code not in ("a", "mo", "d") or text[unit.end - 1] == "s")
    return True


def _is_a_unit_letter(text: str, unit: Unit, amount: Amount, is_whole: bool) -> bool:
    """One letter is as often a label, an initial, a variable or part of a name."""
    letter, link = unit.first, text[amount.end]
    if (is_whole and follows_a_label(text, amount)) or _NO_UNIT_BEFORE.match(text, unit.end):
        return False
    if link in DASHES and letter not in "hdsmgLV":  # "a 24-h fast", but "Form 10-K"
        return False
    if not unit.spelling:  # "2L/min", but "13C m−2" and "N/A"
        is_name = is_whole and link == letter and letter in ONLY_IN_COMPOUNDS | DOUBTFUL_SYMBOLS
        return not is_name and unit.code != "N/A"
    word = found[1] if (found := _NEXT_WORD.match(text, unit.end)) else ""
    if link == letter == "m" and word in COUNTED_IN_MILLIONS:
        return False
    if letter.isupper() and word.islower() and len(word) < 3 and word not in _SHORT_WORDS:
        return False  # half of a word that lost its spacing: "3 M ay"
    if not is_whole:
        return True
    if letter == "s" and amount.value < 7 and _ELEMENT.search(text, max(amount.start - 4, 0), amount.start):
        return False
    if link == letter == "s":
        return not _is_a_decade(text, amount)
    if link == letter and (panel := _PANEL.search(text, max(amount.start - 8, 0), amount.start)) and panel[1] != letter:
        return False
    if link == letter:
        return letter in CLOSE_LETTERS or (letter == "M" and sum(map(str.isupper, word)) > 1)  # "1M NaOH"
    if letter in DOUBTFUL_SYMBOLS:
        return word in PREPOSITIONS or word in ("and", "or") if word else not text.startswith("-", unit.end)
    return True


def _is_a_decade(text: str, amount: Amount) -> bool:
    """As in "1990s", "the 60s", "in their 30s"."""
    return amount.value % 10 == 0 and (amount.may_be_a_year or text.endswith(BEFORE_A_DECADE, 0, amount.start))
