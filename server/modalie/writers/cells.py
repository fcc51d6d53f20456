"""Values as flat text, as in CSV files."""

import csv
import io
import re
from collections.abc import Iterable

from modalie.records import Abbreviation, Concept, Quantity

WORD = re.compile(r"[^\W_]+")
# Where the list separator is a semicolon, a spreadsheet starts a cell after one, or after a line break, even in quotes.
_FORMULA = re.compile(r"""^(?=[\s\0]*[=+\-@＝＋－＠])|(?<=[;\t\r\n])(?=[ "\0]*[=+\-@])""")
_may_hold_formula = re.compile(r"[=+\-@＝＋－＠]").search


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    lines = io.StringIO()
    csv.writer(lines).writerows(rows)
    return lines.getvalue().encode()


def inert(text: str | None) -> str | None:
    """With an apostrophe before whatever a spreadsheet would run as a formula."""
    return _FORMULA.sub("'", text) if text and _may_hold_formula(text) else text


def outline(section: Iterable[str]) -> str | None:
    """As in "5 Payment > 5.2 Late fees"."""
    return " > ".join(section) or None


def says_more(name: str, own_words: str) -> bool:
    """As where a pronoun is resolved or an abbreviation spelled out."""
    return name not in own_words and not set(WORD.findall(name.lower())) <= set(WORD.findall(own_words.lower()))


def spelled(flag: bool) -> str:
    return "true" if flag else "false"


def measured(quantity: Quantity) -> str:
    """As in "3.2 ± 0.1 nm", "5 to 10 mg/kg", "at least 500 Cel"."""
    value, low, high, error = (
        "" if number is None else f"{number:.15g}"
        for number in (quantity.value, quantity.low, quantity.high, quantity.error)
    )
    amount = value or (f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}")
    return f"{amount} ± {error} {quantity.unit}" if error else f"{amount} {quantity.unit}"


def defined(abbreviation: Abbreviation) -> str:
    return f"{abbreviation.short} = {abbreviation.long}"


def linked(concept: Concept) -> str:
    return f"{concept.name} <{concept.id}>" if concept.id else concept.name
