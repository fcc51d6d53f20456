"""Both clients cut any iterable into requests, keep a few in flight, and yield the records lazily and in order.

Each request is a call of its own. So it has its own deadline, may go to any replica, and is sent again whole if it
breaks: a record is handed out only from a finished call, and so is never lost or doubled.
"""

import asyncio
import os
import time
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Callable, Iterable, Iterator
from contextlib import aclosing
from functools import partial
from typing import Any, Generic, Self, TypeVar

import grpc

from modalie_client.connection import OPTIONS, File, access_to
from modalie_client.messages import Convertible, Extractable, records_in, requests_of, text_item, triples_item
from modalie_client.passages import Edges, Judgeable, judge_requests, verdicts_in
from modalie_client.retries import Backoff
from modalie_client.v1 import modality_pb2 as pb
from modalie_client.v1.modality_pb2_grpc import ModalityServiceStub

DEFAULT_ADDRESS = "127.0.0.1:50051"
T = TypeVar("T")
Out = TypeVar("Out")
Channel = TypeVar("Channel", grpc.Channel, grpc.aio.Channel)
Start = Callable[[], Any]  # starts one call


class _Connected(Generic[Channel]):
    _api: Any

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        *,
        timeout: float = 300.0,
        retry_for: float = 120.0,
        token: str | None = None,
        tls: bool | None = None,
        ca: File | None = None,
        cert: File | None = None,
        key: File | None = None,
        items_per_request: int = 64,
        in_flight: int = 8,
    ) -> None:
        """`timeout` is the deadline of each try, and `retry_for` how long one request is tried again, in seconds.

        `ca` is the authority of the server's certificate; `cert` and `key` are the client's own. All are PEM files.
        """
        if min(items_per_request, in_flight) < 1:
            raise ValueError("items_per_request and in_flight must be at least 1")
        credentials, self.metadata = access_to(address, token, tls, ca, cert, key)
        self._channel: Channel = (
            self._api.secure_channel(address, credentials, OPTIONS)
            if credentials
            else self._api.insecure_channel(address, OPTIONS)
        )
        self.stub = ModalityServiceStub(self._channel)
        self._timeout, self._retry_for = timeout, retry_for
        self._items_per_request, self._in_flight = items_per_request, in_flight
        self._reached = False

    def _starter(self, method: Any, request: Any) -> Start:
        return partial(method, request, timeout=self._timeout, metadata=self.metadata)

    def _backoff(self) -> Backoff:
        return Backoff(self._retry_for, lambda: self._reached)


class Client(_Connected[grpc.Channel]):
    """A call that fails for good raises `grpc.RpcError`, after all the records before it. Threads may share one."""

    _api = grpc

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._channel.close()

    def info(self) -> pb.GetInfoResponse:
        start = self._starter(self.stub.GetInfo.future, pb.GetInfoRequest())
        info: pb.GetInfoResponse = self._reply(start, start())
        return info

    def convert(self, records: Iterable[Convertible], *, min_trust: float = 0.0) -> Iterator[pb.Record]:
        """Records are dicts as in the `jsonl` input, `Triples` messages, or what `modalie.read` yields."""
        return self._process(map(triples_item, records), 0.0, min_trust)

    def extract(
        self,
        texts: Iterable[Extractable] | str | bytes | os.PathLike[str],
        *,
        lines: bool = False,
        min_confidence: float = 0.0,
        min_trust: float = 0.0,
    ) -> Iterator[pb.Record]:
        """Texts are strings, `{"text": …, "doc": …}`, or what `modalie.read_text` yields.

        A document, which the server reads, is a `Path`, its bytes, or `{"content": bytes, "name": …, "kind": …}`.
        """
        several = [texts] if isinstance(texts, str | bytes | os.PathLike) else texts
        return self._process((text_item(text, lines) for text in several), min_confidence, min_trust)

    def judge(self, text: str, triples: Edges, *, id: str | None = None, doc: str | None = None) -> list[pb.Verdict]:
        """How `text` stands to each triple: a dict of `subject`, `relation` and `object`, or those three."""
        (verdicts,) = self.judge_all([{"text": text, "triples": triples, "id": id, "doc": doc}])
        return verdicts

    def judge_all(self, passages: Iterable[Judgeable]) -> Iterator[list[pb.Verdict]]:
        """The verdicts of each passage: a dict of `text` and `triples`, a `Passage` message or a `modalie.Passage`."""
        return self._answers(self.stub.Judge, judge_requests(passages, self._items_per_request), verdicts_in)

    def _process(self, items: Iterable[pb.Item], min_confidence: float, min_trust: float) -> Iterator[pb.Record]:
        requests = requests_of(items, self._items_per_request, min_confidence, min_trust)
        return self._answers(self.stub.Process, requests, partial(records_in, min_trust=min_trust))

    def _answers(self, method: Any, requests: Iterable[Any], unpack: Callable[[Any], Iterable[Out]]) -> Iterator[Out]:
        calls: deque[tuple[Start, Any]] = deque()
        try:
            for request in requests:
                start = self._starter(method.future, request)
                calls.append((start, start()))
                while len(calls) == self._in_flight or (calls and calls[0][1].done()):
                    yield from unpack(self._reply(*calls.popleft()))
            while calls:
                yield from unpack(self._reply(*calls.popleft()))
        finally:
            for _, call in calls:
                call.cancel()

    def _reply(self, start: Start, call: Any) -> Any:
        backoff = self._backoff()
        while True:
            try:
                reply = call.result()
            except grpc.RpcError as error:
                time.sleep(backoff.pause_after(error))
                call = start()
            else:
                self._reached = True
                return reply


