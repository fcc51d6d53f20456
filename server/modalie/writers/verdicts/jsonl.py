from collections.abc import Iterable
from typing import BinaryIO

from modalie.writers.verdicts.lines import Line, as_json


def write(lines: Iterable[Line], out: BinaryIO) -> None:
    for line in lines:
        out.write(as_json(line) + b"\n")
