"""The pipeline as the service sees it: a bad record fails alone, and a bad device turns health off."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle, islice

import grpc

from modalie.documents import sentences_of
from modalie.pipeline import Pipeline
from modalie.records import Sentence
from modalie.service import metrics
from modalie.service.status import CallError
from modalie.service.work import In, Out, Processing, Work

log = logging.getLogger(__name__)
_SAMPLE = "The coating may be able to absorb light. Operators must not open the valve while the old pump is running."
_PROBE = Sentence(_SAMPLE, extract=True)
_PROBE_EVERY = 2.0  # seconds, while the device fails
_BATCH_TIMEOUT = 120.0  # seconds


def warm_up(pipeline: Pipeline) -> None:
    """A full batch for every worker, so that no caller waits for a dictionary to load or for memory to grow."""
    pipeline.warm_up()
    batch = list(islice(cycle(sentences_of(_SAMPLE)), pipeline.batch_size))
    for future in [pipeline.submit(batch) for _ in range(pipeline.threads)]:
        future.result()


class Worker:
    def __init__(self, pipeline: Pipeline, report_health: Callable[[bool], Awaitable[None]]) -> None:
        self._pipeline = pipeline
        self._report_health = report_health
        self._recovery: asyncio.Task[None] | None = None

    async def run(self, records: Sequence[In], work: Work[In, Out]) -> list[Out]:
        if self._recovery is None:
            try:
                return await self._submit(records, work)
            except Exception:
                metrics.FAILED_BATCHES.inc()
                log.exception("a batch failed", extra={"fields": {"records": len(records)}})
            if await self._works():
                return await self._in_halves(records, work)
            self._recovery = self._recovery or asyncio.create_task(self._recover())
        raise CallError(grpc.StatusCode.UNAVAILABLE, f"the server's {self._pipeline.device} device is failing")

    async def _submit(self, records: Sequence[In], work: Work[In, Out]) -> list[Out]:
        return await asyncio.wait_for(work.run(self._pipeline, records), _BATCH_TIMEOUT)

    async def _in_halves(self, records: Sequence[In], work: Work[In, Out]) -> list[Out]:
        if len(records) == 1:
            return [work.refusal(records[0], "the server failed on this record")]
        half = len(records) // 2
        return [*await self.run(records[:half], work), *await self.run(records[half:], work)]

    async def _works(self) -> bool:
        try:
            await self._submit([_PROBE], Processing())
        except Exception as error:
            if self._recovery is None:
                log.error("the device fails: %r", error)  # safe to log: the probe holds no caller's text
            return False
        return True

    async def _recover(self) -> None:
        await self._report_health(False)
        while not await self._works():
            await asyncio.sleep(_PROBE_EVERY)
        log.info("the device works again")
        self._recovery = None
        await self._report_health(True)
