"""The service's three calls."""

import asyncio
import io
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from functools import partial
from importlib.metadata import version
from itertools import islice
from typing import Any

import grpc

from modalie import limits
from modalie.pipeline import Pipeline
from modalie.records import Result
from modalie.service.messages import message_from, records_from
from modalie.writers import write
from modalie_client.v1 import modality_pb2 as pb

ITEMS_A_REQUEST = 10_000
SENTENCES_A_REQUEST = 100_000
BYTES_A_REQUEST = 32 << 20
_RDF_FORMATS = {pb.RDF_FORMAT_TURTLE: "ttl", pb.RDF_FORMAT_N_TRIPLES: "nt"}

Context = grpc.aio.ServicerContext[Any, Any]


class ModalityService:
    """The work runs on `workers`, so that the event loop stays free to answer."""

    def __init__(self, pipeline: Pipeline, workers: Executor) -> None:
        self._pipeline = pipeline
        self._workers = workers

    async def Process(self, request: pb.ProcessRequest, context: Context) -> pb.ProcessResponse:
        if len(request.items) > ITEMS_A_REQUEST:
            cause = f"the request has {len(request.items):,} items; the limit is {ITEMS_A_REQUEST:,}"
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, cause)
        if request.rdf_format and request.rdf_format not in _RDF_FORMATS:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"unknown rdf_format {request.rdf_format}")
        loop, size = asyncio.get_running_loop(), self._pipeline.batch_size
        found = (record for item in request.items for record in records_from(item))
        records = await asyncio.to_thread(list, islice(found, SENTENCES_A_REQUEST + 1))
        if len(records) > SENTENCES_A_REQUEST:
            cause = f"the request's texts have more sentences than the limit of {SENTENCES_A_REQUEST:,}"
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, cause)
        work = partial(self._pipeline.process, min_confidence=request.min_confidence)
        batches = (records[at : at + size] for at in range(0, len(records), size))
        done = await asyncio.gather(*(loop.run_in_executor(self._workers, work, batch) for batch in batches))
        results = [result for batch in done for result in batch]
        return await asyncio.to_thread(_response, results, request.rdf_format)

    async def ProcessStream(
        self, requests: AsyncIterator[pb.ProcessRequest], context: Context
    ) -> AsyncIterator[pb.ProcessResponse]:
        async for request in requests:
            yield await self.Process(request, context)

    async def GetInfo(self, request: pb.GetInfoRequest, context: Context) -> pb.GetInfoResponse:
        return pb.GetInfoResponse(
            version=version("modalie"),
            model_version=self._pipeline.model_version,
            device=self._pipeline.device,
            limits=pb.Limits(
                items_per_request=ITEMS_A_REQUEST,
                sentences_per_request=SENTENCES_A_REQUEST,
                bytes_per_request=BYTES_A_REQUEST,
                characters_per_sentence=limits.SENTENCE_CHARACTERS,
                triples_per_sentence=limits.TRIPLES_A_SENTENCE,
                characters_per_record=limits.RECORD_CHARACTERS,
            ),
        )


def _response(results: list[Result], rdf_format: pb.RdfFormat) -> pb.ProcessResponse:
    if not rdf_format:
        return pb.ProcessResponse(records=map(message_from, results))
    rdf = io.BytesIO()
    write(results, rdf, _RDF_FORMATS[rdf_format])
    return pb.ProcessResponse(rdf=rdf.getvalue().decode())
