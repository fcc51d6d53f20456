"""The output of `judge`: a flat line for each edge, with the fields of a `Verdict` and then the input's own columns."""

from collections.abc import Iterable
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from modalie.writers import packed_by_ending
from modalie.writers.verdicts.lines import Line

FORMATS = ("jsonl", "csv", "parquet", "table")


def write_verdicts(lines: Iterable[Line], out: Path | BinaryIO, format: str) -> None:
    write = import_module(f"{__name__}.{format}").write
    with packed_by_ending(out) if isinstance(out, Path) else nullcontext(out) as file:
        write(lines, file)
