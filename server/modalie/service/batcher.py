"""Batches made of several calls' records.

A call is cut into chunks of at most one batch, and offers only a few at a time, so long calls take turns. Chunks wait
in lanes, which take turns too. Calls of less than one batch have their own lane, and so never wait behind long ones.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from modalie.service import metrics
from modalie.service.work import In, Out, Work
from modalie.service.worker import Worker

PIECES_A_SENTENCE = 48  # what `Processing.pieces` gives for a paper's typical sentence with two triples


class _Lane(NamedTuple):
    small: bool
    work: Work[Any, Any]


@dataclass(eq=False, slots=True)
class _Chunk:
    records: Sequence[Any]
    pieces: int
    since: float
    done: asyncio.Future[list[Any]]


class Batcher:
    def __init__(self, worker: Worker, workers: int, budget: int, wait: float) -> None:
        """`budget` is in word pieces. Unless a worker is idle, a batch that is not full waits `wait` seconds."""
        self._worker, self._workers, self._budget, self._wait = worker, workers, budget, wait
        self._lanes: dict[_Lane, dict[_Chunk, None]] = {}  # lanes, and the chunks in each, in the order of their turns
        self._running: set[asyncio.Task[None]] = set()
        self._timer: asyncio.TimerHandle | None = None

    async def results(self, records: Sequence[In], work: Work[In, Out]) -> AsyncGenerator[list[Out]]:
        """In order, a chunk at a time. Closing it drops the work that has not started."""
        offered: deque[_Chunk] = deque()
        lane, unstarted = _Lane(False, work), len(records)
        try:
            for part, pieces in self._cut(records, work):
                lane = _Lane(len(part) == len(records), work)
                offered.append(_Chunk(part, pieces, time.monotonic(), asyncio.get_running_loop().create_future()))
                self._lanes.setdefault(lane, {})[offered[-1]] = None
                unstarted -= len(part)
                self._dispatch()
                if len(offered) > 4 * self._workers:
                    yield await offered[0].done
                    offered.popleft()
            while offered:
                yield await offered[0].done
                offered.popleft()
        finally:
            for chunk in offered:
                chunk.done.cancel()
                if chunk in self._lanes.get(lane, ()):
                    self._remove(lane, chunk)
                    unstarted += len(chunk.records)
            metrics.DROPPED.inc(unstarted)

    def _cut(self, records: Sequence[In], work: Work[In, Out]) -> Iterator[tuple[Sequence[In], int]]:
        start = total = 0
        for at, pieces in enumerate(map(work.pieces, records)):
            if total and total + pieces > self._budget:
                yield records[start:at], total
                start, total = at, 0
            total += pieces
        if total:
            yield records[start:], total

    def _dispatch(self) -> None:
        """Each worker has one batch running and one waiting, so that it never waits for this loop."""
        while len(self._running) < 2 * self._workers and (turn := self._next_batch()):
            lane, chunks = turn
            for chunk in chunks:
                self._remove(lane, chunk)
            if lane in self._lanes:
                self._lanes[lane] = self._lanes.pop(lane)
            task = asyncio.create_task(self._run(chunks, lane.work))
            self._running.add(task)
            task.add_done_callback(self._finished)

    def _next_batch(self) -> tuple[_Lane, list[_Chunk]] | None:
        for lane, waiting in self._lanes.items():
            chunks: list[_Chunk] = []
            pieces = 0
            for chunk in waiting:
                if chunks and pieces + chunk.pieces > self._budget:
                    return lane, chunks
                chunks.append(chunk)
                pieces += chunk.pieces
            left = chunks[0].since + self._wait - time.monotonic()
            if left <= 0 or not lane.small or len(self._running) < self._workers:
                return lane, chunks
            self._timer = self._timer or asyncio.get_running_loop().call_later(left, self._waited)
        return None

    def _waited(self) -> None:
        self._timer = None
        self._dispatch()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.remove(task)
        self._dispatch()

    def _remove(self, lane: _Lane, chunk: _Chunk) -> None:
        del self._lanes[lane][chunk]
        if not self._lanes[lane]:
            del self._lanes[lane]

    async def _run(self, chunks: list[_Chunk], work: Work[Any, Any]) -> None:
        records = [record for chunk in chunks for record in chunk.records]
        metrics.BATCH_RECORDS.observe(len(records))
        metrics.stage("queue").observe(time.monotonic() - chunks[0].since)
        try:
            results = await self._worker.run(records, work)
        except Exception as error:
            for chunk in chunks:
                if not chunk.done.done():
                    chunk.done.set_exception(error)
            return
        lines = [line for result in results for line in work.lines(result)]
        metrics.RECORDS.inc(len(lines))
        metrics.REFUSED.inc(sum(line.error is not None for line in lines))
        end = 0
        for chunk in chunks:
            start, end = end, end + len(chunk.records)
            if not chunk.done.done():
                chunk.done.set_result(results[start:end])