class AsyncClient(_Connected[grpc.aio.Channel]):
    """`Client` for asyncio: `async for record in client.convert(records)`. It takes asynchronous iterables too."""

    _api = grpc.aio

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._channel.close(None)

    async def info(self) -> pb.GetInfoResponse:
        info: pb.GetInfoResponse = await self._reply(self._starter(self.stub.GetInfo, pb.GetInfoRequest()))
        return info

    def convert(
        self, records: Iterable[Convertible] | AsyncIterable[Convertible], *, min_trust: float = 0.0
    ) -> AsyncIterator[pb.Record]:
        return self._process(records, triples_item, 0.0, min_trust)

    def extract(
        self,
        texts: Iterable[Extractable] | AsyncIterable[Extractable] | str | bytes | os.PathLike[str],
        *,
        lines: bool = False,
        min_confidence: float = 0.0,
        min_trust: float = 0.0,
    ) -> AsyncIterator[pb.Record]:
        several = [texts] if isinstance(texts, str | bytes | os.PathLike) else texts
        return self._process(several, partial(text_item, lines=lines), min_confidence, min_trust)

    async def judge(
        self, text: str, triples: Edges, *, id: str | None = None, doc: str | None = None
    ) -> list[pb.Verdict]:
        (verdicts,) = [one async for one in self.judge_all([{"text": text, "triples": triples, "id": id, "doc": doc}])]
        return verdicts

    def judge_all(self, passages: Iterable[Judgeable] | AsyncIterable[Judgeable]) -> AsyncIterator[list[pb.Verdict]]:
        requests = partial(judge_requests, most=self._items_per_request)
        return self._answers(self.stub.Judge, passages, requests, verdicts_in)

    def _process(
        self,
        values: Iterable[T] | AsyncIterable[T],
        item_of: Callable[[T], pb.Item],
        min_confidence: float,
        min_trust: float,
    ) -> AsyncIterator[pb.Record]:
        def requests(group: Iterable[T]) -> Iterator[pb.ProcessRequest]:
            return requests_of(map(item_of, group), self._items_per_request, min_confidence, min_trust)

        return self._answers(self.stub.Process, values, requests, partial(records_in, min_trust=min_trust))

    async def _answers(
        self,
        method: Any,
        values: Iterable[T] | AsyncIterable[T],
        requests: Callable[[Iterable[T]], Iterable[Any]],
        unpack: Callable[[Any], Iterable[Out]],
    ) -> AsyncIterator[Out]:
        """Sending is a task of its own, so that records come out while a live source is silent."""
        calls: asyncio.Queue[asyncio.Task[Any] | None] = asyncio.Queue()
        room = asyncio.Semaphore(self._in_flight)

        async def send() -> None:
            try:
                async with aclosing(_groups(values, self._items_per_request)) as groups:
                    async for group in groups:
                        for request in requests(group):
                            await room.acquire()
                            start = self._starter(method, request)
                            calls.put_nowait(asyncio.create_task(self._reply(start)))
            finally:
                calls.put_nowait(None)

        sender = asyncio.create_task(send())
        try:
            while call := await calls.get():
                records = unpack(await call)
                room.release()
                for record in records:
                    yield record
            await sender
        finally:
            sender.cancel()
            while not calls.empty():
                if call := calls.get_nowait():
                    call.cancel()

    async def _reply(self, start: Start) -> Any:
        backoff = self._backoff()
        while True:
            try:
                reply = await start()
            except grpc.RpcError as error:
                await asyncio.sleep(backoff.pause_after(error))
            else:
                self._reached = True
                return reply


async def _groups(values: Iterable[T] | AsyncIterable[T], most: int) -> AsyncGenerator[Iterable[T]]:
    """Whatever an asynchronous source has ready, without waiting for a full request."""
    if not isinstance(values, AsyncIterable):
        yield values
        return
    ready: asyncio.Queue[T] = asyncio.Queue(most)

    async def read() -> None:
        async for value in values:
            await ready.put(value)

    reader = asyncio.create_task(read())
    try:
        while not (reader.done() and ready.empty()):
            first = asyncio.create_task(ready.get())
            try:
                await asyncio.wait([first, reader], return_when=asyncio.FIRST_COMPLETED)
            finally:
                first.cancel()
            if first.done():
                yield [first.result(), *(ready.get_nowait() for _ in range(min(ready.qsize(), most - 1)))]
        await reader
    finally:
        reader.cancel()
