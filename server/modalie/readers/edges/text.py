"""A text file of edges: JSON in any layout, or a table."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO

from modalie.errors import FormatError
from modalie.files.lines import Line, is_blank, is_comment, numbered_lines
from modalie.files.streams import opened
from modalie.limits import EDGE_RECORD_CHARACTERS
from modalie.readers.edges import table
from modalie.readers.edges.given import GivenEdge, edges_in, refused
from modalie.readers.edges.keys import EXPECTED
from modalie.readers.json_values import json_texts, looks_like_json, values_in
from modalie.readers.unreadable import why_no_text

_LINES_OF_A_TITLE = 50


def read(file: BinaryIO, name: str, format: str | None, encoding: str | None) -> Iterator[GivenEdge]:
    with opened(file, encoding) as stream:
        try:
            yield from _edges(numbered_lines(stream, EDGE_RECORD_CHARACTERS), format)
        except FormatError as error:
            raise FormatError(f"{name}: {error}") from None


def _edges(lines: Iterator[Line], format: str | None) -> Iterator[GivenEdge]:
    """Whatever stands above a header is a title. Above JSON it may be a damaged record."""
    above: list[Line] = []
    for line in islice((line for line in lines if not is_blank(line)), _LINES_OF_A_TITLE):
        found = "jsonl" if looks_like_json(line.text) else "csv" if table.header_in(line) else None
        if found and format not in (None, found):
            raise FormatError(f"this looks like {found}, not {format}")
        if found:
            return table.read(line, lines) if found == "csv" else _of_json(chain(above, [line], lines))
        above.append(line)
    if not above:
        return iter(())
    raise FormatError(why_no_text(above[0]) or f"it is neither JSON objects nor a table whose header has {EXPECTED}")


def _of_json(lines: Iterator[Line]) -> Iterator[GivenEdge]:
    for line in json_texts((line for line in lines if not is_comment(line.text)), longest=EDGE_RECORD_CHARACTERS):
        place = f"line {line.number}"
        try:
            records = values_in(line)
        except ValueError as error:
            yield refused(error, place)
            continue
        for record in records:
            try:
                yield from edges_in(record, place)
            except ValueError as error:
                yield refused(error, place)
