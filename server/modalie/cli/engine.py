"""Runs the SPARQL engine, which cannot be interrupted, and recurses once for each bracket, operator or UNION."""

import faulthandler
import os
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext

_STACK_BYTES = 255 << 20  # the most that Windows allows. The longest chain within a query's limits takes half
_GRACE_SECONDS = 2.0
_TOO_LONG = "error: the query took longer than --timeout {:g}"
_SAY_IF_TOLD = "import sys; sys.stdin.buffer.read() and sys.exit(sys.argv[1])"


def run_engine(work: Callable[[], None], timeout: float | None) -> None:
    """Only for work that writes no file: a signal or the timeout ends the process at once, with no cleaning up."""
    # Python's own handlers would wait for the engine to return.
    stopping = [number for number in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(number) != signal.SIG_IGN]
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in stopping}
    usual_stack = threading.stack_size(_STACK_BYTES)
    try:
        with nullcontext() if timeout is None else _last_resort(timeout), ThreadPoolExecutor(1) as thread:
            running = thread.submit(_leaving_nothing, work)
            if wait([running], timeout).not_done:
                print(_TOO_LONG.format(timeout), file=sys.stderr, flush=True)
                os._exit(1)
            running.result()
    finally:
        threading.stack_size(usual_stack)
        for number, handler in handlers.items():
            signal.signal(number, handler)


@contextmanager
def _last_resort(timeout: float) -> Iterator[None]:
    """The engine's parser holds the interpreter lock, which only faulthandler's timer does not need.

    All that the timer can write is a stack dump. So a small process takes that, and prints the error in its place.
    """
    command = [sys.executable, "-I", "-S", "-c", _SAY_IF_TOLD, _TOO_LONG.format(timeout)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True) as herald:
        assert herald.stdin is not None
        faulthandler.dump_traceback_later(timeout + _GRACE_SECONDS, file=herald.stdin, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def _leaving_nothing(work: Callable[[], None]) -> None:
    """The engine's iterators must be freed by the thread that made them, so no traceback may keep one."""
    try:
        work()
    except Exception as error:
        traceback.clear_frames(error.__traceback__)
        raise
