from pathlib import Path
from typing import Annotated

import typer

from modalie.cli import options


def benchmark(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", exists=True, dir_okay=False, help="Triple files, as for `convert`."),
    ] = None,
    text: Annotated[
        Path | None,
        typer.Option(metavar="PATH", exists=True, help="A file of one sentence a line, or MiST's `full_papers`."),
    ] = None,
    edges: Annotated[
        Path | None,
        typer.Option(metavar="FILE", exists=True, dir_okay=False, help="Edges with their passages, as jsonl or CSV."),
    ] = None,
    documents: Annotated[
        Path | None, typer.Option(metavar="DIR", exists=True, file_okay=False, help="A folder of PDF or other files.")
    ] = None,
    part: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME,...",
            help="start-up, library, command, grpc, features, stages, cores, gpu-path, documents, judge. Default: all.",
        ),
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A rough run: small sizes.")] = False,
    size: Annotated[int | None, typer.Option(min=1, help="Sentences or edges in a large job. Default: 5,000.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Take the median of so many runs.")] = 1,
    baseline: Annotated[
        bool, typer.Option(help="Time the papers' or the NLI model too. Needs the extra `train`; downloads 1 to 3 GB.")
    ] = True,
    sample: Annotated[
        int | None, typer.Option(min=1, help="How many of the sentences the papers' models read. Default: 200.")
    ] = None,
    device: options.Device = "auto",
    threads: options.Threads = None,
    model: options.Model = None,
) -> None:
    """Time the product beside the papers' models. Prints JSON. Needs the extra `benchmark`."""
    import json
    import sys

    from modalie.lab.benchmarking.bench import Settings
    from modalie.lab.benchmarking.report import DOCUMENTS, JUDGE, PARTS, markdown, measure, rounded

    found = sorted(filter(Path.is_file, documents.iterdir())) if documents else []
    possible = [*PARTS] * bool(files or text) + [DOCUMENTS] * bool(found) + [JUDGE] * bool(edges)
    if not possible:
        raise typer.BadParameter("name triple files, --text, --documents or --edges")
    parts = [name.strip().lower() for names in part or () for name in names.split(",")] or possible
    if not set(parts) <= set(possible):
        choices = f"with these inputs, choose among {', '.join(possible)}"
        raise typer.BadParameter(choices, param_hint="--part")
    settings = Settings(model, device, threads, size or (250 if quick else 5_000), rounds)
    sample = (sample or (16 if quick else 200)) if baseline else 0
    report = {}
    for name, rows in measure(files or [], text, edges, found, settings, parts, sample):
        report[name] = [rounded(row) for row in rows]
        if rows:
            print(f"### {name}\n\n{markdown(report[name])}", file=sys.stderr, flush=True)
    print(json.dumps(report, indent=2))
