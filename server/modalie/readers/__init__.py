"""Other systems' files as a stream of `Sentence` records."""

import os
from collections.abc import Iterator
from typing import BinaryIO, TextIO
import io

from modalie.readers.formats import read_lines
from modalie.readers.lines import numbered_lines
from modalie.records import Sentence


def read(source: str | os.PathLike[str] | BinaryIO | TextIO, format: str | None = None) -> Iterator[Sentence]:
    """The records of a file or an open stream, lazily. Left out, the format is recognised from the first of them.

    A record that cannot be read is yielded with its line number and the cause in `error`.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield from read(file, format)
    elif isinstance(source.read(0), str):
        yield from read_lines(numbered_lines(source), str(getattr(source, "name", "the input")), format)  # type: ignore[arg-type]
    else:
        text = io.TextIOWrapper(source, encoding="utf-8-sig", errors="surrogateescape")  # type: ignore[type-var]
        try:
            yield from read(text, format)
        finally:
            if not text.closed:
                text.detach()  # the stream is its owner's to close
