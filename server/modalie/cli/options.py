"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILE|-]...",
        exists=True,
        allow_dash=True,
        help="Files or folders, also .gz or .zst. Default: standard input.",
    ),
]
Device = Annotated[
    Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes CUDA where it is faster; cuda never falls back.")
]
Threads = Annotated[int | None, typer.Option(min=1, help="Cores to use. Default: all, up to 8.")]
Model = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A folder from `modalie export`. Default: the shipped model.")
]
Data = Annotated[Path | None, typer.Option(metavar="DIR", exists=True, file_okay=False, help="The folder of corpora.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="OUT", help="Default: standard output.")]
To = Annotated[
    str | None,
    typer.Option(
        metavar="FORMAT",
        help="jsonl, json, ttl, nt, nq, jsonld, csv, parquet, neo4j (OUT is a folder), html or table. "
        "Default: by OUT's ending; table for a terminal, jsonl for a pipe.",
    ),
]
BaseIri = Annotated[
    str | None, typer.Option(metavar="IRI", help="In RDF, the start of your data's IRIs. Default: urn:modalie:")
]
Server = Annotated[str | None, typer.Option(metavar="HOST:PORT", help="Send the work to a running `modalie serve`.")]
Source = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="FORMAT",
        help="openie6, rnnoie, openie5, stanford, minie, clausie, reverb, ollie, jsonl or csv. "
        "Default: recognised from the first records.",
    ),
]


def _known_encoding(name: str | None) -> str | None:
    from modalie.errors import FormatError
    from modalie.files.encodings import codec_named

    try:
        return None if name is None else codec_named(name)
    except FormatError as error:
        raise typer.BadParameter(str(error)) from error


Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", callback=_known_encoding, help="Such as cp1250. Default: UTF-8, UTF-16 or Windows-1252."
    ),
]
Lines = Annotated[bool, typer.Option("--lines", help="Each line is one sentence.")]
MinConfidence = Annotated[float, typer.Option(min=0, max=1, help="Leave out extractions that are less sure.")]
MinTrust = Annotated[float, typer.Option(min=0, max=1, help="Assert no triple whose trust is lower.")]
Terms = Annotated[
    Path | None,
    typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Link concepts to your terms: SKOS, OBO or CSV."),
]
Rejects = Annotated[
    Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Keep refused records here, with their causes.")
]
Resume = Annotated[bool, typer.Option("--resume", help="Go on where an unfinished run to OUT stopped.")]


def input_format(source: str | None) -> str | None:
    from modalie.readers.formats import FORMATS

    if source is not None and source.lower() not in FORMATS:
        raise typer.BadParameter(f"choose {', '.join(FORMATS)}", param_hint="--from")
    return source and source.lower()


def document_kind(kind: str | None, lines: bool) -> str | None:
    from modalie.documents.kinds import KINDS

    if kind is not None and kind.lower() not in (["text"] if lines else KINDS):
        raise typer.BadParameter("--lines is for text" if lines else f"choose {', '.join(KINDS)}", param_hint="--from")
    return kind and kind.lower()
