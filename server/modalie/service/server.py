"""Starting and stopping the server, with health and reflection beside the service."""

import asyncio
import logging
import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from modalie.errors import ModalieError
from modalie.pipeline import Pipeline
from modalie.service.servicer import BYTES_A_REQUEST, ModalityService
from modalie_client.v1 import modality_pb2, modality_pb2_grpc

log = logging.getLogger(__name__)
SERVICE_NAME = modality_pb2.DESCRIPTOR.services_by_name["ModalityService"].full_name
_GRACE = 30  # seconds for calls in flight to finish
_OPTIONS = [
    ("grpc.so_reuseport", 0),  # or a second server would silently share the port
    ("grpc.max_receive_message_length", BYTES_A_REQUEST),
]


async def serve(pipeline: Pipeline, host: str, port: int) -> None:
    """Until SIGTERM or SIGINT. Port 0 takes a free one."""
    host = f"[{host}]" if ":" in host and not host.startswith("[") else host
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    with ThreadPoolExecutor(pipeline.threads) as workers:
        server = grpc.aio.server(options=_OPTIONS)
        modality_pb2_grpc.add_ModalityServiceServicer_to_server(ModalityService(pipeline, workers), server)
        status = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(status, server)
        reflection.enable_server_reflection((SERVICE_NAME, health.SERVICE_NAME, reflection.SERVICE_NAME), server)
        try:
            port = server.add_insecure_port(f"{host}:{port}")
        except RuntimeError as error:
            raise ModalieError(
                f"cannot listen on {host}:{port}: it is in use, or no address of this machine"
            ) from error
        await status.set(SERVICE_NAME, health_pb2.HealthCheckResponse.SERVING)
        await server.start()
        log.info("listening on %s:%d, model %s on %s", host, port, pipeline.model_version, pipeline.device)
        await stopping.wait()
        await status.enter_graceful_shutdown()
        await server.stop(_GRACE)
