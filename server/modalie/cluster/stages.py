"""What runs on the nodes: a task cuts each file into shards, and actors convert and write them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import pyarrow

from modalie.cluster.places import Place
from modalie.documents import read_text
from modalie.files.folders import among_several
from modalie.files.lines import numbered_lines
from modalie.files.streams import opened
from modalie.readers.formats import read_lines
from modalie.records import Result, Sentence
from modalie.summary import REFUSALS_SHOWN, Summary
from modalie.writers.formats import writer_for

_SHARD_BYTES = 32 << 20  # of input records


class Work(NamedTuple):
    output: Place
    to: str = "jsonl"
    base_iri: str | None = None
    source: str | None = None
    extract: bool = False
    lines: bool = False
    min_confidence: float = 0.0
    model: Path | None = None
    device: str = "cpu"
    shard_records: int = 10_000
    min_trust: float = 0.0
    encoding: str | None = None


class Report(msgspec.Struct):
    """Of one shard."""

    counts: dict[str, int]
    refusals: list[str]


def cut(batch: pyarrow.Table, files: list[Place], work: Work) -> Iterator[pyarrow.Table]:
    """The file's own reader cuts it, so any format and any compression is cut between records, the same each time."""
    for file in batch["id"].to_pylist():
        records = _records(files[file], work)
        if len(files) > 1:
            records = among_several(files[file].name, records)
        for number, shard in enumerate(_shards(records, work.shard_records)):
            yield pyarrow.table({"name": [f"part-{file:05}-{number:06}.{work.to}"], "records": [shard]})


def _records(file: Place, work: Work) -> Iterator[Sentence]:
    with file.opened() as packed:
        if work.extract:
            yield from read_text(packed, lines=work.lines, kind=work.source, name=file.name, encoding=work.encoding)
            return
        with opened(packed, work.encoding) as text:
            yield from read_lines(numbered_lines(text), file.name, work.source)


def _shards(records: Iterator[Sentence], size: int) -> Iterator[bytes]:
    shard, count = bytearray(), 0
    for record in records:
        shard += msgspec.json.encode(record) + b"\n"
        count += 1
        if count == size or len(shard) > _SHARD_BYTES:
            yield bytes(shard)
            shard, count = bytearray(), 0
    if count:
        yield bytes(shard)


class Converter:
    """It loads the model once. A shard's name and bytes depend on its records alone, so a retry does no harm."""

    def __init__(self, work: Work, terms: Sequence[Any] = ()) -> None:
        """`terms` may hold one reference into Ray's object store."""
        import ray

        from modalie.loading import load

        self._work = work
        self._pipeline = load(work.model, device=work.device, threads=1, terms=ray.get(terms[0]) if terms else None)
        self._write = writer_for(work.to, work.base_iri)

    def __call__(self, batch: pyarrow.Table) -> Any:
        reports = [self._shard(row["name"], row["records"]) for row in batch.to_pylist()]
        return pyarrow.table({"report": [msgspec.json.encode(report) for report in reports]})

    def _shard(self, name: str, encoded: bytes) -> Report:
        records = msgspec.json.Decoder(Sentence).decode_lines(encoded)
        summary, size = Summary(), self._pipeline.batch_size
        finished = self._pipeline.last_step(self._work.min_trust)
        refusals: list[str] = []

        def results() -> Iterator[Result]:
            for start in range(0, len(records), size):
                batch = records[start : start + size]
                done = map(finished, self._pipeline.process(batch, self._work.min_confidence))
                for record, result in zip(batch, done, strict=True):
                    summary.add(result, record.empty_frames)
                    if result.error is not None and len(refusals) < REFUSALS_SHOWN:
                        refusals.append(f"in {name}: {result.error}")
                    yield result

        with self._work.output.created(name) as file:
            self._write(results(), file)
        return Report(summary.counts, refusals)
