"""Where a command's output goes, and how its run ends."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from typing import BinaryIO, TypeVar

import typer

from modalie.cli.inputs import Inputs
from modalie.cli.progress import with_progress
from modalie.errors import FormatError, ModalieError
from modalie.summary import REFUSALS_SHOWN, SOME_REFUSED, Tally
from modalie.writers.formats import format_for
from modalie.writers.table import printable

log = logging.getLogger(__name__)
T = TypeVar("T")
_CLOSED_PIPE = 128 + getattr(signal, "SIGPIPE", 13)


class NothingUsable(ModalieError):
    """Raised from inside the writer, so that no empty file replaces an earlier output."""


class Outlet:
    def __init__(
        self, inputs: Inputs, output: Path | None, to: str | None, formats: Sequence[str], tally: Tally
    ) -> None:
        self._inputs, self._tally = inputs, tally
        self.path = output = None if output == Path("-") else output
        if inputs.include(output or sys.stdout.fileno()) or (output and inputs.lie_in(output)):
            raise typer.BadParameter("it would replace an input file", param_hint="--output")
        try:
            for_terminal = "table" if output is None and sys.stdout.isatty() else None
            self.format = format_for(output, to.lower() if to else for_terminal, formats)
        except FormatError as error:
            raise typer.BadParameter(str(error), param_hint="--to") from error

    def write(self, records: Iterable[T], write: Callable[[Iterable[T], Path | BinaryIO, str], None]) -> None:
        """The tally must count each record as it is taken."""
        usable = self._usable(records)
        has_bar = self.path or not sys.stdout.isatty()
        with closing(with_progress(usable, self._inputs)) if has_bar else nullcontext(usable) as shown:
            try:
                write(shown, self.path or sys.stdout.buffer, self.format)
                sys.stdout.flush()
            except BrokenPipeError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it again as it ends
                raise typer.Exit(_CLOSED_PIPE) from None

    def show_refusal(self, cause: str) -> None:
        """Of the record that was counted last."""
        counts = self._tally.counts
        if counts["refused"] <= REFUSALS_SHOWN:
            log.warning("refused %s %d: %s", self._tally.unit, counts["records"], printable(cause))

    def conclude(self, device: str | None) -> None:
        log.info("%s", self._tally.text(device))
        if self._tally.counts["refused"]:
            raise typer.Exit(SOME_REFUSED)

    def _usable(self, records: Iterable[T]) -> Generator[T, None, None]:
        yield from records
        if cause := self._tally.why_unusable:
            raise NothingUsable(cause)
