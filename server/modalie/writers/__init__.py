"""Results to a file or a stream, one at a time."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from pyoxigraph import RdfFormat

from modalie.errors import FormatError
from modalie.records import Result
from modalie.writers.json import write_json, write_jsonl
from modalie.writers.rdf import write_rdf
from modalie.writers.table import write_table

WRITERS: dict[str, Callable[[Iterable[Result], BinaryIO], None]] = {
    "jsonl": write_jsonl,
    "json": write_json,
    "ttl": partial(write_rdf, format=RdfFormat.TURTLE),
    "nt": partial(write_rdf, format=RdfFormat.N_TRIPLES),
    "table": write_table,
}
_ENDINGS = {"ndjson": "jsonl", "txt": "table"}


def write(results: Iterable[Result], out: str | os.PathLike[str] | BinaryIO, format: str | None = None) -> None:
    """Left out, the format follows the file's ending; for a stream it is `jsonl`. A file appears only when whole."""
    if not isinstance(out, str | os.PathLike):
        WRITERS[format_for(None, format)](results, out)
        return
    writer = WRITERS[format_for(Path(out), format)]
    with _whole_file(Path(out)) as file:
        writer(results, file)


def format_for(path: Path | None, format: str | None) -> str:
    ending = path.suffix.lower().removeprefix(".") if path else "jsonl"
    chosen = format or _ENDINGS.get(ending, ending)
    if chosen not in WRITERS:
        cause = f"unknown format {format!r}" if format else f"the ending of {path} names no format"
        raise FormatError(f"{cause}: choose {', '.join(WRITERS)}")
    return chosen


@contextmanager
def _whole_file(path: Path) -> Iterator[BinaryIO]:
    if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        with path.open("wb") as file:
            yield file
        return
    target = path.resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"the folder of {path} does not exist")
    partial_file = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.partial")
    try:
        with partial_file.open("xb") as file:
            if target.exists():
                shutil.copymode(target, partial_file)
            yield file
        partial_file.replace(target)
    finally:
        partial_file.unlink(missing_ok=True)
