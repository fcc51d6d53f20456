"""A stream of records, worked on a batch at a time while the next batches are read."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")


def in_batches(records: Iterator[T], submit: Callable[[list[T]], Future[Any]], size: int, ahead: int) -> Iterator[Any]:
    """The results, lazily and in order. Where the input fails, those of the records before it still come out."""
    pending: deque[Future[Any]] = deque()
    failure, ended = None, False
    try:
        while not ended:
            batch: list[T] = []
            try:
                batch.extend(islice(records, size))
            except Exception as error:
                failure = error
            ended = len(batch) < size
            if batch:
                pending.append(submit(batch))
            while pending and (ended or len(pending) > ahead or pending[0].done()):
                yield from pending.popleft().result()
        if failure:
            raise failure
    finally:
        for future in pending:
            future.cancel()
