"""The output formats, by name."""

from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from pathlib import Path
from typing import BinaryIO, Literal

from modalie.errors import FormatError
from modalie.records import Result
from modalie.writers.iris import prefixes_for
from modalie.writers.layout import Layout

Writer = Callable[[Iterable[Result], BinaryIO], None]

RDF_FORMATS = ("ttl", "nt", "nq", "jsonld")
FORMATS = ("jsonl", "json", *RDF_FORMATS, "csv", "parquet", "neo4j", "html", "table")
COMPRESSIONS: dict[str, Literal["gz", "zst"]] = {".gz": "gz", ".zst": "zst"}
_ENDINGS = {"ndjson": "jsonl", "txt": "table", "htm": "html"}


def writer_for(format: str, base_iri: str | None = None) -> Writer:
    """A function of the results and a binary stream, which need not be seekable."""
    format, prefixes = format_for(None, format), prefixes_for(base_iri)
    if format == "neo4j":
        raise FormatError("neo4j is a folder of files, not a stream: name a folder to write to")
    if format == "parquet":
        from modalie.writers.parquet import write_parquet

        return write_parquet
    if format == "html":
        from modalie.writers.html import write_html

        return write_html
    if format in RDF_FORMATS:
        from modalie.writers.rdf import rdf_layout

        return rdf_layout(format, prefixes).write
    module = import_module(f"modalie.writers.{'json' if format == 'jsonl' else format}")
    layout: Layout = getattr(module, format.upper())
    return layout.write


def format_for(path: Path | None, format: str | None, formats: Sequence[str] = FORMATS) -> str:
    ending = ending_of(path) if path else "jsonl"
    chosen = format or _ENDINGS.get(ending, ending)
    if chosen not in formats:
        cause = f"unknown format {format!r}" if format else f"the ending of {path} names no format"
        raise FormatError(f"{cause}: choose {', '.join(formats)}")
    return chosen


def ending_of(path: Path) -> str:
    """As in "nt" for graph.NT.gz."""
    name = Path(path.stem) if path.suffix.lower() in COMPRESSIONS else path
    return name.suffix.lower().removeprefix(".")
