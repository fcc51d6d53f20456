"""Python values to requests, and replies back to plain values."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeVar, runtime_checkable

from google.protobuf.message import Message

from modalie_client.v1 import modality_pb2 as pb

M = TypeVar("M", bound=Message)
_BYTES_A_REQUEST = 1 << 20
BYTES_AN_ITEM = 32 << 20  # the server's limit too
_LONGEST_NAME = 1_000


@runtime_checkable
class ReadRecord(Protocol):
    """What `modalie.read` and `modalie.read_text` yield."""

    def to_dict(self) -> dict[str, Any]: ...


Convertible = Mapping[str, Any] | ReadRecord | pb.Triples
Extractable = str | bytes | os.PathLike[str] | Mapping[str, Any] | ReadRecord


def triples_item(record: Convertible) -> pb.Item:
    try:
        if isinstance(record, pb.Triples):
            return pb.Item(triples=record)
        if not isinstance(record, ReadRecord):
            return pb.Item(jsonl=json.dumps(record))  # the server checks it, as it does any `jsonl` line
        return pb.Item(triples=_fields(record, pb.Triples))
    except (TypeError, ValueError) as error:
        return _refused(str(error))


def text_item(text: Extractable, lines: bool) -> pb.Item:
    try:
        if isinstance(text, os.PathLike):
            text = {"content": Path(text).read_bytes(), "name": os.fsencode(text).decode(errors="replace")}
        elif isinstance(text, bytes):
            text = {"content": text}
        if isinstance(text, Mapping) and isinstance(text.get("content"), bytes):
            names = {key: str(text[key]) for key in ("name", "doc", "kind", "encoding") if text.get(key) is not None}
            return pb.Item(document=pb.Document(content=text["content"], lines=lines, **names))
        if not isinstance(text, str | Mapping) and isinstance(text, ReadRecord):
            return pb.Item(sentence=_fields(text, pb.Sentence))
        content, doc = (text.get("text"), text.get("doc")) if isinstance(text, Mapping) else (text, None)
        if not isinstance(content, str):
            raise TypeError(f"a text is a string or a dict with `text`, not {type(content).__name__}")
        return pb.Item(text=pb.Text(text=content, doc=None if doc is None else str(doc), lines=lines))
    except (TypeError, ValueError, OSError) as error:
        return _refused(str(error))


def _fields(record: ReadRecord, message: type[Message]) -> dict[str, Any]:
    fields = record.to_dict()
    return {name: fields[name] for name in message.DESCRIPTOR.fields_by_name}


def _refused(cause: str, **names: Any) -> pb.Item:
    return pb.Item(triples=pb.Triples(error=cause, **names))


def excess_of(item: pb.Item | pb.Passage) -> str | None:
    """Why the item is too large, if it is."""
    size = item.ByteSize()
    return f"the item has {size:,} bytes; the limit is {BYTES_AN_ITEM:,}" if size > BYTES_AN_ITEM else None


def names_of(item: pb.Item) -> dict[str, Any]:
    """Its `id` and `doc`, by which the sender knows a refusal."""
    content = getattr(item, item.WhichOneof("content") or "jsonl")
    names = {"id": getattr(content, "id", ""), "doc": getattr(content, "doc", "") or getattr(content, "name", "")}
    return {key: value[:_LONGEST_NAME] for key, value in names.items() if value}


def requests_of(
    items: Iterable[pb.Item], most: int, min_confidence: float, min_trust: float = 0.0
) -> Iterator[pb.ProcessRequest]:
    sent = (_refused(cause, **names_of(item)) if (cause := excess_of(item)) else item for item in items)
    for batch in batches_of(sent, most):
        yield pb.ProcessRequest(items=batch, min_confidence=min_confidence, min_trust=min_trust)


def batches_of(messages: Iterable[M], most: int) -> Iterator[list[M]]:
    """Each is as much as one request should hold."""
    batch, size = [], 0
    for message in messages:
        batch.append(message)
        size += message.ByteSize()
        if len(batch) == most or size > _BYTES_A_REQUEST:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def records_in(reply: pb.ProcessResponse, min_trust: float) -> Sequence[pb.Record]:
    """A server ignores a field that it does not know, and would assert what the caller did not want asserted."""
    if min_trust and any(one.asserted and one.trust < min_trust for record in reply.records for one in record.triples):
        raise NotImplementedError("the server is too old for a minimum trust: upgrade it")
    return reply.records


def to_dict(message: Message) -> dict[str, Any]:
    """A message as the `jsonl` output has it: an absent field is None, but a source triple's extras are left out."""
    fields: dict[str, Any] = {}
    for name, repeated, nested, optional, kept in _layout(message.DESCRIPTOR):
        if repeated:
            values = getattr(message, name)[:]
            fields[name] = [to_dict(one) for one in values] if nested else values
        elif not optional or message.HasField(name):
            fields[name] = to_dict(getattr(message, name)) if nested else getattr(message, name)
        elif kept:
            fields[name] = None
    return fields


@cache
def _layout(descriptor: Any) -> list[tuple[str, bool, bool, bool, bool]]:
    """Asking the descriptors would take as long as reading the values."""
    return [
        (
            field.name,
            field.is_repeated,
            field.message_type is not None,
            field.has_presence,
            field.name == "confidence" or descriptor is not pb.SourceTriple.DESCRIPTOR,
        )
        for field in descriptor.fields
    ]
