"""Protobuf messages to and from the pipeline's records. Their fields have the same names."""

import msgspec

from modalie.readers.jsonl import parse_line
from modalie.records import Result, Sentence
from modalie_client import to_dict
from modalie_client.v1 import modality_pb2 as pb


def record_from(item: pb.Item) -> Sentence:
    match item.WhichOneof("content"):
        case "triples":
            return msgspec.convert(to_dict(item.triples), Sentence)
        case "jsonl":
            return parse_line(item.jsonl)
    return Sentence(error="the item is empty")


def message_from(result: Result) -> pb.Record:
    return pb.Record(**msgspec.to_builtins(result))


def result_from(message: pb.Record) -> Result:
    return msgspec.convert(to_dict(message), Result)
