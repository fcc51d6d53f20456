"""Lends worker processes a function of arrays that only their parent can run, as it holds the GPU."""

import os
import pickle
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from threading import Event, Thread
from typing import Any

from modalie.runtime.pools import PerProcess
from modalie.runtime.workers.processes import block_signals


class Loan:
    """It can be pickled, and then called in another process, by one thread at a time."""

    def __init__(self, address: Any, key: bytes) -> None:
        self._way_back = address, key
        self._connection = PerProcess(partial(Client, address, authkey=key))

    def __reduce__(self) -> tuple[type["Loan"], tuple[Any, bytes]]:
        return Loan, self._way_back

    def __call__(self, argument: object) -> Any:
        connection = self._connection.get()
        _send(connection, argument)
        answer = _receive(connection)
        if isinstance(answer, Exception):
            raise answer
        return answer


def lend(function: Callable[[Any], object]) -> Loan:
    """For as long as this process keeps the loan. The socket is in a private folder, and callers need the key."""
    key, ended = os.urandom(32), Event()
    listener = Listener(backlog=64, authkey=key)
    Thread(target=_accept, args=(listener, function, ended), daemon=True).start()
    loan = Loan(listener.address, key)
    weakref.finalize(loan, _end, listener.address, ended, os.getpid()).atexit = False
    return loan


def _accept(listener: Listener, function: Callable[[Any], object], ended: Event) -> None:
    block_signals("SIGPIPE")  # a program may have made it fatal, and a write to a dead worker raises it
    with listener:
        while not ended.is_set():
            with suppress(OSError, EOFError, AuthenticationError):
                Thread(target=_answer, args=(listener.accept(), function), daemon=True).start()


def _end(address: Any, ended: Event, owner: int) -> None:
    if os.getpid() == owner:
        ended.set()
        with suppress(OSError):
            Client(address).close()  # closing a listener would not wake the thread that waits on it


def _answer(connection: Connection, function: Callable[[Any], object]) -> None:
    with connection, suppress(OSError, EOFError):
        while True:
            argument = _receive(connection)
            try:
                answer = function(argument)
            except Exception as error:  # ONNX Runtime's own cannot be pickled
                answer = MemoryError() if isinstance(error, MemoryError) else RuntimeError(str(error))
            _send(connection, answer)


def _send(connection: Connection, value: object) -> None:
    """Arrays go beside the pickle, which spares two copies of them."""
    arrays: list[pickle.PickleBuffer] = []
    rest = pickle.dumps(value, protocol=5, buffer_callback=arrays.append)
    connection.send((rest, len(arrays)))
    for array in arrays:
        connection.send_bytes(array.raw())


def _receive(connection: Connection) -> Any:
    rest, count = connection.recv()
    return pickle.loads(rest, buffers=[connection.recv_bytes() for _ in range(count)])
