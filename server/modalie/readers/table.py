"""CSV or TSV, with a header that has the keys of the `jsonl` input. A row is a triple."""

from collections.abc import Iterable, Iterator

import msgspec

from modalie.errors import FormatError
from modalie.files.lines import BadRecord, Line, is_comment, refusal
from modalie.readers.fields import confidence_from, is_missing
from modalie.readers.grouping import merge_neighbours
from modalie.readers.jsonl import OWN_OUTPUT
from modalie.readers.rows import Rows, check_width, possible_headers
from modalie.readers.sentence_keys import sentence_among
from modalie.records import Sentence, SourceTriple

_KEYS = frozenset(SourceTriple.__struct_fields__) | {"sentence", "id", "doc"}
_OTHER_NAMES = {"predicate": "relation", "negation": "negated"}
_YES = frozenset(("true", "t", "yes", "y", "1", "1.0", "x", "wahr", "vrai", "verdadero"))
_NO = frozenset(("false", "f", "no", "n", "0", "0.0", "falsch", "faux", "falso"))


def recognises(line: str) -> bool:
    return _header(line) is not None


def _header(text: str) -> tuple[str, list[str]] | None:
    """Its separator, and its names."""
    lower = text.lower().removeprefix("#")
    if "subject" not in lower or lower.lstrip().startswith(("{", "[")):
        return None
    for separator, names in possible_headers(text.lower()):
        if "subject" in names and ("relation" in names or "predicate" in names):
            renamed = {other: name for other, name in _OTHER_NAMES.items() if name not in names}
            return separator, [renamed.get(name, name) for name in names]
    return None


def read(lines: Iterable[Line]) -> Iterator[Sentence]:
    """Whatever stands above the header is a title."""
    lines = iter(lines)
    for line in lines:
        if header := _header(line.text):
            return merge_neighbours(_records(lines, header[0], _checked(header[1], line)))
    return iter(())


def _checked(names: list[str], line: Line) -> list[str]:
    if "hasfactualityrating" in names:
        raise FormatError(f"line {line.number}: {OWN_OUTPUT}")
    if twice := sorted(name for name in _KEYS - {"arguments"} if names.count(name) > 1):
        raise FormatError(f"line {line.number}: the header has the column `{twice[0]}` twice")
    return names


def _records(lines: Iterator[Line], separator: str, names: list[str]) -> Iterator[Sentence]:
    rows = Rows(lines)
    for line in rows:
        if line.fault:
            yield refusal(line, line.fault)
            continue
        if line.text.count(separator) + 1 < len(names) and is_comment(line.text):
            continue
        if (header := _header(line.text)) and (header[1] == names or "object" in header[1]):  # files joined end to end
            separator, names = header[0], _checked(header[1], line)
            continue
        try:
            cells = rows.cells(line, separator, len(names))
            if any(map(str.strip, cells)):
                yield _record(names, cells, separator)
        except BadRecord as error:
            yield refusal(line, error)


def _record(names: list[str], cells: list[str], separator: str) -> Sentence:
    check_width(names, cells, separator)
    row = dict(zip(names, map(str.strip, cells), strict=False))
    sentence, id_, doc = row.get("sentence", ""), row.get("id") or None, row.get("doc") or None
    if not sentence and not row.keys() <= _KEYS:
        others = {name: _value(row, name) for name in row if name not in _KEYS}
        sentence = sentence_among(others, [(row.get("subject"), row.get("object"))]) or ""
    if not row.get("relation"):
        if row.get("subject") or row.get("object") or not sentence:
            raise BadRecord("the row has no relation")
        return Sentence(sentence, (), id_, doc)
    triple = SourceTriple(
        row.get("subject", ""),
        row["relation"],
        row.get("object", ""),
        tuple(text for name, cell in zip(names, cells, strict=False) if name == "arguments" for text in _texts(cell)),
        confidence_from(row["confidence"]) if "confidence" in row else None,
        _offset(_value(row, "event")),
        _flag(row, "negated"),
        _flag(row, "possible"),
        _value(row, "context"),
        _value(row, "attribution"),
        _value(row, "condition"),
        _value(row, "lost"),
    )
    return Sentence(sentence, (triple,), id_, doc)


def _value(row: dict[str, str], name: str) -> str | None:
    return None if name not in row or is_missing(row[name]) else row[name]


def _flag(row: dict[str, str], name: str) -> bool | None:
    if (text := _value(row, name)) is None:
        return None
    if text.lower() not in _YES and text.lower() not in _NO:
        raise BadRecord(f"`{name}` is {text[:20]!r}, not true or false")
    return text.lower() in _YES


def _offset(text: str | None) -> int | None:
    if text is None:
        return None
    if not (digits := text.removesuffix(".0")).isdecimal() or len(digits) > 9:
        raise BadRecord("`event` must be the offset of the verb in the sentence")
    return int(digits)


def _texts(cell: str) -> list[str]:
    """A list as JSON or pandas writes it, or one text."""
    cell = cell.strip()
    if cell.startswith("[") and cell.endswith("]"):
        for spelled in (cell, cell.replace("'", '"')):
            try:
                return msgspec.json.decode(spelled, type=list[str])
            except msgspec.DecodeError:
                continue
    return [] if is_missing(cell) else [cell]
