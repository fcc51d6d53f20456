"""All of the GPU path but the GPU: the model's outputs are stored, and then replayed at no cost."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any

from modalie.documents import sentences_of
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import GRAPHS, shipped_model
from modalie.inference.session import Graph, Session
from modalie.lab.benchmarking.bench import Bench, Row, Timing
from modalie.lab.benchmarking.machine import on_cores
from modalie.lab.benchmarking.scaling import core_counts
from modalie.lab.benchmarking.texts import MIXED
from modalie.loading import with_workers
from modalie.records import Sentence

_BATCHES_STORED = 4  # each takes about 40 MB
_BATCHES_A_CORE = 8
_ROUNDS = 3


def replaying(graph: Graph) -> Graph:
    """It runs only on inputs that it has not seen."""
    stored: dict[bytes, list[Any]] = {}

    def run(inputs: dict[str, Any]) -> list[Any]:
        key = b"".join(array.tobytes() for array in inputs.values())
        return stored.get(key) or stored.setdefault(key, graph.run(inputs))

    return graph._replace(run=run)


def replayed(bench: Bench) -> Iterator[Row]:
    """`extract` on more and more cores. The process that would hold the GPU is the limit on very many."""
    folder = bench.settings.model or shipped_model()
    analyzer = Analyzer(folder, Session(replaying(Graph.load(folder / GRAPHS["cuda"], "cpu")), "cuda"))
    pipelines = {count: with_workers(analyzer, folder, count) for count in core_counts(bench)}
    size = pipelines[1].batch_size
    job = bench.job(MIXED, min(_BATCHES_STORED * size, bench.settings.size))
    sentences = sum(1 for _ in _whole_batches(job.paragraphs, size, 1))
    repeats = _BATCHES_A_CORE // _BATCHES_STORED
    timings: dict[int, list[Timing]] = {count: [] for count in pipelines}
    for _ in range(_ROUNDS + 1):  # the first stores the outputs
        for count, pipeline in pipelines.items():
            results = pipeline.extract(_whole_batches(job.paragraphs, size, repeats * count))
            with on_cores(count):
                pipeline.warm_up()
                timings[count].append(bench.time(partial(deque, results, maxlen=0), 1))
    rates = {}
    for count, pipeline in pipelines.items():
        pipeline.close()
        seconds, own_cpu = (
            median(one) / (sentences * repeats * count) for one in zip(*timings[count][1:], strict=True)
        )
        rates[count] = 1 / seconds
        yield {"cores": count, "a second": rates[count], "× one core": rates[count] / rates[1], "own µs": 1e6 * own_cpu}


def _whole_batches(paragraphs: list[str], size: int, repeats: int) -> Iterator[Sentence]:
    """Cut anew each time, but into the same batches, whose outputs are stored."""
    for _ in range(repeats):
        batch: list[Sentence] = []
        for number, record in enumerate((one for text in paragraphs for one in sentences_of(text)), 1):
            batch.append(record)
            if number % size == 0:
                yield from batch
                batch.clear()
        if number < size:
            yield from batch
