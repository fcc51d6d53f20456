"""Where the time goes, and how it changes with the cores."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median

from modalie.documents import sentences_of
from modalie.lab.benchmarking import commands
from modalie.lab.benchmarking.bench import TASKS, Bench, Row, bare_encoder
from modalie.lab.benchmarking.interfaces import Command
from modalie.lab.benchmarking.machine import on_cores
from modalie.lab.benchmarking.texts import MIXED
from modalie.loading import load
from modalie.pipeline import Pipeline
from modalie.records import Result, Sentence

_SHARE_OF_SIZE = 0.2  # for each core
_ROUNDS = 3


def start_up(bench: Bench) -> Iterator[Row]:
    """From the command's start to its end."""
    rounds = bench.settings.rounds + 2
    helping = bench.time(partial(commands.run, bench.log, "--help"), rounds)
    yield {"command": "--help", "seconds": helping.seconds}
    for task in TASKS:
        timing = Command(bench, bench.options, rounds=rounds)(bench.job(MIXED, 1), task)
        yield {"command": f"{task}, one sentence", "seconds": timing.seconds}


def stages(bench: Bench) -> Iterator[Row]:
    """Microseconds a sentence, on one thread."""
    job = bench.job(MIXED, _for_one_core(bench))

    def split() -> list[Sentence]:
        return [record for text in job.paragraphs for record in sentences_of(text)]

    for task, records in zip(TASKS, (split(), job.records), strict=True):
        seconds = Counter({"split": bench.time(split).seconds if task == "extract" else 0})
        for batch in _batches(bench.pipeline, records):
            seconds.update(bench.pipeline.process(batch).seconds)
        seconds["all"] = seconds.total()
        yield {"task": task} | {f"{stage} µs": 1e6 * time / job.size or None for stage, time in seconds.items()}


def cores(bench: Bench) -> Iterator[Row]:
    """The counts take turns, so that a drift in the machine's speed falls on all alike."""
    counts = core_counts(bench)
    job = bench.job(MIXED, _for_one_core(bench))
    pipelines = {count: load(bench.settings.model, device=bench.pipeline.device, threads=count) for count in counts}
    rates: dict[tuple[int, str], list[float]] = {}
    for _ in range(_ROUNDS):
        for count, pipeline in pipelines.items():
            works: dict[str, Callable[[], object]] = {
                "extract": partial(_extract, pipeline, job.paragraphs * count),
                "encoder": bare_encoder(pipeline, job.sentences * count),
            }
            with on_cores(count):
                pipeline.warm_up()
                for name, work in works.items():
                    rates.setdefault((count, name), []).append(job.size * count / bench.time(work, 1).seconds)
    for count, pipeline in pipelines.items():
        pipeline.close()
        row: Row = {"cores": count}
        for name in ("extract", "encoder"):
            rate = median(rates[count, name])
            row |= {f"{name}, a second": rate, f"{name}, × one core": rate / median(rates[1, name])}
        yield row


def core_counts(bench: Bench) -> list[int]:
    most = bench.pipeline.threads
    return sorted({most, *(2**power for power in range(most.bit_length()))})


def _for_one_core(bench: Bench) -> int:
    return max(round(_SHARE_OF_SIZE * bench.settings.size), 1)


def _batches(pipeline: Pipeline, records: Sequence[Sentence]) -> Iterator[Sequence[Sentence]]:
    return (records[at : at + pipeline.batch_size] for at in range(0, len(records), pipeline.batch_size))


def _extract(pipeline: Pipeline, texts: list[str]) -> list[Result]:
    return list(pipeline.extract(texts))
