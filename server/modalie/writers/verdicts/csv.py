"""For spreadsheets. A list or an object is a cell of JSON."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from modalie.writers.cells import csv_lines, inert
from modalie.writers.verdicts.lines import Line, as_text, set_aside

_is_negative_number = re.compile(r"-\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?").fullmatch


def write(lines: Iterable[Line], out: BinaryIO) -> None:
    names: dict[str, None] = {}

    def noted(line: Line) -> Line:
        names.update(dict.fromkeys(line))
        return line

    with set_aside(map(noted, lines)) as again:
        out.write(csv_lines([map(inert, names)]))
        for line in again:
            out.write(csv_lines([[_cell(line.get(name)) for name in names]]))


def _cell(value: object) -> str | None:
    text = as_text(value)
    return text if text and _is_negative_number(text) else inert(text)
