"""NumPy's matrix products, kept on the thread that asks for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock

from threadpoolctl import ThreadpoolController

from modalie.runtime.pools import PerProcess

_lock = PerProcess(Lock)  # the limit is the whole process's, so only one caller at a time can put it back rightly


@contextmanager
def on_one_core() -> Iterator[None]:
    """OpenBLAS shares even a small product among all cores, which then spin for a long while, awaiting the next."""
    with _lock.get(), _libraries().limit(limits=1):
        yield


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
