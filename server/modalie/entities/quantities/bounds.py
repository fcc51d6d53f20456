"""The words that make a quantity a bound: "above 500 °C", "5 mg or less"."""

import re

from msgspec.structs import replace

from modalie.lexicon.numbers import ABOVE, BEFORE_A_COMPARISON, BELOW, OR_ABOVE, OR_BELOW, ROUGHLY
from modalie.lexicon.units import CURRENCY_CODES
from modalie.records import Quantity

LOOK_BACK = 60  # characters
_TOKEN = re.compile(r"[A-Za-z]+(?:\.|['’]t)?|[<>]/?=|\S")
_LONGEST_BOUND = 5  # tokens
_BOUND_ENDS = {bound.split()[-1] for bound in ABOVE | BELOW}
_OR_BEYOND = re.compile(r"(?:\sof\sage|\sold)?,?\s(?:or|and)\s([a-z]+)\b(?!\s(?:than|the|an?|\d))")
_AGE = re.compile(r"[\s-](?:old|ago|of\sage)")
_NEGATED = re.compile(r"(?:\b(?:no|not|never|cannot|without)|n['’]t)\s(?:(?:to|be|go|fall|drop|rise)\s){0,2}\Z", re.I)
_AND_UP = re.compile(r"\d\+(?![/\s]?[-−–])")  # "18+ years"
_DURATIONS = frozenset(("s", "min", "h", "d", "wk", "mo", "a"))


def bounded(text: str, quantity: Quantity, last: Quantity | None) -> Quantity:
    """With one end and no value, if it is a bound."""
    side, start = _bound_before(text, quantity, last.end if last else 0)
    end = quantity.end
    if not side and (beyond := _OR_BEYOND.match(text, end)) and (beyond[1] in OR_ABOVE or beyond[1] in OR_BELOW):
        side, end = 1 if beyond[1] in OR_ABOVE else -1, beyond.end()
    elif not side and _AND_UP.search(quantity.text):
        side = 1
    elif not side and last and last.value is None and text[last.end : start].strip() == "/":  # "below 140/90 mmHg"
        side = (last.high is None) - (last.low is None)
    if not side:
        return quantity
    low, high = (quantity.low, quantity.high) if quantity.value is None else (quantity.value, quantity.value)
    low, high = (low, None) if side > 0 else (None, high)
    return replace(quantity, text=text[start:end], start=start, end=end, value=None, low=low, high=high)


def _bound_before(text: str, quantity: Quantity, last_end: int) -> tuple[int, int]:
    """1 where it is a lower bound, -1 where it is an upper one, or 0; and where it then starts."""
    tokens = list(_TOKEN.finditer(text, max(quantity.start - LOOK_BACK, last_end), quantity.start))
    words = [token[0].lower() for token in tokens]
    while words and words[-1] in ROUGHLY:
        words.pop()
    if not words or words[-1] not in _BOUND_ENDS:
        return 0, quantity.start
    for at in range(max(len(words) - _LONGEST_BOUND, 0), len(words)):
        bound = " ".join(words[at:])
        if (bound in ABOVE or bound in BELOW) and _compares(text, quantity, bound, words[at - 1] if at else ""):
            side, start = 1 if bound in ABOVE else -1, tokens[at].start()
            negation = _NEGATED.search(text, max(start - LOOK_BACK, last_end), start)
            return (-side, negation.start()) if negation else (side, start)
    return 0, quantity.start


def _compares(text: str, quantity: Quantity, bound: str, before: str) -> bool:
    """Not in "spread over 5 years" or "tested under 5 V"."""
    if bound not in ("over", "under") or before in BEFORE_A_COMPARISON or _AGE.match(text, quantity.end):
        return True
    if bound == "over":
        return quantity.unit not in _DURATIONS
    return quantity.unit[:3] in CURRENCY_CODES or quantity.unit in _DURATIONS
