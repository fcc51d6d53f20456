"""Results to a file or a stream, one at a time."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from xopen import xopen

from modalie.files.outputs import whole_file
from modalie.records import Result
from modalie.writers.formats import COMPRESSIONS, format_for, writer_for


def write(
    results: Iterable[Result],
    out: str | os.PathLike[str] | BinaryIO,
    format: str | None = None,
    *,
    base_iri: str | None = None,
    scratch: Path | None = None,
) -> None:
    """Left out, the format follows the file's ending; for a stream it is `jsonl`. `.gz` and `.zst` compress.

    A file appears only when whole. A second writer of the same file at the same time is refused.
    """
    if not isinstance(out, str | os.PathLike):
        writer_for(format_for(None, format), base_iri)(results, out)
        return
    path = Path(out)
    if (format := format_for(path, format)) == "neo4j":
        from modalie.writers.neo4j import write_neo4j

        write_neo4j(results, path, scratch)
        return
    writer = writer_for(format, base_iri)
    with packed_by_ending(path, scratch) as file:
        writer(results, file)


@contextmanager
def packed_by_ending(path: Path, scratch: Path | None = None) -> Iterator[BinaryIO]:
    with whole_file(path, scratch) as file:
        if compression := COMPRESSIONS.get(path.suffix.lower()):
            with xopen(file, "wb", format=compression, threads=0) as compressing:
                yield compressing
        else:
            yield file
