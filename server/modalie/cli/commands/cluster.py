from typing import Annotated, Literal

import typer

from modalie.cli import options


def cluster(
    inputs: Annotated[list[str], typer.Argument(metavar="INPUT...", help="Files, folders, or URIs such as s3://…")],
    output: Annotated[str, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder, or its URI.")],
    to: Annotated[Literal["jsonl", "nt", "parquet"], typer.Option(case_sensitive=False)] = "jsonl",
    base_iri: options.BaseIri = None,
    source: options.Source = None,
    encoding: options.Encoding = None,
    extract: Annotated[bool, typer.Option("--extract", help="The input, and --from, are as for `extract`.")] = False,
    lines: options.Lines = False,
    min_confidence: options.MinConfidence = 0.0,
    min_trust: options.MinTrust = 0.0,
    terms: options.Terms = None,
    address: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="A Ray cluster, or `auto`. Default: this machine alone.")
    ] = None,
    actors: Annotated[int | None, typer.Option(min=1, help="Default: one for each core.")] = None,
    device: Annotated[Literal["cpu", "cuda"], typer.Option(help="With cuda, the actors share the GPUs.")] = "cpu",
    model: options.Model = None,
    shard_records: Annotated[int, typer.Option(min=1, help="Records in each file of the output.")] = 10_000,
) -> None:
    """Convert or extract with Ray, into a folder of shards."""
    import logging
    from importlib.util import find_spec

    from modalie.cli.job import check_output, terms_in
    from modalie.errors import ModalieError
    from modalie.summary import SOME_REFUSED

    if not extract and (lines or min_confidence):
        raise typer.BadParameter("--lines and --min-confidence need it", param_hint="--extract")
    check_output(None, to, base_iri)
    if not (find_spec("ray") and find_spec("pyarrow")):
        raise ModalieError("this command needs Ray: install modalie with the extra `ray`")
    from modalie.cluster.job import run
    from modalie.cluster.places import Place
    from modalie.cluster.stages import Work

    format = options.document_kind(source, lines) if extract else options.input_format(source)
    folder = model and model.absolute()
    work = Work(
        Place.of(output), to, base_iri, format, extract, lines, min_confidence, folder, device, shard_records, min_trust
    )._replace(encoding=encoding)
    summary = run(inputs, work, address, actors, terms_in(terms))
    logging.getLogger(__name__).info("%s", summary.text(f"{device} with Ray"))
    if summary.counts["refused"]:
        raise typer.Exit(SOME_REFUSED)
