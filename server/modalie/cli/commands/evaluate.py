from pathlib import Path
from typing import Annotated

import typer

from modalie.cli import options


def evaluate(
    data: options.Data = None,
    cases: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", exists=True, help="Score the rewrite on this file of labelled triples too."),
    ] = None,
    labels: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", exists=True, help="Score the model on this file of labels too, and by genre."),
    ] = None,
    edges: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", exists=True, help="Score `judge` on this file of labelled edges too."),
    ] = None,
    record: Annotated[
        bool, typer.Option("--record", help="Write the scores into --model's manifest and card.")
    ] = False,
    device: options.Device = "auto",
    threads: options.Threads = None,
    model: options.Model = None,
) -> None:
    """Score a model through the product's own pipeline. Prints JSON, in percent."""
    import json

    from msgspec.structs import replace

    from modalie.inference.manifest import read_manifest
    from modalie.lab.evaluation.suite import evaluate_all
    from modalie.lab.training.card import write_description
    from modalie.loading import load

    if not (data or cases or labels or edges):
        raise typer.BadParameter("give --data, --labels, --cases or --edges")
    if record and model is None:
        raise typer.BadParameter("name the folder with --model", param_hint="--record")
    scores = evaluate_all(load(model, device=device, threads=threads), data, cases or (), labels or (), edges or ())
    if record and model is not None:
        write_description(model, replace(read_manifest(model), scores=scores))
    print(json.dumps(scores, indent=2))
