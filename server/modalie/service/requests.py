"""A request's way from bytes to checked records. Each step books its memory before it takes it."""

import asyncio
import math
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from google.protobuf.message import DecodeError

from modalie.errors import ModalieError
from modalie.limits import size_of
from modalie.pipeline import Pipeline
from modalie.records import Passage, Result, Sentence
from modalie.service.fields import count_fields
from modalie.service.memory import Share
from modalie.service.messages import passage_of, records_of
from modalie.service.replies import layout_for
from modalie.service.status import invalid
from modalie.writers.layout import Layout
from modalie_client.v1 import modality_pb2 as pb

T = TypeVar("T")
Message = TypeVar("Message", pb.ProcessRequest, pb.JudgeRequest)
_QUICK_ITEMS, _QUICK_BYTES = 128, 1 << 16  # read on the loop, so that they never wait for a thread behind long texts
_DOCUMENTS_AT_ONCE = 2  # each has a process, with its own cap on memory
_COPIES_OF_A_REQUEST = 3  # as it came, parsed, and as the strings that are cut into records
_BYTES_A_FIELD = 150  # of a parsed message, beside its text
_BYTES_A_RECORD = 400  # beside its text; the same for each of its triples


@dataclass
class Request:
    message: pb.ProcessRequest
    size: int
    layout: Layout
    finished: Callable[[Result], Result]
    share: Share


class RequestReader:
    def __init__(self, pipeline: Pipeline, limits: pb.Limits) -> None:
        self._last_step, self._limits = pipeline.last_step, limits
        self._parsers = ThreadPoolExecutor(_DOCUMENTS_AT_ONCE)

    async def parse(self, data: bytes, share: Share) -> Request:
        message = await self._message(pb.ProcessRequest, data, share)
        self._check_count(len(message.items), "items")
        if math.isnan(message.min_confidence):
            raise invalid("min_confidence is not a number")
        try:
            finished = self._last_step(message.min_trust)
        except ModalieError as error:
            raise invalid(str(error)) from error
        return Request(message, len(data), layout_for(message), finished, share)

    async def records(self, request: Request) -> list[Sentence]:
        def book(record: Sentence) -> None:
            text = sum(sys.getsizeof(one) for one in (record.sentence, record.id, record.error) if one)
            request.share.take(_BYTES_A_RECORD * (1 + len(record.triples)) + text + sum(map(size_of, record.triples)))

        items = request.message.items
        read = partial(records_of, items, self._limits.sentences_per_request, book)
        parsers = self._parsers if any(item.HasField("document") for item in items) else None
        if not parsers and len(items) <= _QUICK_ITEMS and request.size <= _QUICK_BYTES:
            return read()
        return await asyncio.get_running_loop().run_in_executor(parsers, read)

    async def passages(self, data: bytes, share: Share) -> list[Passage]:
        messages = (await self._message(pb.JudgeRequest, data, share)).passages
        self._check_count(len(messages), "passages")

        def booked(message: pb.Passage) -> Passage:
            share.take(_BYTES_A_RECORD * (1 + len(message.triples)) + sys.getsizeof(message.text))
            return passage_of(message)

        return await _off_the_loop_if_large(lambda: [*map(booked, messages)], len(data))

    async def _message(self, kind: type[Message], data: bytes, share: Share) -> Message:
        share.take(_COPIES_OF_A_REQUEST * len(data))
        most = self._limits.fields_per_request
        fields = await _off_the_loop_if_large(partial(count_fields, data, kind.DESCRIPTOR, most), len(data))
        if fields > most:
            raise invalid(f"the request has more than the limit of {most:,} fields")
        share.take(_BYTES_A_FIELD * fields)
        try:
            return kind.FromString(data)
        except DecodeError as error:
            raise invalid(f"the request is no {kind.__name__}, or has a string that is not UTF-8") from error

    def _check_count(self, count: int, what: str) -> None:
        if count > self._limits.items_per_request:
            raise invalid(f"the request has {count:,} {what}; the limit is {self._limits.items_per_request:,}")


async def _off_the_loop_if_large(step: Callable[[], T], size: int) -> T:
    return step() if size <= _QUICK_BYTES else await asyncio.to_thread(step)
