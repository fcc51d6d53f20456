"""Python values to requests, and replies back to plain values."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol, runtime_checkable

from google.protobuf.message import Message

from modalie_client.v1 import modality_pb2 as pb

_ITEMS_A_REQUEST = 64
_BYTES_A_REQUEST = 1 << 20
_LARGEST_ITEM = 8 << 20  # several times the server's limit for a record, and within that for a request


@runtime_checkable
class ReadRecord(Protocol):
    """What `modalie.read` and `modalie.read_text` yield."""

    def to_dict(self) -> dict[str, Any]: ...


Convertible = Mapping[str, Any] | ReadRecord | pb.Triples
Extractable = str | Mapping[str, Any] | ReadRecord


def triples_item(record: Convertible) -> pb.Item:
    try:
        if isinstance(record, pb.Triples):
            return pb.Item(triples=record)
        if not isinstance(record, ReadRecord):
            return pb.Item(jsonl=json.dumps(record))  # the server checks it, as it does any `jsonl` line
        return pb.Item(triples=_fields(record, pb.Triples))
    except (TypeError, ValueError) as error:
        return _refused(str(error))


def text_items(texts: Iterable[Extractable] | str, lines: bool) -> Iterator[pb.Item]:
    for text in [texts] if isinstance(texts, str) else texts:
        try:
            if isinstance(text, ReadRecord):
                yield pb.Item(sentence=_fields(text, pb.Sentence))
                continue
            content, doc = (text.get("text"), text.get("doc")) if isinstance(text, Mapping) else (text, None)
            if not isinstance(content, str):
                raise TypeError(f"a text is a string or a dict with `text`, not {type(content).__name__}")
            yield pb.Item(text=pb.Text(text=content, doc=None if doc is None else str(doc), lines=lines))
        except (TypeError, ValueError) as error:
            yield _refused(str(error))


def _fields(record: ReadRecord, message: type[Message]) -> dict[str, Any]:
    fields = record.to_dict()
    return {name: fields[name] for name in message.DESCRIPTOR.fields_by_name}


def _refused(cause: str) -> pb.Item:
    return pb.Item(triples=pb.Triples(error=cause))


def requests_of(items: Iterable[pb.Item], min_confidence: float = 0.0) -> Iterator[pb.ProcessRequest]:
    request, size = pb.ProcessRequest(min_confidence=min_confidence), 0
    for item in items:
        length = item.ByteSize()
        too_large = f"the item has {length:,} bytes; the limit is {_LARGEST_ITEM:,}"
        request.items.append(_refused(too_large) if length > _LARGEST_ITEM else item)
        size += length
        if len(request.items) == _ITEMS_A_REQUEST or size > _BYTES_A_REQUEST:
            yield request
            request, size = pb.ProcessRequest(min_confidence=min_confidence), 0
    if request.items:
        yield request


def to_dict(message: Message) -> dict[str, Any]:
    """A message as the `jsonl` output has it: an absent field is None, but a source triple's extras are left out."""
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
