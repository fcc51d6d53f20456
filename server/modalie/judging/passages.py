"""What callers give `judge`, as records within the limits. Bad input becomes a refused record."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from modalie.limits import (
    EDGE_CHARACTERS,
    EDGES_A_PASSAGE,
    LONE_SURROGATE,
    PASSAGE_CHARACTERS,
    encodable,
    excess_of_names,
    name_within_limit,
)
from modalie.records import TRIPLE, Edge, Passage, Verdict

Triples = Iterable[Edge | Mapping[str, Any] | Sequence[str]]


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
        triple = [triple.get(name) for name in TRIPLE]
    if not isinstance(triple, list | tuple) or len(triple) != len(TRIPLE):
        return Edge("", "", "", "an edge is a dict of `subject`, `relation` and `object`, or a list of those three")
    subject, relation, object_ = (str(one) if isinstance(one, str | int | float) else "" for one in triple)
    return Edge(subject, relation, object_)


def checked(passage: Passage) -> Passage:
    """Each edge that cannot be judged has its `error`. A refused passage without edges gets one, to carry the cause."""
    cause = passage.error or (_fault_of_passage(passage) if passage.triples else None)
    edges = passage.triples or ((Edge("", "", ""),) if cause else ())
    id_, doc = map(name_within_limit, (passage.id, passage.doc))
    return Passage("" if cause else passage.text, tuple(_checked_edge(edge, cause) for edge in edges), id_, doc, cause)


def without_verdict(passage: Passage, edge: Edge) -> Verdict:
    """The edge's line, with its `error` if it has one."""
    return Verdict(passage.id, passage.doc, edge.subject, edge.relation, edge.object, error=edge.error)


def _fault_of_passage(passage: Passage) -> str | None:
    if not passage.text.strip():
        return "it has no text to be judged against"
    if len(passage.text) > PASSAGE_CHARACTERS:
        return f"the passage has {len(passage.text):,} characters; the limit is {PASSAGE_CHARACTERS:,}"
    if len(passage.triples) > EDGES_A_PASSAGE:
        return f"the passage has {len(passage.triples):,} edges; the limit is {EDGES_A_PASSAGE:,}"
    return excess_of_names(id=passage.id, doc=passage.doc)


def _checked_edge(edge: Edge, cause: str | None) -> Edge:
    texts = (edge.subject, edge.relation, edge.object)
    if (size := sum(map(len, texts))) > EDGE_CHARACTERS:
        cause = cause or f"the edge has {size:,} characters; the limit is {EDGE_CHARACTERS:,}"
    elif any(encodable(text) != text for text in texts):
        cause = cause or LONE_SURROGATE
    elif missing := [name for name, text in zip(TRIPLE, texts, strict=True) if not text.strip()]:
        cause = cause or f"the edge has no {' and no '.join(missing)}"
    if not (cause := edge.error or cause):
        return edge
    subject, relation, object_ = (encodable(text[:EDGE_CHARACTERS]) for text in texts)
    return replace(edge, subject=subject, relation=relation, object=object_, error=encodable(cause))
