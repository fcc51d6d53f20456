"""The `modalie` command."""

import logging
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from modalie.cli import commands
from modalie.errors import ModalieError

_EXTRAS = {"psutil": "benchmark", "pyarrow": "parquet"} | dict.fromkeys(
    ("torch", "transformers", "onnx", "onnxscript", "safetensors"), "train"
)


class _Commands(TyperGroup):
    def invoke(self, context: Any) -> Any:
        try:
            return super().invoke(context)
        except typer.BadParameter as error:
            error.message = _without_control_codes(error.message)
            raise


# Tracebacks with local variables would show users' text.
app = typer.Typer(
    cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for found in pkgutil.iter_modules(commands.__path__):
    app.command()(getattr(import_module(f"{commands.__name__}.{found.name}"), found.name))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("modalie"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Open IE triples that know what is fact, what is a capability or a duty, and what is a guess."""


class _StandardError(logging.StreamHandler):  # type: ignore[type-arg]
    def emit(self, record: logging.LogRecord) -> None:
        self.stream = sys.stderr  # the progress bar replaces it, to print above itself
        super().emit(record)

    def format(self, record: logging.LogRecord) -> str:
        return _without_control_codes(super().format(record))


def _without_control_codes(message: str) -> str:
    """Messages quote files' names and content, which must not steer the terminal."""
    from modalie.writers.table import printable

    return "\n".join(map(printable, message.split("\n")))


def main() -> None:
    log = logging.getLogger("modalie")
    log.addHandler(_StandardError())
    log.setLevel(logging.INFO)
    log.propagate = False
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # its failures reach us as exceptions
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that unfinished files are removed
    try:
        app()
    except (ModalieError, OSError) as error:
        sys.exit(_without_control_codes(f"error: {error}"))
    except ModuleNotFoundError as error:
        if error.name not in _EXTRAS:
            raise
        sys.exit(f"error: this command needs {error.name}: install modalie with the extra `{_EXTRAS[error.name]}`")
