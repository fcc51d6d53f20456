from typing import Annotated

import typer

from modalie.cli import options

Kind = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="KIND",
        help="text, pdf, docx, html, markdown, jats or pubmed. Default: by each file's content or ending.",
    ),
]


def extract(
    files: options.Files = None,
    kind: Kind = None,
    lines: options.Lines = False,
    min_confidence: options.MinConfidence = 0.0,
    encoding: options.Encoding = None,
    min_trust: options.MinTrust = 0.0,
    terms: options.Terms = None,
    output: options.Output = None,
    to: options.To = None,
    base_iri: options.BaseIri = None,
    rejects: options.Rejects = None,
    resume: options.Resume = False,
    server: options.Server = None,
    device: options.Device = "auto",
    threads: options.Threads = None,
    model: options.Model = None,
) -> None:
    """Cut modality-aware triples from English documents or text."""
    from modalie.cli.job import Job, open_pipeline
    from modalie.documents import read_text

    kind = options.document_kind(kind, lines)
    job = Job(files, output, to, base_iri, rejects, resume, content="text", terms=terms)
    pipeline = open_pipeline(server, model, device, threads, job.size)
    job.run(
        lambda file, name: read_text(file, lines=lines, name=name, kind=kind, encoding=encoding),
        lambda sentences: pipeline.extract(sentences, min_confidence=min_confidence, min_trust=min_trust),
        pipeline,
        {
            "command": "extract",
            "--from": kind,
            "--lines": lines,
            "--min-confidence": min_confidence,
            "--min-trust": min_trust,
            "--encoding": encoding,
        },
    )
