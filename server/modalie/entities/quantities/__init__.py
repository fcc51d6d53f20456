"""The quantities of a sentence: values, ranges and bounds, each with its unit."""

import re
from decimal import Decimal
from itertools import pairwise

from modalie.entities.quantities.amounts import DASHES, Amount, amounts, follows_a_label
from modalie.entities.quantities.numerals import numerals
from modalie.lexicon.numbers import (
    ABOVE,
    BEFORE_A_COMPARISON,
    BELOW,
    OR_ABOVE,
    OR_BELOW,
    ROUGHLY,
    STEMS_OF_CHANGE,
)
from modalie.records import Quantity

_LOOK_BACK = 60  # characters
_TOKEN = re.compile(r"[A-Za-z]+(?:\.|['’]t)?|[<>]/?=|\S")
_LONGEST_BOUND = 5  # tokens
_BOUND_ENDS = {bound.split()[-1] for bound in ABOVE | BELOW}
_OR_BEYOND = re.compile(r"(?:\sof\sage|\sold)?,?\s(?:or|and)\s([a-z]+)\b(?!\s(?:than|the|an?|\d))")
_AGE = re.compile(r"[\s-](?:old|ago|of\sage)")
_NEGATED = re.compile(r"(?:\b(?:no|not|never|cannot|without)|n['’]t)\s(?:(?:to|be|go|fall|drop|rise)\s){0,2}\Z", re.I)
_BETWEEN = re.compile(r"\bbetween\s(?:\S+\s)?\Z", re.I)
_FROM = re.compile(r"\bfrom\s(?:\S+\s)?\Z", re.I)
_CHANGE = re.compile(rf"\b(?:{'|'.join(sorted(STEMS_OF_CHANGE))})(?!.*\b(?:rang|var))", re.I)
_TO = frozenset((*DASHES, "to", "~", "∼", "--", "up to", "-to-", "- to", "through"))
_AND = frozenset(("and", "or", ", and", ", or", "vs", "vs.", "versus", "- and", "- or", "/"))
_TIMES = frozenset("×x")
_DURATIONS = frozenset(("s", "min", "h", "d", "wk", "mo", "a"))


def quantities(text: str) -> tuple[Quantity, ...]:
    """In order. A bound has one end and no value."""
    if not (numbers := numerals(text)):
        return ()
    found = amounts(text, numbers)
    if not any(amount.unit for amount in found):
        return ()
    links = [_link(text, *pair) for pair in pairwise(found)]
    _share_units(text, found, links)
    results, at = [], 0
    while at < len(found):
        first, at = found[at], at + 1
        if first.unit:
            second = found[at] if at < len(found) and found[at].unit == first.unit else None
            joined = second and _joined(text, first, links[at - 1], second)
            results.append(joined or _single(text, first, found[at - 2].end if at > 1 else 0))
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
        shares = link in ("to", "and", "×") or (link == "," and (in_list or links[at - 1 : at] == [","]))
        is_year = first.may_be_a_year and not 300 <= second.value < 10_000
        if shares and second.unit and not is_year:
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
        first.end = second.end + 1
        return _single(text, first, 0)
    written = text[first.start : second.end]
    if link == "×" and re.fullmatch(r"[a-z]?m2", first.unit):
        return Quantity(written, first.start, second.end, _number(first, first.value * second.value), first.unit)
    if link != "to" or first.error is not None or second.error is not None or _is_a_change(text, first):
        return None
    return Quantity(written, first.start, second.end, None, first.unit, min(one, other), max(one, other))


def _is_a_change(text: str, first: Amount) -> bool:
    return bool(_before(_FROM, text, first) and _before(_CHANGE, text, first))


def _single(text: str, amount: Amount, last_end: int) -> Quantity:
    value, error = _number(amount, amount.value), None if amount.error is None else _number(amount, amount.error)
    side, start = _bound_before(text, amount, last_end)
    end = amount.end
    if not side and (beyond := _OR_BEYOND.match(text, end)) and beyond[1] in OR_ABOVE | OR_BELOW:
        side, end = 1 if beyond[1] in OR_ABOVE else -1, beyond.end()
    elif not side and re.search(r"\d\+(?![/\s]?[-−–])", text[start:end]):  # "18+ years"
        side = 1
    low, high = value if side > 0 else None, value if side < 0 else None
    return Quantity(text[start:end], start, end, None if side else value, amount.unit, low, high, error)


def _bound_before(text: str, amount: Amount, last_end: int) -> tuple[int, int]:
    """1 where the amount is a lower bound, -1 where it is an upper one, or 0; and where the quantity starts."""
    tokens = list(_TOKEN.finditer(text, max(amount.start - _LOOK_BACK, last_end), amount.start))
    words = [token[0].lower() for token in tokens]
    while words and words[-1] in ROUGHLY:
        words.pop()
    if not words or words[-1] not in _BOUND_ENDS:
        return 0, amount.start
    for at in range(max(len(words) - _LONGEST_BOUND, 0), len(words)):
        bound = " ".join(words[at:])
        if (bound in ABOVE or bound in BELOW) and _compares(text, amount, bound, words[at - 1] if at else ""):
            side, start = 1 if bound in ABOVE else -1, tokens[at].start()
            negation = _NEGATED.search(text, max(start - _LOOK_BACK, last_end), start)
            return (-side, negation.start()) if negation else (side, start)
    return 0, amount.start


def _compares(text: str, amount: Amount, bound: str, before: str) -> bool:
    """Not in "spread over 5 years" or "tested under 5 V"."""
    if bound not in ("over", "under") or before in BEFORE_A_COMPARISON or _AGE.match(text, amount.end):
        return True
    if bound == "over":
        return amount.unit not in _DURATIONS
    return amount.is_money or amount.unit in _DURATIONS


def _before(pattern: re.Pattern[str], text: str, amount: Amount) -> re.Match[str] | None:
    return pattern.search(text, max(amount.start - _LOOK_BACK, 0), amount.start)


def _number(amount: Amount, number: Decimal) -> float:
    return float(number.scaleb(amount.power))
