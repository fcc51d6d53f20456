from typing import Annotated

import typer

from modalie.cli import options

Source = Annotated[
    str | None,
    typer.Option("--from", metavar="FORMAT", help="jsonl, csv or graphrag. Default: recognised from the content."),
]
To = Annotated[
    str | None,
    typer.Option(
        metavar="FORMAT",
        help="jsonl, csv, parquet or table. Default: by OUT's ending; table for a terminal, jsonl for a pipe.",
    ),
]


def judge(
    files: options.Files = None,
    source: Source = None,
    encoding: options.Encoding = None,
    output: options.Output = None,
    to: To = None,
    server: options.Server = None,
    device: options.Device = "auto",
    threads: options.Threads = None,
    model: options.Model = None,
) -> None:
    """Check the edges that a language model extracted against their passages."""
    from modalie.cli import edge_files
    from modalie.cli.job import check_output, open_pipeline
    from modalie.cli.outlet import Outlet
    from modalie.judging.given import Judged, judge_given
    from modalie.summary import VerdictSummary
    from modalie.writers.verdicts import FORMATS, write_verdicts

    if source is not None and source.lower() not in edge_files.FORMATS:
        raise typer.BadParameter(f"choose {', '.join(edge_files.FORMATS)}", param_hint="--from")
    given, summary = edge_files.EdgeFiles(files, source and source.lower(), encoding), VerdictSummary()
    outlet = Outlet(given.inputs, output, to, FORMATS, summary)
    check_output(outlet.path, outlet.format, None)
    pipeline = open_pipeline(server, model, device, threads, given.inputs.size)

    def counted(judged: Judged) -> dict[str, object]:
        summary.add(judged.verdict)
        if judged.verdict.error:
            outlet.show_refusal(judged.verdict.error)
        return judged.line()

    outlet.write(map(counted, judge_given(given.edges(), pipeline.judge_all)), write_verdicts)
    outlet.conclude(pipeline.device)
