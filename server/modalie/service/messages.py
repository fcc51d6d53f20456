"""Protobuf messages to and from the pipeline's records. Their fields have the same names."""

from collections.abc import Iterable

import msgspec

from modalie.readers import sentences_of
from modalie.readers.jsonl import parse_line
from modalie.records import Result, Sentence
from modalie_client import to_dict
from modalie_client.v1 import modality_pb2 as pb


def records_from(item: pb.Item) -> Iterable[Sentence]:
    match item.WhichOneof("content"):
        case "triples":
            return [msgspec.convert(to_dict(item.triples), Sentence)]
        case "jsonl":
            return [parse_line(item.jsonl)]
        case "text":
            return sentences_of(to_dict(item.text), lines=item.text.lines)
        case "sentence":
            return [msgspec.convert({**to_dict(item.sentence), "extract": True}, Sentence)]
    return [Sentence(error="the item is empty")]


def message_from(result: Result) -> pb.Record:
    return pb.Record(**msgspec.to_builtins(result))


def result_from(message: pb.Record) -> Result:
    return msgspec.convert(to_dict(message), Result)
