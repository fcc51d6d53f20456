"""The quantities of a sentence: values, ranges and bounds, each with its unit."""

import re
from decimal import Decimal
from itertools import pairwise

from msgspec.structs import replace

from modalie.entities.quantities.amounts import DASHES, Amount, amounts, follows_a_label
from modalie.entities.quantities.bounds import LOOK_BACK, bounded
from modalie.entities.quantities.numerals import numerals
from modalie.entities.quantities.units import LENGTH
from modalie.lexicon.numbers import ROUGHLY, STEMS_OF_CHANGE
from modalie.records import Quantity

_BETWEEN = re.compile(r"\bbetween\s(?:\S+\s)?\Z", re.I)
_FROM = re.compile(r"\bfrom\s(?:\S+\s)?\Z", re.I)
_BY = re.compile(r"(?:\bby|ed|rose|fell|grew)\s(?:[a-z]+ly\s)?\Z")
_CHANGE = re.compile(rf"\b(?:{'|'.join(sorted(STEMS_OF_CHANGE))})(?!.*\b(?:rang|var))", re.I)
_FLATTENED_POWERS = re.compile(r"10[2-9]\D{1,6}10[3-9]\b")  # "104 to 105 years" has lost its superscripts
_SPAN_DECADES = frozenset(("a", "s", "Hz", "Ohm"))
_NAME = re.compile(r"\b[A-Z]{2,}\s\Z")
_TO = frozenset((*DASHES, "to", "~", "∼", "--", "up to", "-to-", "- to", "through"))
_AND = frozenset(("and", "or", ", and", ", or", "vs", "vs.", "versus", "- and", "- or", "/"))
_TIMES = frozenset("×x")


def quantities(text: str) -> tuple[Quantity, ...]:
    """In order. A bound has one end and no value."""
    if not (numbers := numerals(text)):
        return ()
    found = amounts(text, numbers)
    if not any(amount.unit for amount in found):
        return ()
    links = [_link(text, *pair) for pair in pairwise(found)]
    _share_units(text, found, links)
    results: list[Quantity] = []
    at = 0
    while at < len(found):
        first, at = found[at], at + 1
        if not first.unit:
            continue
        second = found[at] if at < len(found) and found[at].unit == first.unit else None
        joined = second and _joined(text, first, links[at - 1], second)
        if joined and joined.unit in _SPAN_DECADES and _FLATTENED_POWERS.match(joined.text):
            at += 1
            continue
        results.append(bounded(text, joined or _single(text, first), results[-1] if results else None))
        at += bool(joined)
    return tuple(results)


def _link(text: str, first: Amount, second: Amount) -> str:
    """What joins two numbers: "to", "and", "," or "×"; "(" before a repetition; else empty."""
    if second.start - first.end > 24:
        return ""
    gap = " ".join(word for word in text[first.end : second.start].split() if word not in ROUGHLY)
    if gap in _TO or (gap == "and" and _before(_BETWEEN, text, first)):
        return "to"
    return "and" if gap in _AND else "×" if gap in _TIMES else gap if gap in (",", "(") else ""


def _share_units(text: str, found: list[Amount], links: list[str]) -> None:
    """As in "10, 20 and 30 °C", "2–3 million years", "$5–10"."""
    in_list = False
    for at in reversed(range(len(links))):
        first, link, second = found[at], links[at], found[at + 1]
        if first.is_money and link == "to" and not second.unit and not second.may_be_a_year:
            second.unit = first.unit
        is_side = link == "×" and LENGTH.fullmatch(second.unit.rstrip("23")) is not None  # not "3 × 10 min"
        shares = link in ("to", "and") or is_side or (link == "," and (in_list or links[at - 1 : at] == [","]))
        is_year = first.may_be_a_year and not 300 <= second.value < 10_000
        is_named = link == "to" and first.value > second.value and _before(_NAME, text, first)  # "line TZ 45 to 0.2%"
        if shares and second.unit and not is_year and not is_named:
            if not first.unit and not second.is_money and not follows_a_label(text, first):
                first.unit = second.unit
                first.power = first.power or _shared_power(first, second)
            elif first.is_money and link == "to" and first.unit == second.unit[:3]:
                first.unit, first.power = second.unit, first.power or _shared_power(first, second)
        in_list = shares and (link != "to" or in_list)


def _shared_power(first: Amount, second: Amount) -> int:
    """As in "2 to 3 million" starts at two million, but "500 to 3 million" does not."""
    return second.power if first.value <= second.value else 0


def _joined(text: str, first: Amount, link: str, second: Amount) -> Quantity | None:
    """A range, an area, or a value that is said twice: "five percent (5%)"."""
    one, other = _number(first, first.value), _number(second, second.value)
    if link == "(" and one == other and text.startswith(")", second.end):
        return _single(text, replace(first, end=second.end + 1))
    written = text[first.start : second.end]
    if link == "×" and first.unit.endswith("2") and LENGTH.fullmatch(first.unit[:-1]):
        return Quantity(written, first.start, second.end, _number(first, first.value * second.value), first.unit)
    if link != "to" or first.error is not None or second.error is not None or _is_a_change(text, first):
        return None
    return Quantity(written, first.start, second.end, None, first.unit, min(one, other), max(one, other))


def _is_a_change(text: str, first: Amount) -> bool:
    """As in "rose from 3 to 5 h" and "fell by $2 million to $9 million". "Rose by 3 to 5 h" has a range."""
    has_own_unit = first.is_money or not text[first.end - 1].isdigit()
    starts = _before(_FROM, text, first) or (
        has_own_unit and text.startswith(" to ", first.end) and _before(_BY, text, first)
    )
    return bool(starts and _before(_CHANGE, text, first))


def _single(text: str, amount: Amount) -> Quantity:
    value, error = _number(amount, amount.value), None if amount.error is None else _number(amount, amount.error)
    return Quantity(text[amount.start : amount.end], amount.start, amount.end, value, amount.unit, error=error)


def _before(pattern: re.Pattern[str], text: str, amount: Amount) -> re.Match[str] | None:
    return pattern.search(text, max(amount.start - LOOK_BACK, 0), amount.start)


def _number(amount: Amount, number: Decimal) -> float:
    return float(number.scaleb(amount.power))
