"""The one way through: records in, results out. The command, the library and the service all use it."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Any

from modalie.analysis import Analysis
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import shipped_model
from modalie.limits import within_limits
from modalie.readers.jsonl import sentence_from
from modalie.records import Result, Sentence, SourceTriple
from modalie.rewrite.locate import Locator, Placement
from modalie.rewrite.triple import rewrite

_BATCH_SIZES = {"cpu": 32, "cuda": 512}
_MOST_THREADS = 8  # the rules hold the interpreter lock, so more threads only wait


class Pipeline:
    def __init__(self, analyzer: Analyzer, threads: int | None = None) -> None:
        if threads is not None and threads < 1:
            raise ValueError("threads must be at least 1")
        self.analyzer = analyzer
        self.threads = threads or min(_usable_cores(), _MOST_THREADS)

    @property
    def device(self) -> str:
        """`cpu` or `cuda`: where the model really runs."""
        return self.analyzer.session.device

    @property
    def batch_size(self) -> int:
        """How many records one thread takes at a time."""
        return _BATCH_SIZES[self.device]

    @property
    def model_version(self) -> str:
        return self.analyzer.manifest.version

    def convert(self, records: Iterable[Sentence | Mapping[str, Any]]) -> Iterator[Result]:
        """One result for each record, lazily and in order. A record is a `Sentence`, or a dict as in `jsonl` input."""
        sentences = (record if isinstance(record, Sentence) else sentence_from(record) for record in records)
        pending: deque[Future[list[Result]]] = deque()
        with ThreadPoolExecutor(self.threads) as pool:
            try:
                while chunk := list(islice(sentences, self.batch_size)):
                    pending.append(pool.submit(self.process, chunk))
                    if len(pending) > 2 * self.threads:
                        yield from pending.popleft().result()
                while pending:
                    yield from pending.popleft().result()
            finally:
                pool.shutdown(cancel_futures=True)

    def process(self, records: Sequence[Sentence]) -> list[Result]:
        """One batch, on the caller's thread."""
        records = [within_limits(record) for record in records]
        usable = [record for record in records if record.error is None]
        analyses = self.analyzer.analyze([record.sentence for record in usable])
        placements = [_place(record, analysis) for record, analysis in zip(usable, analyses, strict=True)]
        unplaced = [
            _own_words(triple)
            for record, found in zip(usable, placements, strict=True)
            for triple, placed in zip(record.triples, found, strict=True)
            if not placed
        ]
        own_analyses = iter(self.analyzer.analyze(unplaced))
        results = (_result(*job, own_analyses) for job in zip(usable, analyses, placements, strict=True))
        return [
            next(results) if record.error is None else Result(record.id, record.doc, record.sentence, error=record.error)
            for record in records
        ]


def load(model: str | os.PathLike[str] | None = None, *, device: str = "auto", threads: int | None = None) -> Pipeline:
    """The pipeline on the shipped model, or on the one in the folder `model`. Nothing is downloaded."""
    return Pipeline(Analyzer(Path(model) if model is not None else shipped_model(), device), threads)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _place(record: Sentence, analysis: Analysis) -> list[list[Placement]]:
    locator = Locator(analysis)
    return [locator.place(triple) for triple in record.triples]


def _own_words(triple: SourceTriple) -> str:
    fields = (triple.context, triple.subject, triple.relation, triple.object, *triple.arguments)
    return " ".join(field for field in fields if field)


def _result(
    record: Sentence, analysis: Analysis, placements: list[list[Placement]], own_analyses: Iterator[Analysis]
) -> Result:
    triples, warnings = [], []
    if len(analysis.parts) > 1:
        warnings.append(f"the sentence is too long for one pass, and was read in {len(analysis.parts)} parts")
    for number, (source, placed) in enumerate(zip(record.triples, placements, strict=True), 1):
        found = placed or Locator(next(own_analyses)).place(source, own_words=True)
        triple, doubts = rewrite(source, found, record.doc, record.sentence, own_words=not placed)
        triples.append(triple)
        warnings += [f"triple {number} is not asserted: {doubt}" for doubt in doubts]
    triggers = tuple(cue.trigger for cue in analysis.cues)
    return Result(record.id, record.doc, record.sentence, triggers, tuple(triples), tuple(warnings))
