"""What the parts of the benchmark share: the pipeline, the jobs, the clock, and the rates to compare with."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Literal, NamedTuple

import msgspec

from modalie.lab.benchmarking.papers import Baseline
from modalie.lab.benchmarking.texts import as_dumped, evenly, paragraphs_of
from modalie.loading import load
from modalie.pipeline import Pipeline
from modalie.records import Result, Sentence

Task = Literal["extract", "convert"]
Row = dict[str, object]
TASKS: tuple[Task, ...] = ("extract", "convert")  # in this order, as the first finds the triples for the second
_BRIEF, _BRIEF_ROUNDS = 0.1, 9  # a run of less than these seconds is repeated
_ENCODER_SAMPLE = 2_000


@dataclass(frozen=True)
class Settings:
    model: Path | None
    device: str
    threads: int | None
    size: int
    rounds: int


class Timing(NamedTuple):
    seconds: float
    own_cpu: float  # of this process


class Job:
    """Some sentences: as running text for `extract`, and as records with triples for `convert`."""

    def __init__(self, kind: str, sample: list[Sentence], pipeline: Pipeline, folder: Path) -> None:
        self.kind, self.size = kind, len(sample)
        self.sentences = [record.sentence for record in sample]
        self.paragraphs = paragraphs_of(self.sentences)
        self._records = None if sample[0].extract else sample
        self._pipeline, self._stem = pipeline, folder / f"{kind}-{self.size}"

    @property
    def records(self) -> list[Sentence]:
        """A dump's own triples, or else those that `extract` finds."""
        return self._records or self.keep_triples(self._pipeline.extract(self.paragraphs))

    def keep_triples(self, extracted: Iterable[Result]) -> list[Sentence]:
        self._records = self._records or [as_dumped(result) for result in extracted]
        return self._records

    def file(self, task: Task) -> Path:
        path = self._stem.with_suffix(".txt" if task == "extract" else ".jsonl")
        if not path.exists() and task == "extract":
            path.write_text("\n\n".join(self.paragraphs) + "\n", encoding="utf-8")
        elif not path.exists():
            fields = ({"sentence": record.sentence, "triples": record.triples} for record in self.records)
            path.write_bytes(msgspec.json.Encoder().encode_lines(fields))
        return path


class Bench:
    def __init__(self, settings: Settings, texts: dict[str, list[Sentence]], folder: Path) -> None:
        self.settings, self.texts, self.folder = settings, texts, folder
        self.pipeline = load(settings.model, device=settings.device, threads=settings.threads)
        self.baselines: dict[str, Baseline] = {}
        self.log = folder / "command.log"
        self._jobs: dict[tuple[str, int], Job] = {}
        self._library: dict[tuple[Job, Task], Timing] = {}
        self._encoder: dict[str, float] = {}

    @property
    def options(self) -> list[object]:
        """For a command that is to run the same pipeline."""
        model = ["--model", self.settings.model] if self.settings.model else []
        return ["--device", self.pipeline.device, "--threads", self.pipeline.threads, *model]

    def job(self, kind: str, size: int | None = None) -> Job:
        """An even sample of that kind of text."""
        key = kind, min(size or self.settings.size, len(self.texts[kind]))
        if key not in self._jobs:
            self._jobs[key] = Job(kind, evenly(self.texts[kind], key[1]), self.pipeline, self.folder)
        return self._jobs[key]

    def time(self, work: Callable[[], object], rounds: int | None = None) -> Timing:
        """The median."""
        timings: list[Timing] = []
        while len(timings) < (rounds or self.settings.rounds) or (
            len(timings) < _BRIEF_ROUNDS and sum(timing.seconds for timing in timings) < _BRIEF
        ):
            start, cpu = time.perf_counter(), time.process_time()
            work()
            timings.append(Timing(time.perf_counter() - start, time.process_time() - cpu))
        return Timing(*map(median, zip(*timings, strict=True)))

    def library(self, job: Job, task: Task) -> Timing:
        """From texts or records in memory to results in memory."""
        if (job, task) not in self._library:
            found: list[list[Result]] = []
            if task == "extract":
                self._library[job, task] = self.time(lambda: found.append(list(self.pipeline.extract(job.paragraphs))))
                job.keep_triples(found[0])
            else:
                records = job.records
                self._library[job, task] = self.time(lambda: found.append(list(self.pipeline.convert(records))))
        return self._library[job, task]

    def encoder(self, kind: str) -> float:
        """The ceiling for that kind of text."""
        if kind not in self._encoder:
            sentences = evenly(self.job(kind).sentences, _ENCODER_SAMPLE)
            self._encoder[kind] = len(sentences) / self.time(bare_encoder(self.pipeline, sentences)).seconds
        return self._encoder[kind]

    def against_baseline(self, kind: str, rate: float) -> Row:
        papers, int8 = self.baselines.get(kind, (None, None))
        return {"× papers' models": papers and rate / papers, "× int8 pair": int8 and rate / int8}


def bare_encoder(pipeline: Pipeline, sentences: Sequence[str]) -> Callable[[], object]:
    """The model's graph alone, on word pieces that are ready, with one call for each of the pipeline's cores."""
    analyzer, size = pipeline.analyzer, pipeline.batch_size
    batches = [analyzer.encode(sentences[at : at + size]) for at in range(0, len(sentences), size)]

    def run() -> object:
        with ThreadPoolExecutor(pipeline.threads) as threads:
            return list(threads.map(lambda batch: sum(1 for _ in analyzer.session.stream(batch)), batches))

    return run
