"""Both clients cut any iterable into requests, keep a few in flight, and yield the records lazily and in order."""

from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any, Self

import grpc

from modalie_client.messages import Convertible, Extractable, requests_of, text_items, triples_item
from modalie_client.v1 import modality_pb2 as pb
from modalie_client.v1.modality_pb2_grpc import ModalityServiceStub

DEFAULT_ADDRESS = "127.0.0.1:50051"
_TIMEOUT = 300.0  # seconds for one request
_IN_FLIGHT = 8
_OPTIONS = [("grpc.max_receive_message_length", -1)]  # replies are several times the size of requests


def _calls(start: Any, requests: Iterable[pb.ProcessRequest], timeout: float) -> Iterator[Any]:
    """Each call once enough later ones have been started. Those not handed out are cancelled."""
    calls: deque[Any] = deque()
    try:
        for request in requests:
            calls.append(start(request, timeout=timeout))
            if len(calls) == _IN_FLIGHT:
                yield calls.popleft()
        while calls:
            yield calls.popleft()
    finally:
        for call in calls:
            call.cancel()


class Client:
    """Failures of the call itself are raised as `grpc.RpcError`."""

    def __init__(self, address: str = DEFAULT_ADDRESS, *, timeout: float = _TIMEOUT) -> None:
        self._channel = grpc.insecure_channel(address, _OPTIONS)
        self._timeout = timeout
        self.stub = ModalityServiceStub(self._channel)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._channel.close()

    def info(self) -> pb.GetInfoResponse:
        info: pb.GetInfoResponse = self.stub.GetInfo(pb.GetInfoRequest(), timeout=self._timeout)
        return info

    def convert(self, records: Iterable[Convertible]) -> Iterator[pb.Record]:
        """Records are dicts as in the `jsonl` input, `Triples` messages, or what `modalie.read` yields."""
        return self._process(requests_of(map(triples_item, records)))

    def extract(
        self, texts: Iterable[Extractable] | str, *, lines: bool = False, min_confidence: float = 0.0
    ) -> Iterator[pb.Record]:
        """Texts are strings, `{"text": …, "doc": …}`, or what `modalie.read_text` yields."""
        return self._process(requests_of(text_items(texts, lines), min_confidence))

    def _process(self, requests: Iterable[pb.ProcessRequest]) -> Iterator[pb.Record]:
        for call in _calls(self.stub.Process.future, requests, self._timeout):
            yield from call.result().records


class AsyncClient:
    """`Client` for asyncio: `async for record in client.convert(records)`."""

    def __init__(self, address: str = DEFAULT_ADDRESS, *, timeout: float = _TIMEOUT) -> None:
        self._channel = grpc.aio.insecure_channel(address, _OPTIONS)
        self._timeout = timeout
        self.stub = ModalityServiceStub(self._channel)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._channel.close(None)

    async def info(self) -> pb.GetInfoResponse:
        info: pb.GetInfoResponse = await self.stub.GetInfo(pb.GetInfoRequest(), timeout=self._timeout)
        return info

    def convert(self, records: Iterable[Convertible]) -> AsyncIterator[pb.Record]:
        return self._process(requests_of(map(triples_item, records)))

    def extract(
        self, texts: Iterable[Extractable] | str, *, lines: bool = False, min_confidence: float = 0.0
    ) -> AsyncIterator[pb.Record]:
        return self._process(requests_of(text_items(texts, lines), min_confidence))

    async def _process(self, requests: Iterable[pb.ProcessRequest]) -> AsyncIterator[pb.Record]:
        for call in _calls(self.stub.Process, requests, self._timeout):
            for record in (await call).records:
                yield record
