"""Python values to requests, and replies back to plain values."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

from google.protobuf.message import Message

from modalie_client.v1 import modality_pb2 as pb

_ITEMS_A_REQUEST = 64
_BYTES_A_REQUEST = 1 << 20
_LARGEST_ITEM = 8 << 20  # several times the server's limit for a record, and within that for a request


class ReadRecord(Protocol):
    """What `modalie.read` yields."""

    def to_dict(self) -> dict[str, Any]: ...


Convertible = Mapping[str, Any] | ReadRecord | pb.Triples


def triples_item(record: Convertible) -> pb.Item:
    try:
        if isinstance(record, pb.Triples):
            return pb.Item(triples=record)
        if not hasattr(record, "to_dict"):
            return pb.Item(jsonl=json.dumps(record))  # the server checks it, as it does any `jsonl` line
        fields = record.to_dict()
        return pb.Item(triples={name: fields[name] for name in pb.Triples.DESCRIPTOR.fields_by_name})
    except (TypeError, ValueError) as error:
        return _refused(str(error))


def _refused(cause: str) -> pb.Item:
    return pb.Item(triples=pb.Triples(error=cause))


def requests_of(items: Iterable[pb.Item]) -> Iterator[pb.ProcessRequest]:
    request, size = pb.ProcessRequest(), 0
    for item in items:
        length = item.ByteSize()
        too_large = f"the item has {length:,} bytes; the limit is {_LARGEST_ITEM:,}"
        request.items.append(_refused(too_large) if length > _LARGEST_ITEM else item)
        size += length
        if len(request.items) == _ITEMS_A_REQUEST or size > _BYTES_A_REQUEST:
            yield request
            request, size = pb.ProcessRequest(), 0
    if request.items:
        yield request


def to_dict(message: Message) -> dict[str, Any]:
    """A message as the `jsonl` output has it: an absent field is None, but one of a source triple's extras is left out."""
    fields: dict[str, Any] = {}
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.is_repeated:
            fields[field.name] = [to_dict(one) for one in value] if field.message_type else list(value)
        elif not field.has_presence or message.HasField(field.name):
            fields[field.name] = to_dict(value) if field.message_type else value
        elif field.name == "confidence" or not isinstance(message, pb.SourceTriple):
            fields[field.name] = None
    return fields
