"""Each number with what is written on it: its sign, scale, error, unit or currency."""

import re
from dataclasses import dataclass
from decimal import Decimal

from modalie.entities.quantities.numerals import Numeral
from modalie.entities.quantities.units import Unit, unit_at
from modalie.lexicon.function_words import PREPOSITIONS
from modalie.lexicon.names import TAKES_A_LABEL
from modalie.lexicon.numbers import SCALES, SCALES_OF_MONEY
from modalie.lexicon.time import MONTHS
from modalie.lexicon.units import CLOSE_LETTERS, CURRENCY_SIGNS, DOUBTFUL_SYMBOLS, UNIT_NAMES

DASHES = "-−–—‐‑"
_LOOK_BACK = 24  # characters
_CURRENCY = re.compile(r"(?<![A-Za-z])((?:U\.S\.|[A-Z]{1,2})?\$|[€£¥₹]|[A-Z]{3})\s?\Z")
_SIGN = re.compile(r"(?:^|(?<=[\s(\[=~∼≈<>≤≥:,]))(?:[-−–‐‑+]|−\s|minus\s)\Z")
_SCALE = re.compile(r"[\s-]?([A-Za-z]{1,8})\b")
_PLUS_OR_MINUS = re.compile(r"\s?(\(\s?)?(?:±|\+\s?/?\s?[-−–])\s?")
_CLOSING = re.compile(r"\s?\)")
_NEXT_WORD = re.compile(r"\s([A-Za-z]+)")
# "4H-SiC", "5 m = ", "95% CI", and the minutes of "52°30′".
_NO_UNIT_BEFORE = re.compile(
    r"(?<=[\s\d][A-Za-z])(?:\s?=|\.[A-Za-z]\b)"
    r"|(?<=%)\s?(?:CI|[Cc]onfidence)|(?<=°)\s?\d[\d.]*\s?[′'’]"
)


@dataclass(slots=True)
class Amount:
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
        closing = _CLOSING.match(text, following.end)
        is_bracketed = plus[1] or "(" in text[max(amount.start - 2, 0) : amount.start]
        amount.end = closing.end() if closing and is_bracketed else following.end
    if scale := _SCALE.match(text, amount.end):
        word = scale[1].lower()
        if power := SCALES.get(word) or (amount.is_money and SCALES_OF_MONEY.get(word)):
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
    spelling = unit.spelling
    if unit.code[0] == "/" and not text[amount.end : unit.end].strip()[0].isalpha():
        return numeral.value != 1  # "20/min", but "1/s"
    if not spelling:
        return True
    if _NO_UNIT_BEFORE.match(text, unit.end):
        return False
    if spelling.lower() in UNIT_NAMES:  # "the 2019 year", "the twenty second"
        is_ordinal = spelling == "second" and text[amount.end] != "-" and numeral.value != 1
        return not is_ordinal and not (
            amount.may_be_a_year and unit.code in ("a", "mo", "d") and text[unit.end - 1] != "s"
        )
    is_whole = text[numeral.start : numeral.end].isdigit()
    if spelling == "pm":
        return numeral.value > 12 and (is_whole or numeral.value > 24)
    if len(spelling) > 1 or not spelling.isascii() or not spelling.isalpha():
        return True
    if numeral.in_words or (is_whole and follows_a_label(text, amount)):
        return False
    if is_whole and text[amount.end] == spelling:
        is_decade = spelling == "s" and numeral.value % 10 == 0 and (amount.may_be_a_year or _is_an_age(text, amount))
        return spelling in CLOSE_LETTERS and not is_decade
    if text[amount.end] in DASHES and spelling not in "hdsmgLV":  # "a 24-h fast", but "Form 10-K"
        return False
    if is_whole and spelling in DOUBTFUL_SYMBOLS:
        word = _NEXT_WORD.match(text, unit.end)
        return word[1] in PREPOSITIONS or word[1] in ("and", "or") if word else text[unit.end : unit.end + 1] != "-"
    return True


def _is_an_age(text: str, amount: Amount) -> bool:
    """As in "the 60s", "in their 30s"."""
    return text.endswith(("the ", "their ", "his ", "her ", "early ", "late ", "'", "’"), 0, amount.start)
