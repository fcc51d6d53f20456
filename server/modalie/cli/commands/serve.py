import os
import signal
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from modalie.errors import ModalieError


def _flag(name: str, help: str, **checks: Any) -> Any:
    # Not MODALIE_PORT: Kubernetes sets that to a URL wherever a Service is named modalie.
    return typer.Option(f"--{name}", envvar=f"MODALIE_SERVE_{name.upper().replace('-', '_')}", help=help, **checks)


_MOST_CORES = 16  # about as many as the one process that talks to callers can keep busy
_PORT = {"min": 0, "max": 65535, "metavar": "PORT"}
_FILE = {"exists": True, "dir_okay": False, "metavar": "FILE"}


def serve(
    host: Annotated[str, _flag("host", "Beyond loopback, callers have to be authenticated.")] = "127.0.0.1",
    port: Annotated[int, _flag("port", "0 takes a free port.", **_PORT)] = 50051,
    device: Annotated[Literal["auto", "cpu", "cuda"], _flag("device", "auto takes CUDA if faster.")] = "auto",
    threads: Annotated[int | None, _flag("threads", f"Cores to use. Default: all, up to {_MOST_CORES}.", min=1)] = None,
    model: Annotated[Path | None, _flag("model", "A folder from `modalie export`.", metavar="DIR")] = None,
    terms: Annotated[Path | None, _flag("terms", "Link concepts to these: SKOS, OBO or CSV.", **_FILE)] = None,
    tls_cert: Annotated[Path | None, _flag("tls-cert", "The server's certificate chain, as PEM.", **_FILE)] = None,
    tls_key: Annotated[Path | None, _flag("tls-key", "Its private key.", **_FILE)] = None,
    tls_client_ca: Annotated[
        Path | None, _flag("tls-client-ca", "Accept only callers with a certificate from this authority.", **_FILE)
    ] = None,
    token_file: Annotated[
        Path | None, _flag("token-file", "Bearer tokens, one a line. Default: MODALIE_TOKEN, if it is set.", **_FILE)
    ] = None,
    allow_unauthenticated: Annotated[
        bool, _flag("allow-unauthenticated", "Let anyone who reaches --host call.")
    ] = False,
    health_port: Annotated[int | None, _flag("health-port", "Health alone, never with TLS.", **_PORT)] = None,
    metrics_port: Annotated[int | None, _flag("metrics-port", "Prometheus metrics, over HTTP.", **_PORT)] = None,
    queue_length: Annotated[int, _flag("queue-length", "Items that may wait or run.", min=64, max=2**31)] = 50_000,
    call_memory: Annotated[int, _flag("call-memory", "MiB for all calls' requests and replies.", min=64)] = 1024,
    stall_timeout: Annotated[
        int, _flag("stall-timeout", "Seconds for which a caller may leave a reply unread.", min=1, max=86_400)
    ] = 60,
    batch_pieces: Annotated[
        int | None, _flag("batch-pieces", "Word pieces in a batch. Default: by the device.", min=1)
    ] = None,
    batch_wait_ms: Annotated[
        int, _flag("batch-wait-ms", "How long a small call waits to share a batch.", min=0, max=10_000)
    ] = 1,
    grace: Annotated[int, _flag("grace", "Seconds for calls to finish after SIGTERM.", min=0, max=86_400)] = 30,
    max_connection_age: Annotated[
        int | None, _flag("max-connection-age", "Seconds until a caller is asked to reconnect.", min=1, max=86_400)
    ] = None,
    log_level: Annotated[Literal["info", "warning", "error"], _flag("log-level", "info logs every call.")] = "info",
) -> None:
    """Serve the pipeline over gRPC."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until the server is up, there is nothing to drain
    from modalie_client.connection import is_loopback, read_tokens

    if bool(tls_cert) != bool(tls_key) or (tls_client_ca and not tls_cert):
        raise typer.BadParameter("TLS needs both --tls-cert and --tls-key")
    try:
        tokens = read_tokens(token_file, os.environ.get("MODALIE_TOKEN"))
    except ValueError as error:
        raise ModalieError(str(error)) from error
    if not (is_loopback(host) or tokens or tls_client_ca or allow_unauthenticated):
        raise typer.BadParameter(
            f"anyone who reaches {host} could call: give --token-file, MODALIE_TOKEN or --tls-client-ca,"
            " or else --allow-unauthenticated",
            param_hint="--host",
        )

    from modalie.loading import load
    from modalie.runtime.cores import usable_cores
    from modalie.service import server
    from modalie.service.security import server_credentials

    settings = server.Settings(
        host=host,
        port=port,
        health_port=health_port,
        metrics_port=metrics_port,
        credentials=server_credentials(tls_cert, tls_key, tls_client_ca) if tls_cert and tls_key else None,
        tokens=tokens,
        queue_length=queue_length,
        call_memory=call_memory << 20,
        stall_timeout=stall_timeout,
        batch_pieces=batch_pieces,
        batch_wait=batch_wait_ms / 1000,
        grace=grace,
        connection_age=max_connection_age,
        log_level=log_level,
    )
    server.serve(load(model, device=device, threads=threads or min(usable_cores(), _MOST_CORES), terms=terms), settings)
