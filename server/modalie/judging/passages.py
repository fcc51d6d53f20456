"""What callers give `judge`, as records within the limits. Bad input becomes a refused record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from modalie.limits import EDGE_CHARACTERS, EDGES_A_PASSAGE, NAME_BYTES, PASSAGE_CHARACTERS
from modalie.records import Edge, Passage

Triples = Iterable[Edge | Mapping[str, Any] | Sequence[str]]
_FIELDS = ("subject", "relation", "object")


def passage_from(fields: Passage | Mapping[str, Any]) -> Passage:
    if isinstance(fields, Passage):
        return fields
    if not isinstance(fields, Mapping):
        return Passage(error=f"a passage is a dict with `text` and `triples`, not {type(fields).__name__}")
    text, triples = fields.get("text") or "", fields.get("triples")
    id_, doc = (None if fields.get(key) is None else str(fields[key]) for key in ("id", "doc"))
    if not isinstance(triples, Iterable) or isinstance(triples, str | bytes | Mapping):
        return Passage("", (), id_, doc, "a passage needs `triples`, a list of its edges")
    edges = tuple(map(edge_from, triples))
    if not isinstance(text, str):
        return Passage("", edges, id_, doc, f"`text` is a string, not {type(text).__name__}")
    return Passage(text, edges, id_, doc)


def edge_from(triple: object) -> Edge:
    """A name may be a number, as a year is."""
    if isinstance(triple, Edge):
        return triple
    if isinstance(triple, Mapping):
        triple = [triple.get(name) for name in _FIELDS]
    if not isinstance(triple, list | tuple) or len(triple) != len(_FIELDS):
        return Edge("", "", "", "an edge is a dict of `subject`, `relation` and `object`, or a list of those three")
    subject, relation, object_ = (str(one) if isinstance(one, str | int | float) else "" for one in triple)
    return Edge(subject, relation, object_)


def checked(passage: Passage) -> Passage:
    """Each edge that cannot be judged has its `error`. A refused passage without edges gets one, to carry the cause."""
    names = {"id": passage.id, "doc": passage.doc}
    cause = passage.error or (_fault_of_passage(passage, names) if passage.triples else None)
    edges = passage.triples or ((Edge("", "", ""),) if cause else ())
    id_, doc = (name and _encodable(name).encode()[:NAME_BYTES].decode(errors="ignore") for name in names.values())
    return Passage("" if cause else passage.text, tuple(_checked_edge(edge, cause) for edge in edges), id_, doc, cause)


def _fault_of_passage(passage: Passage, names: dict[str, str | None]) -> str | None:
    if not passage.text.strip():
        return "it has no text to be judged against"
    if len(passage.text) > PASSAGE_CHARACTERS:
        return f"the passage has {len(passage.text):,} characters; the limit is {PASSAGE_CHARACTERS:,}"
    if len(passage.triples) > EDGES_A_PASSAGE:
        return f"the passage has {len(passage.triples):,} edges; the limit is {EDGES_A_PASSAGE:,}"
    for field, name in names.items():
        if name and (size := len(_encodable(name).encode())) > NAME_BYTES:
            return f"its `{field}` has {size:,} bytes; the limit is {NAME_BYTES:,}"
    return None


def _checked_edge(edge: Edge, cause: str | None) -> Edge:
    texts = (edge.subject, edge.relation, edge.object)
    if (size := sum(map(len, texts))) > EDGE_CHARACTERS:
        cause = cause or f"the edge has {size:,} characters; the limit is {EDGE_CHARACTERS:,}"
    elif any(_encodable(text) != text for text in texts):
        cause = cause or "it holds a lone surrogate, which is no character"
    elif missing := [name for name, text in zip(_FIELDS, texts, strict=True) if not text.strip()]:
        cause = cause or f"the edge has no {' and no '.join(missing)}"
    if not (cause := edge.error or cause):
        return edge
    subject, relation, object_ = (_encodable(text[:EDGE_CHARACTERS]) for text in texts)
    return replace(edge, subject=subject, relation=relation, object=object_, error=_encodable(cause))


def _encodable(text: str) -> str:
    return text if text.isascii() else text.encode(errors="replace").decode()
