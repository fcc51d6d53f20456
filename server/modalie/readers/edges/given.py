"""A file's record as its edges, each with its passage and with the columns that pass through."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from modalie.files.lines import BadRecord, printable_bytes
from modalie.limits import REPEATED_BYTES
from modalie.readers.edges.keys import EXPECTED, Keys, folded, keys_among
from modalie.records import TRIPLE, Edge

Columns = tuple[tuple[str, Any], ...]  # a name may come twice
_NO_EDGE = f"a record needs {EXPECTED}"


class Source(NamedTuple):
    text: str
    columns: Columns = ()  # they name it, in the line of an edge that it decides


class GivenEdge(NamedTuple):
    edge: Edge
    sources: tuple[Source, ...] = (Source(""),)
    id: str | None = None
    doc: str | None = None
    columns: Columns = ()
    place: str = ""  # in its file, for the message of a refusal
    triple: tuple[Any, ...] = ()  # as it was written, where that may be other than text


def refused(cause: object, place: str = "") -> GivenEdge:
    return GivenEdge(Edge("", "", "", printable_bytes(str(cause))), place=place)


def edges_in(record: object, place: str) -> Iterator[GivenEdge]:
    """A record is a passage with a list of edges, or one edge with its passage."""
    if not isinstance(record, dict):
        raise BadRecord(_NO_EDGE)
    keys = keys_among(record)
    if isinstance(triples := record.get(keys.triples), list):
        passage = _passage(record, keys, place)
        yield from (_listed_edge(triple, passage) for triple in triples)
    elif keys.triples and not keys.has_edge:
        raise BadRecord(f"`{keys.triples}` is not a list of edges")
    elif keys.subject or keys.relation:
        yield _edge(record, GivenEdge(Edge("", "", ""), place=place))
    else:
        raise BadRecord(_NO_EDGE)


def _passage(record: dict[Any, Any], keys: Keys, place: str) -> GivenEdge:
    """What its edges share."""
    rest, error = {key: value for key, value in record.items() if key not in (keys.triples, keys.text)}, None
    if (size := len(msgspec.json.encode(rest, enc_hook=str))) > REPEATED_BYTES:
        error = f"its other keys, which each edge's line repeats, have {size:,} bytes; the limit is {REPEATED_BYTES:,}"
        rest = {}
    id_, doc = (_name(rest.pop(key, None)) for key in (keys.id, keys.doc))
    source = Source(_text(record.get(keys.text)))
    return GivenEdge(Edge("", "", "", error), (source,), id_, doc, tuple(rest.items()), place)


def _listed_edge(triple: object, passage: GivenEdge) -> GivenEdge:
    if isinstance(triple, list) and len(triple) == len(TRIPLE):
        triple = dict(zip(TRIPLE, triple, strict=True))
    if isinstance(triple, dict):
        return _edge(triple, passage)
    edge = Edge("", "", "", "an edge is an object, or a list of subject, relation and object")
    return passage._replace(edge=edge, columns=(("triple", triple), *passage.columns))


def _edge(fields: dict[Any, Any], passage: GivenEdge) -> GivenEdge:
    """What the passage does not give, the edge may. Columns such as `head` pass through as well."""
    keys = keys_among(fields)
    triple = tuple(fields.get(key, "") for key in (keys.subject, keys.relation, keys.object))
    rest: dict[Any, Any] = {key: value for key, value in fields.items() if folded(key) not in TRIPLE}
    sources = passage.sources if passage.sources[0].text else (Source(_text(rest.pop(keys.text, None))),)
    id_ = passage.id or _name(rest.pop(keys.id, None))
    doc = passage.doc or _name(rest.pop(keys.doc, None))
    subject, relation, object_ = ("" if value is None else str(value) for value in triple)  # a year is a name too
    edge = Edge(subject, relation, object_, passage.edge.error or _fault(triple, sources[0]))
    return GivenEdge(edge, sources, id_, doc, (*rest.items(), *passage.columns), passage.place, triple)


def _fault(triple: tuple[Any, ...], source: Source) -> str | None:
    if odd := next((name for name, value in zip(TRIPLE, triple, strict=True) if isinstance(value, list | dict)), None):
        return f"its {odd} is neither text nor a number"
    return None if source.text else "it has no text to be judged against: give its passage as a string under `text`"


def _name(value: object) -> str | None:
    return None if value is None or value == "" else str(value)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
