"""Python values to the requests of `Judge`. What cannot be sent travels as a refusal, and so keeps its place."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from modalie_client.messages import ReadRecord, batches_of, excess_of
from modalie_client.v1 import modality_pb2 as pb

Judgeable = Mapping[str, Any] | ReadRecord | pb.Passage
Edges = Iterable[Mapping[str, Any] | Sequence[str] | ReadRecord | pb.Edge]
_PARTS = ("subject", "relation", "object")


def judge_requests(passages: Iterable[Judgeable], most: int) -> Iterator[pb.JudgeRequest]:
    return (pb.JudgeRequest(passages=batch) for batch in batches_of(map(_sendable, passages), most))


def verdicts_in(reply: pb.JudgeResponse) -> list[list[pb.Verdict]]:
    return [list(passage.verdicts) for passage in reply.passages]


def _sendable(given: Judgeable) -> pb.Passage:
    passage = given if isinstance(given, pb.Passage) else _passage(given)
    if not (cause := excess_of(passage)):
        return passage
    names = {field.name: value for field, value in passage.ListFields() if field.name != "text"}
    without_text = pb.Passage(**{**names, "error": cause})
    return pb.Passage(error=cause) if excess_of(without_text) else without_text


def _passage(given: object) -> pb.Passage:
    fields = given.to_dict() if isinstance(given, ReadRecord) else given
    if not isinstance(fields, Mapping):
        return pb.Passage(error=f"a passage is a dict with `text` and `triples`, not {type(fields).__name__}")
    names: dict[str, Any] = {key: _utf8(fields[key]) for key in ("id", "doc") if fields.get(key) is not None}
    text, triples = fields.get("text") or "", fields.get("triples")
    if not isinstance(triples, Iterable) or isinstance(triples, str | bytes | Mapping):
        return pb.Passage(**names, error="a passage needs `triples`, a list of its edges")
    is_read = isinstance(given, ReadRecord)  # only there does `error` mark a refusal
    edges = [_edge(triple, is_read) for triple in triples]
    if not isinstance(text, str):
        return pb.Passage(**names, triples=edges, error=f"`text` is a string, not {type(text).__name__}")
    return pb.Passage(**names, text=_utf8(text), triples=edges, error=fields["error"] if is_read else None)


def _edge(given: object, is_read: bool) -> pb.Edge:
    if isinstance(given, pb.Edge):
        return given
    if isinstance(given, ReadRecord):
        given, is_read = given.to_dict(), True
    parts = [given.get(name) for name in _PARTS] if isinstance(given, Mapping) else given
    if not isinstance(parts, list | tuple) or len(parts) != len(_PARTS):
        return pb.Edge(error="an edge is a dict of `subject`, `relation` and `object`, or a list of those three")
    texts = [str(one) if isinstance(one, str | int | float) else "" for one in parts]
    error = given["error"] if is_read and isinstance(given, Mapping) else None
    subject, relation, object_ = sendable = [*map(_utf8, texts)]
    if sendable != texts:
        error = error or "it holds a lone surrogate, which is no character"
    return pb.Edge(subject=subject, relation=relation, object=object_, error=error)


def _utf8(value: object) -> str:
    """A question mark stands for each lone surrogate, so offsets stay true."""
    return str(value).encode(errors="replace").decode()
