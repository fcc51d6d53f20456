"""For reading in a terminal: each edge, with its evidence below it."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from modalie.records import TRIPLE
from modalie.writers.table import bracketed, text_lines
from modalie.writers.verdicts.lines import Line, as_text

_COLUMNS = "{:<12} {:<24} {:<24} {}"
_NOTES = {"norm": "", "attribution": "says: ", "condition": "condition: "}


def write(lines: Iterable[Line], out: BinaryIO) -> None:
    for number, line in enumerate(lines):
        header = [] if number else [_COLUMNS.format("VERDICT", "SUBJECT", "RELATION", "OBJECT")]
        out.write(text_lines([*header, *_shown(line)]))


def _shown(line: Line) -> Iterator[str]:
    triple = (as_text(line[name]) or "" for name in TRIPLE)
    notes = bracketed(label + line[name] for name, label in _NOTES.items() if line[name])
    yield _COLUMNS.format(line["verdict"] or "refused", *triple) + notes
    if below := line["error"] or line["evidence"]:
        yield f"{'':<12} {below}"
