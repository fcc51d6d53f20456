"""A request's way from bytes to checked records. Each step books its memory before it takes it."""

import asyncio
import math
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from google.protobuf.message import DecodeError

from modalie.errors import ModalieError
from modalie.limits import size_of
from modalie.pipeline import Pipeline
from modalie.records import Result, Sentence
from modalie.service.fields import count_fields
from modalie.service.memory import Share
from modalie.service.messages import records_of
from modalie.service.replies import layout_for
from modalie.service.status import invalid
from modalie.writers.layout import Layout
from modalie_client.v1 import modality_pb2 as pb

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
    trusted: Callable[[Result], Result]
    share: Share


class RequestReader:
    def __init__(self, pipeline: Pipeline, limits: pb.Limits) -> None:
        self._last_step, self._limits = pipeline.last_step, limits
        self._parsers = ThreadPoolExecutor(_DOCUMENTS_AT_ONCE)

    async def parse(self, data: bytes, share: Share) -> Request:
        share.take(_COPIES_OF_A_REQUEST * len(data))
        limits = self._limits
        count = partial(count_fields, data, pb.ProcessRequest.DESCRIPTOR, limits.fields_per_request)
        fields = count() if len(data) <= _QUICK_BYTES else await asyncio.to_thread(count)
        if fields > limits.fields_per_request:
            raise invalid(f"the request has more than the limit of {limits.fields_per_request:,} fields")
        share.take(_BYTES_A_FIELD * fields)
        try:
            message = pb.ProcessRequest.FromString(data)
        except DecodeError as error:
            raise invalid("the request is no ProcessRequest, or has a string that is not UTF-8") from error
        if len(message.items) > limits.items_per_request:
            raise invalid(f"the request has {len(message.items):,} items; the limit is {limits.items_per_request:,}")
        if math.isnan(message.min_confidence):
            raise invalid("min_confidence is not a number")
        try:
            trusted = self._last_step(message.min_trust)
        except ModalieError as error:
            raise invalid(str(error)) from error
        return Request(message, len(data), layout_for(message), trusted, share)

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
