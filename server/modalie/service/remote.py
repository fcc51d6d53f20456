"""A running service in the place of a local pipeline."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import grpc

from modalie.errors import ModalieError
from modalie.judging.passages import checked
from modalie.limits import within_limits
from modalie.records import Passage, Result, Sentence, Verdict
from modalie.service.messages import result_from, verdict_from
from modalie_client import Client


class RemotePipeline:
    def __init__(self, address: str) -> None:
        self._address = address
        try:
            self._client = Client(address)
        except ValueError as error:
            raise ModalieError(str(error)) from error
        with self._explained():
            info = self._client.info()
        self.device, self.model_version = f"{info.device} at {address}", info.model_version

    def convert(self, records: Iterable[Sentence], *, min_trust: float = 0.0) -> Iterator[Result]:
        with self._explained():
            yield from map(result_from, self._client.convert(map(within_limits, records), min_trust=min_trust))

    def extract(
        self, sentences: Iterable[Sentence], *, min_confidence: float, min_trust: float = 0.0
    ) -> Iterator[Result]:
        with self._explained():
            sent = map(within_limits, sentences)
            yield from map(result_from, self._client.extract(sent, min_confidence=min_confidence, min_trust=min_trust))

    def judge_all(self, passages: Iterable[Passage]) -> Iterator[list[Verdict]]:
        with self._explained():
            for verdicts in self._client.judge_all(map(checked, passages)):
                yield [*map(verdict_from, verdicts)]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except NotImplementedError as error:
            raise ModalieError(f"{self._address}: {error}") from error
        except grpc.RpcError as error:
            raise ModalieError(
                f"the server at {self._address} failed: {error.code().name}: {error.details()}"
            ) from error
