"""Protobuf messages to and from the pipeline's records. Their fields have the same names."""

import io
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import msgspec
from google.protobuf.message import Message

from modalie.documents import sentences_of
from modalie.errors import FormatError
from modalie.files.streams import unpacked
from modalie.judging.passages import checked
from modalie.limits import RECORD_CHARACTERS, within_limits
from modalie.readers.jsonl import parse_line
from modalie.records import Context, Edge, Passage, Result, Sentence, SourceTriple, Verdict
from modalie_client import to_dict
from modalie_client.messages import BYTES_AN_ITEM, excess_of, names_of
from modalie_client.v1 import modality_pb2 as pb

_JSONL_CHARACTERS = 8 * RECORD_CHARACTERS  # JSON may spell a character with six
_EMPTY_TRIPLE: dict[str, Any] = {"subject": "", "relation": "", "object": "", "confidence": None}


def records_of(items: Sequence[pb.Item], most: int, book: Callable[[Sentence], None]) -> list[Sentence]:
    """An item that is too large, or a text that would make more than `most` records of them all, is refused alone.

    `book` sees each record as it is made, and may raise to stop the work.
    """
    records: list[Sentence] = []
    for at, item in enumerate(items, 1):
        room, found = most - len(records) - (len(items) - at), []
        for record in map(within_limits, islice(_records_from(item), room + 1)):
            book(record)
            found.append(record)
        if len(found) > room:
            found = [_refusal(item, f"the text takes its request past the limit of {most:,} sentences")]
        records += found
    return records


def _records_from(item: pb.Item) -> Iterable[Sentence]:
    if cause := excess_of(item):
        return [_refusal(item, cause)]
    match item.WhichOneof("content"):
        case "triples":
            fields = _present(item.triples)
            fields["triples"] = tuple(map(_source_triple, item.triples.triples))
            return [Sentence(**fields)]
        case "jsonl" if len(item.jsonl) > _JSONL_CHARACTERS:
            return [_refusal(item, f"the line is longer than the limit of {_JSONL_CHARACTERS:,} characters")]
        case "jsonl":
            return [parse_line(item.jsonl)]
        case "text":
            return sentences_of({"text": "", **_present(item.text)}, lines=item.text.lines)
        case "document":
            return _document_records(item)
        case "sentence":
            fields = _present(item.sentence)
            if "context" in fields:
                fields["context"] = msgspec.convert(to_dict(fields["context"]), Context)
            return [Sentence(**fields, extract=True)]
    return [Sentence(error="the item is empty")]


def _document_records(item: pb.Item) -> Iterable[Sentence]:
    """Compression does not lift the limit on an item."""
    document = item.document
    with suppress(FormatError), unpacked(io.BytesIO(document.content)) as stream:  # its reader will tell of damage
        if len(stream.read(BYTES_AN_ITEM + 1)) > BYTES_AN_ITEM:
            return [_refusal(item, f"the item unpacks to more than the limit of {BYTES_AN_ITEM:,} bytes")]
    return sentences_of({"content": b"", **_present(document)}, lines=document.lines)


def passage_of(message: pb.Passage) -> Passage:
    edges = tuple(Edge(edge.subject, edge.relation, edge.object, edge.error or None) for edge in message.triples)
    return checked(Passage(**{**_present(message), "triples": edges}))


def _present(message: Message) -> dict[str, Any]:
    return {field.name: value for field, value in message.ListFields()}


def _source_triple(triple: pb.SourceTriple) -> SourceTriple:
    return SourceTriple(**{**_EMPTY_TRIPLE, **_present(triple), "arguments": tuple(triple.arguments)})


def _refusal(item: pb.Item, cause: str) -> Sentence:
    return Sentence(**names_of(item), error=cause)


def refused(record: Sentence | Result, cause: str) -> Result:
    kept = within_limits(Sentence(record.sentence, (), record.id, record.doc, cause, doc_id=record.doc_id))
    return Result(kept.id, kept.doc, kept.sentence, error=cause, offset=record.offset, doc_id=kept.doc_id)


def result_from(message: pb.Record) -> Result:
    return msgspec.convert(to_dict(message), Result)


def verdict_from(message: pb.Verdict) -> Verdict:
    return msgspec.convert(to_dict(message), Verdict)
