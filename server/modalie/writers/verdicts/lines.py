"""What the formats share."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import Any

import msgspec

Line = dict[str, Any]
as_json = msgspec.json.Encoder(enc_hook=str).encode


def as_text(value: object) -> str | None:
    """A date is a string in JSON, and text without those quotes."""
    if value is None or isinstance(value, str):
        return value
    return as_json(value).decode().strip('"')


@contextmanager
def set_aside(values: Iterable[Any]) -> Iterator[Iterator[Any]]:
    """It takes them all before it gives the first: a table's columns are known only after its last line."""
    with TemporaryFile() as file:
        count = 0
        for value in values:
            pickle.dump(value, file)
            count += 1
        file.seek(0)
        yield (pickle.load(file) for _ in range(count))
