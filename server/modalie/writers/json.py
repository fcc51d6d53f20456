"""`jsonl`, and `json`: the same records as one list."""

from collections.abc import Iterable
from typing import BinaryIO

import msgspec

from modalie.records import Result


def write_jsonl(results: Iterable[Result], out: BinaryIO) -> None:
    for result in results:
        out.write(msgspec.json.encode(result) + b"\n")


def write_json(results: Iterable[Result], out: BinaryIO) -> None:
    opening = b"[\n"
    for result in results:
        out.write(opening + msgspec.json.encode(result))
        opening = b",\n"
    out.write(b"[]\n" if opening == b"[\n" else b"\n]\n")
