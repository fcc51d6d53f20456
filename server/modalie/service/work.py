"""The kinds of work that calls give the pipeline. Only records of equal work share a batch."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from msgspec.structs import replace

from modalie.judging.passages import checked, without_verdict
from modalie.pipeline import Pipeline
from modalie.records import Passage, Result, Sentence, Verdict
from modalie.service import metrics
from modalie.service.messages import refused

In = TypeVar("In", contravariant=True)
Out = TypeVar("Out")


class Work(Protocol[In, Out]):
    async def run(self, pipeline: Pipeline, records: Sequence[In]) -> list[Out]:
        """One outcome for each record."""

    def pieces(self, record: In) -> int:
        """Its cost in word pieces. It is estimated from the length, since tokenising is the workers' job."""

    def refusal(self, record: In, cause: str) -> Out: ...

    def lines(self, outcome: Out) -> Sequence[Result | Verdict]:
        """What the log and the metrics count as records."""


@dataclass(frozen=True)
class Processing:
    min_confidence: float = 0.0

    async def run(self, pipeline: Pipeline, records: Sequence[Sentence]) -> list[Result]:
        batch = await asyncio.wrap_future(pipeline.submit(records, self.min_confidence))
        for stage, seconds in batch.seconds.items():
            metrics.stage(stage).observe(seconds)
        return batch

    def pieces(self, record: Sentence) -> int:
        """A triple costs about what four pieces do."""
        size = len(record.sentence) or sum(len(t.subject) + len(t.relation) + len(t.object) for t in record.triples)
        return 4 + size // 4 + 4 * len(record.triples)

    def refusal(self, record: Sentence, cause: str) -> Result:
        return refused(record, cause)

    def lines(self, outcome: Result) -> Sequence[Result]:
        return [outcome]


@dataclass(frozen=True)
class Judging:
    async def run(self, pipeline: Pipeline, records: Sequence[Passage]) -> list[list[Verdict]]:
        with metrics.stage("judge").time():
            return await asyncio.wrap_future(pipeline.submit_passages(records))

    def pieces(self, record: Passage) -> int:
        return 4 + len(record.text) // 4 + 16 * len(record.triples)

    def refusal(self, record: Passage, cause: str) -> list[Verdict]:
        passage = checked(replace(record, error=cause))
        return [without_verdict(passage, edge) for edge in passage.triples]

    def lines(self, outcome: list[Verdict]) -> Sequence[Verdict]:
        return outcome
