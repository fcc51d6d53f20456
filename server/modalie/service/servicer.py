"""The service's calls. They take and give bytes, so that a response can be joined from its records."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

import grpc

from modalie.errors import ModelError
from modalie.pipeline import Pipeline
from modalie.records import Passage, Result
from modalie.service import metrics
from modalie.service.admission import Queue
from modalie.service.batcher import Batcher
from modalie.service.calls import Call, Context, observed
from modalie.service.memory import Memory, Share
from modalie.service.replies import Reply, judged_passage, parts_of, size_of_verdicts
from modalie.service.requests import Request, RequestReader
from modalie.service.status import CallError, exhausted, invalid
from modalie.service.streams import Streams
from modalie.service.transfer import COPIES_OF_A_REPLY, CallIntake, hold_until_done, send, start_replying
from modalie.service.work import In, Judging, Out, Processing, Work
from modalie_client.v1 import modality_pb2 as pb

SERVICE_NAME = pb.DESCRIPTOR.services_by_name["ModalityService"].full_name


class ModalityService:
    def __init__(
        self, pipeline: Pipeline, batcher: Batcher, limits: pb.Limits, memory: Memory, patience: float
    ) -> None:
        """`patience` is the seconds for which a caller may leave a reply unread."""
        self._batcher, self._limits, self._memory, self._patience = batcher, limits, memory, patience
        self._intake, self._reader = CallIntake(), RequestReader(pipeline, limits)
        self._calls = Queue("calls", limits.queue_length, fewest=16)
        read_ahead = 8 * pipeline.threads * pipeline.batch_size
        self._streams = Streams(self._reader, memory, limits.queue_length, read_ahead, patience)
        self._open_streams = 0
        self._why_no_judging = _why_no_judging(pipeline)
        build = {"version": version("modalie"), "model_version": pipeline.model_version, "device": pipeline.device}
        self._info = pb.GetInfoResponse(**build, limits=limits).SerializeToString()
        metrics.BUILD.info(build)

    def handler(self) -> grpc.GenericRpcHandler:
        """On the wire a single request is a stream of one. Taken as that, it is not read until it is asked for."""
        methods: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
            "Process": grpc.stream_unary_rpc_method_handler(self.process),
            "ProcessInParts": grpc.stream_stream_rpc_method_handler(self.process_in_parts),
            "ProcessStream": grpc.stream_stream_rpc_method_handler(self.process_stream),
            "Judge": grpc.stream_unary_rpc_method_handler(self.judge),
            "GetInfo": grpc.stream_unary_rpc_method_handler(self.get_info),
        }
        return grpc.method_handlers_generic_handler(SERVICE_NAME, methods)

    async def get_info(self, _: object, context: Context) -> bytes:
        async with observed("GetInfo", context):
            await self._intake.receive(context)
            return self._info

    async def process(self, _: object, context: Context) -> bytes:
        async with observed("Process", context) as call, self._admitted(context) as request:
            reply = await self._whole_reply(request, call)
            hold_until_done(context, request.share, reply)
            return reply

    async def process_in_parts(self, _: object, context: Context) -> None:
        async with (
            observed("ProcessInParts", context) as call,
            self._admitted(context) as request,
            aclosing(self._results(request, call)) as chunks,
        ):
            await start_replying(context)
            async for results in chunks:
                for part in parts_of(results, request.layout, self._limits.bytes_per_part):
                    request.share.take(COPIES_OF_A_REPLY * len(part))
                    await send(context, part, request.share, self._patience)
                    request.share.give_back(COPIES_OF_A_REPLY * len(part))

    async def process_stream(self, _: object, context: Context) -> None:
        async with observed("ProcessStream", context) as call:
            if self._open_streams >= self._limits.open_streams:
                raise exhausted(f"the limit of {self._limits.open_streams:,} open streams is reached")
            self._open_streams += 1
            try:
                await start_replying(context)
                await self._streams.answer_in_order(context, partial(self._whole_reply, call=call))
            finally:
                self._open_streams -= 1

    async def judge(self, _: object, context: Context) -> bytes:
        async with observed("Judge", context) as call:
            if self._why_no_judging:
                raise CallError(grpc.StatusCode.FAILED_PRECONDITION, self._why_no_judging)
            with Share(self._memory) as share:
                size = len(data := await self._received(context))
                with metrics.stage("read").time():
                    passages = await self._reader.passages(data, share)
                del data
                with self._calls.holding(self._calls.places_for(len(passages), size)):
                    reply = await self._verdicts(passages, share, call)
                hold_until_done(context, share, reply)
                return reply

    async def _received(self, context: Context) -> bytes:
        data = await self._intake.receive(context)
        self._calls.check_room(self._calls.places_for(0, len(data)))  # spares parsing what is refused anyway
        return data

    @asynccontextmanager
    async def _admitted(self, context: Context) -> AsyncIterator[Request]:
        with Share(self._memory) as share:
            request = await self._reader.parse(await self._received(context), share)
            with self._calls.holding(self._calls.places_for(len(request.message.items), request.size)):
                yield request

    async def _whole_reply(self, request: Request, call: Call) -> bytes:
        reply, most = Reply(request.layout), self._limits.bytes_per_response
        async with aclosing(self._results(request, call)) as chunks:
            async for results in chunks:
                with metrics.stage("rdf" if request.message.rdf_format else "reply").time():
                    for record in map(request.layout.record, results):
                        if reply.size_with(record) > most:
                            raise invalid(f"the response would pass the limit of {most:,} bytes: use ProcessInParts")
                        request.share.take(COPIES_OF_A_REPLY * len(record))
                        reply.add(record)
        return reply.finish()

    async def _verdicts(self, passages: list[Passage], share: Share, call: Call) -> bytes:
        replies, size, most = [], 0, self._limits.bytes_per_response
        _count_items(call, len(passages))
        async with aclosing(self._outcomes(passages, Judging(), call)) as chunks:
            async for judged in chunks:
                with metrics.stage("reply").time():
                    for verdicts in judged:
                        size += (more := size_of_verdicts(verdicts))
                        if size > most:
                            raise invalid(f"the response would pass the limit of {most:,} bytes: send fewer edges")
                        share.take(COPIES_OF_A_REPLY * more)
                        replies.append(judged_passage(verdicts))
        return b"".join(replies)

    async def _results(self, request: Request, call: Call) -> AsyncGenerator[list[Result]]:
        _count_items(call, len(request.message.items))
        with metrics.stage("read").time():
            records = await self._reader.records(request)
        async with aclosing(self._outcomes(records, Processing(request.message.min_confidence), call)) as chunks:
            async for results in chunks:
                yield [*map(request.finished, results)]

    async def _outcomes(self, records: Sequence[In], work: Work[In, Out], call: Call) -> AsyncGenerator[list[Out]]:
        async with aclosing(self._batcher.results(records, work)) as chunks:
            async for outcomes in chunks:
                lines = [line for outcome in outcomes for line in work.lines(outcome)]
                call.records += len(lines)
                call.refused += sum(line.error is not None for line in lines)
                yield outcomes


def _count_items(call: Call, count: int) -> None:
    call.items += count
    metrics.ITEMS.inc(count)


def _why_no_judging(pipeline: Pipeline) -> str | None:
    """A model folder may lack what `judge` needs, and still serve the other calls."""
    try:
        pipeline.judge_all(())
    except ModelError:
        return f"the server's model {pipeline.model_version} cannot judge edges"
    return None
