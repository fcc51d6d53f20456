"""The same jobs through each interface, on 1, 100 and many sentences."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from modalie.lab.benchmarking import commands
from modalie.lab.benchmarking.bench import TASKS, Bench, Job, Row, Task, Timing
from modalie.lab.benchmarking.texts import MIXED

Way = Callable[[Job, Task], Timing]
FEW = (1, 100)


def library(bench: Bench) -> Iterator[Row]:
    for kind, task in product(bench.texts, TASKS):
        yield row_for(bench, "library", bench.library, kind, task)


def command(bench: Bench) -> Iterator[Row]:
    for task in TASKS:
        way = Command(bench, bench.options)
        yield row_for(bench, "command", way, MIXED, task, starts_up=True) | {"peak MB": way.megabytes or None}


class Command:
    """From a file to a file."""

    def __init__(self, bench: Bench, options: list[object], ending: str = "jsonl", rounds: int | None = None) -> None:
        self._bench, self._options, self._rounds = bench, options, rounds
        self._output = bench.folder / f"output.{ending}"
        self.megabytes = 0

    def __call__(self, job: Job, task: Task) -> Timing:
        return self._bench.time(partial(self._run, task, job.file(task), "-o", self._output), self._rounds)

    def _run(self, *arguments: object) -> None:
        self.megabytes = max(self.megabytes, commands.run(self._bench.log, *arguments, *self._options))


def row_for(bench: Bench, name: str, way: Way, kind: str, task: Task, *, starts_up: bool = False) -> Row:
    """Where each run `starts_up`, the time of one sentence is taken off the time of many."""
    job = bench.job(kind)
    bench.library(job, task)  # just before, as a machine's speed drifts
    few = {size: way(bench.job(kind, size), task).seconds for size in FEW if size < job.size}
    rate = net_rate(job.size, way(job, task).seconds, few.get(1, 0) if starts_up else 0)
    row: Row = {"interface": name, "task": task, "text": kind}
    row |= {f"ms for {size}": 1000 * time for size, time in few.items()}
    return row | {"sentences": job.size} | compared(bench, job, task, rate)


def net_rate(sentences: int, seconds: float, start_up: float) -> float | None:
    """None where the difference would be noise."""
    return sentences / (seconds - start_up) if seconds > 1.2 * start_up else None


def compared(bench: Bench, job: Job, task: Task, rate: float | None) -> Row:
    if rate is None:
        return {}
    in_library = job.size / bench.library(job, task).seconds
    shares = {"% of library": 100 * rate / in_library, "% of encoder": 100 * rate / bench.encoder(job.kind)}
    return {"a second": rate, **shares, **bench.against_baseline(job.kind, rate)}
