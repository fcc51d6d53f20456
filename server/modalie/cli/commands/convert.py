from modalie.cli import options


def convert(
    files: options.Files = None,
    source: options.Source = None,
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
    """Rewrite another Open IE system's triples as modality-aware triples."""
    from modalie.cli.job import Job, open_pipeline
    from modalie.readers import read

    format = options.input_format(source)
    job = Job(files, output, to, base_iri, rejects, resume, terms=terms)
    pipeline = open_pipeline(server, model, device, threads, job.size)
    job.run(
        lambda file, _: read(file, format, encoding=encoding),
        lambda records: pipeline.convert(records, min_trust=min_trust),
        pipeline,
        {"command": "convert", "--from": format, "--encoding": encoding, "--min-trust": min_trust},
    )
