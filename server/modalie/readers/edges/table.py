"""CSV or TSV with a header. A row is an edge with its passage, or a passage with a list of edges in one cell."""

import ast
import csv
from collections.abc import Iterator
from typing import Any

import msgspec

from modalie.errors import FormatError
from modalie.files.lines import BadRecord, Line, is_comment
from modalie.limits import EDGE_RECORD_CHARACTERS
from modalie.readers.edges.given import GivenEdge, edges_in, refused
from modalie.readers.edges.keys import folded, keys_among
from modalie.readers.fields import is_missing
from modalie.readers.rows import Rows, check_width, possible_headers

_LONGEST_HEADER = 20_000


def header_in(line: Line) -> tuple[str, list[str]] | None:
    """Its separator, and its names."""
    if len(line.text) > _LONGEST_HEADER:
        return None
    for separator, names in possible_headers(line.text):
        keys = keys_among(names)
        if keys.has_edge or (keys.text and keys.triples):
            return separator, names
    return None


def read(header: Line, lines: Iterator[Line]) -> Iterator[GivenEdge]:
    csv.field_size_limit(max(csv.field_size_limit(), EDGE_RECORD_CHARACTERS))  # the default is below a passage
    separator, names = _checked(header)
    rows = Rows(lines, most_lines=EDGE_RECORD_CHARACTERS, longest=EDGE_RECORD_CHARACTERS)
    for line in rows:
        place = f"line {line.number}"
        try:
            if line.fault:
                raise BadRecord(line.fault)
            if line.text.count(separator) + 1 < len(names) and is_comment(line.text):
                continue
            if header_in(line):  # files joined end to end
                separator, names = _checked(line)
            elif any(map(str.strip, cells := rows.cells(line, separator, len(names)))):
                check_width(names, cells, separator)
                yield from edges_in(_record(names, cells), place)
        except BadRecord as error:
            yield refused(error, place)


def _checked(header: Line) -> tuple[str, list[str]]:
    found = header_in(header)
    assert found is not None
    seen = set()
    for name in filter(None, map(folded, found[1])):
        if name in seen:
            raise FormatError(f"line {header.number}: the header has the column `{name}` twice")
        seen.add(name)
    return found


def _record(names: list[str], cells: list[str]) -> dict[str, Any]:
    """The passage keeps its spaces, which the evidence's offsets count. A column with no name is an index."""
    keys = keys_among(names)
    cells = cells + [""] * (len(names) - len(cells))
    record: dict[str, Any] = {
        name or f"column_{number}": cell if name == keys.text else cell.strip()
        for number, (name, cell) in enumerate(zip(names, cells, strict=False), 1)
        if name or cell.strip()
    }
    if keys.triples and not keys.has_edge:
        record[keys.triples] = _listed(record[keys.triples])
    return record


def _listed(cell: str) -> object:
    """As JSON or pandas writes a list."""
    if is_missing(cell):
        return []
    try:
        return msgspec.json.decode(cell)
    except (ValueError, RecursionError):
        pass
    try:  # encoding it turns tuples and sets into lists
        return msgspec.json.decode(msgspec.json.encode(ast.literal_eval(cell)))
    except (ValueError, TypeError, SyntaxError, OverflowError, RecursionError, MemoryError) as error:
        raise BadRecord("its list of edges is neither JSON nor a Python value") from error
