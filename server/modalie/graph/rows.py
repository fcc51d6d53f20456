"""An answer as `table`, `csv` or `json`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.json import encode
from pyoxigraph import Literal, NamedNode

from modalie.graph.answers import Answer
from modalie.writers.cells import csv_lines, inert, spelled
from modalie.writers.iris import VOCABULARIES
from modalie.writers.table import printable

_XSD = VOCABULARIES["xsd"]
_NUMBERS = {_XSD + "integer": int, _XSD + "double": float, _XSD + "float": float, _XSD + "decimal": float}
_FOR_PROGRAMS = ("entity", "claim", "topic", "document", "subject_name", "object_name")
_WORD = re.compile(r"\w+")
_WIDEST = 36  # a longer cell pushes the rest of its row


def as_json(answer: Answer) -> Iterator[bytes]:
    before = b"[\n"
    for row in answer.rows:
        yield before + encode(dict(zip(answer.columns, map(_value, row), strict=True)))
        before = b",\n"
    yield b"[]\n" if before == b"[\n" else b"\n]\n"


def as_csv(answer: Answer) -> Iterator[bytes]:
    yield csv_lines([answer.columns])
    for row in answer.rows:
        yield csv_lines([map(_cell, map(_value, row))])


def as_table(answer: Answer) -> Iterator[bytes]:
    """Columns that are empty in every row are left out."""
    rows = [[printable(_shown(term, answer.prefixes)) for term in row] for row in answer.rows]
    widths = {
        index: max([len(name), *(len(row[index]) for row in rows if len(row[index]) <= _WIDEST)])
        for index, name in enumerate(answer.columns)
        if not rows or any(row[index] for row in rows)
    }
    for row in ([name.upper() for name in answer.columns], *rows):
        yield ("  ".join(row[index].ljust(width) for index, width in widths.items()).rstrip() + "\n").encode()


def for_reading(answer: Answer) -> Answer:
    """A saved query's rows without their IRIs, with names for pronouns, and with each triple's words together."""
    columns = [name for name in answer.columns if name not in _FOR_PROGRAMS]
    columns.sort(key=lambda name: name == "sentence")  # last, where its length pushes no other cell aside
    for name, follows in (("arguments", "object"), ("cited", "attribution")):
        if name in columns:
            columns.remove(name)
            columns.insert(columns.index(follows) + 1, name)
    rows = (dict(zip(answer.columns, row, strict=True)) for row in answer.rows)
    shown = ([_fuller(row[name], row.get(f"{name}_name")) for name in columns] for row in rows)
    return Answer(columns, shown, answer.prefixes)


def _fuller(text: Any, name: Literal | None) -> Any:
    """The name, where it says more than the text's own words."""
    if name is None or set(_WORD.findall(name.value.lower())) <= set(_WORD.findall(text.value.lower())):
        return text
    return name


def _value(term: Any) -> str | bool | int | float | None:
    if isinstance(term, NamedNode):
        return term.value
    if not isinstance(term, Literal):
        return None if term is None else str(term)
    if term.datatype.value == _XSD + "boolean":
        return term.value == "true"
    try:
        return _NUMBERS.get(term.datatype.value, str)(term.value)  # type: ignore[no-any-return]
    except ValueError:
        return term.value


def _cell(value: str | bool | int | float | None) -> object:
    if isinstance(value, bool):
        return spelled(value)
    return inert(value) if isinstance(value, str) else value


def _shown(term: Any, prefixes: Mapping[str, str]) -> str:
    if isinstance(term, Literal):
        return term.value
    if isinstance(term, NamedNode):
        for prefix, iri in prefixes.items():
            if term.value.startswith(iri):
                return f"{prefix}:{term.value.removeprefix(iri)}"
    return "" if term is None else str(term)
