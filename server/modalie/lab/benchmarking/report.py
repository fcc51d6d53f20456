"""The parts of the benchmark, run in order, and their tables."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from modalie.lab.benchmarking import features, gpu_path, interfaces, judging, machine, scaling, service
from modalie.lab.benchmarking.bench import Bench, Row, Settings
from modalie.lab.benchmarking.papers import baselines
from modalie.lab.benchmarking.texts import MIXED, evenly, texts_from

PARTS: dict[str, Callable[[Bench], Iterable[Row]]] = {
    "start-up": scaling.start_up,
    "library": interfaces.library,
    "command": interfaces.command,
    "grpc": service.grpc,
    "features": features.features,
    "stages": scaling.stages,
    "cores": scaling.cores,
    "gpu-path": gpu_path.replayed,
}
JUDGE, DOCUMENTS = "judge", "documents"  # the parts that take no sentences
_COMPARED = ("library", "command", "grpc")  # with the papers' models
_OTHER_KINDS_SAMPLE = 4  # times smaller than that of the mixed text
_NLI_SAMPLE = 8  # times smaller too: the model is large, and reads a whole passage for each edge


def measure(
    dumps: Sequence[Path],
    text: Path | None,
    edges: Path | None,
    documents: list[Path],
    settings: Settings,
    parts: Collection[str],
    sample: int,
) -> Iterator[tuple[str, list[Row]]]:
    """Each part's rows, as soon as it is done. `sample` 0 leaves the other models out."""
    texts = texts_from(dumps, text, with_kinds="library" in parts) if dumps or text else {}
    to_judge = judging.edges_in(edges, settings.size) if edges and JUDGE in parts else []
    with TemporaryDirectory(prefix="modalie-benchmark-") as folder:
        bench = Bench(settings, texts, Path(folder))
        pipeline = bench.pipeline
        running = {"device": pipeline.device, "threads": pipeline.threads, "model": pipeline.model_version}
        yield "machine", [machine.description() | running]
        if any(part in parts for part in _COMPARED):
            yield "texts", list(_texts(bench, sample))
        pipeline.warm_up()
        for name, part in PARTS.items():
            if name in parts:
                yield name, list(part(bench))
        if DOCUMENTS in parts:
            yield DOCUMENTS, list(features.documents(bench, documents))
        if to_judge:
            yield JUDGE, list(judging.judge(bench, to_judge, -(-sample // _NLI_SAMPLE)))
        pipeline.close()


def _texts(bench: Bench, sample: int) -> Iterator[Row]:
    """The rates that the product is compared with, in sentences a second."""
    sizes = {kind: sample if kind == MIXED else -(-sample // _OTHER_KINDS_SAMPLE) for kind in bench.texts}
    samples = {kind: evenly(bench.job(kind).sentences, size) for kind, size in sizes.items()}
    if sample:
        bench.baselines = baselines(samples, bench.pipeline.threads, bench.pipeline.device)
    for kind, records in bench.texts.items():
        papers, int8 = bench.baselines.get(kind, (None, None))
        yield {
            "text": kind,
            "sentences": len(records),
            "words each": sum(len(record.sentence.split()) for record in records) / len(records),
            "papers' models": papers,
            "int8 pair": int8,
            "bare encoder": bench.encoder(kind),
        }


def rounded(row: Row) -> Row:
    """To three figures, or to a whole number."""
    return {
        name: (round(value) if value >= 100 else float(f"{value:.3g}")) if isinstance(value, float) else value
        for name, value in row.items()
    }


def markdown(rows: Sequence[Row]) -> str:
    columns = list(dict.fromkeys(name for row in rows for name, value in row.items() if value is not None))
    lines = [columns, ["---"] * len(columns), *([_cell(row.get(name)) for name in columns] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
