"""Our own input format: one JSON object a sentence."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import msgspec

from modalie.files.lines import Line
from modalie.readers.fields import confidence_from
from modalie.readers.json_values import json_texts, records_in
from modalie.readers.sentence_keys import sentence_among
from modalie.records import TRIPLE, Sentence, SourceTriple

OWN_OUTPUT = "this is modalie's own output; converting it again would lose its ratings"


class _Triple(msgspec.Struct):
    subject: str | None
    relation: str
    object: str | None = None
    arguments: tuple[str, ...] | None = None
    confidence: float | None = None
    event: int | dict[str, Any] | None = None
    negated: bool | None = None
    possible: bool | None = None
    context: str | None = None
    attribution: str | None = None
    condition: str | None = None
    lost: str | None = None
    hasfactualityrating: str | None = None


class _Record(msgspec.Struct):
    triples: tuple[_Triple, ...] | None = None
    sentence: str | None = None
    id: str | int | None = None
    doc: str | int | None = None


class _PlainTriple(_Triple, forbid_unknown_fields=True):
    pass


class _PlainRecord(_Record, forbid_unknown_fields=True):
    """Most records have only known keys, in lower case. They are decoded in one step."""

    triples: tuple[_PlainTriple, ...] | None = None


_PLAIN = msgspec.json.Decoder(_PlainRecord)


def read(lines: Iterable[Line]) -> Iterator[Sentence]:
    for line in json_texts(lines):
        if not line.fault and (record := _plain(line.text)):
            yield record
        else:
            yield from records_in(line, lambda fields: [sentence_from(fields)])


def _plain(text: str) -> Sentence | None:
    try:
        record = _PLAIN.decode(text)
        return None if record.triples is None else _sentence(record)
    except ValueError:
        return None


def parse_line(text: str) -> Sentence:
    return _checked(lambda: msgspec.json.decode(text))


def sentence_from(fields: Mapping[str, Any]) -> Sentence:
    """A bad record becomes a refused one."""
    return _checked(lambda: msgspec.json.decode(msgspec.json.encode(fields)))


def _checked(parse: Callable[[], Any]) -> Sentence:
    fields = None
    try:
        fields = _lower_keys(parse())
        if isinstance(fields, dict) and isinstance(triples := fields.get("triples"), list):
            fields["triples"] = list(map(_with_keys, triples))
        record = msgspec.convert(fields, _Record, strict=False)
        if record.triples is None and (record.sentence is None or _has_triples_elsewhere(fields)):
            raise ValueError("a record needs `triples`, a list of objects with `subject`, `relation` and `object`")
        if not (record.sentence or "").strip():
            record.sentence = _sentence_elsewhere(fields) or record.sentence
        return _sentence(record)
    except (ValueError, TypeError, RecursionError) as error:
        known = fields if isinstance(fields, dict) else {}
        sentence, id_, doc = (_text(known.get(key)) for key in ("sentence", "id", "doc"))
        return Sentence(sentence or "", id=id_, doc=doc, error=str(error))


def _with_keys(triple: object) -> object:
    """A list of three, in which a name may be a number, as a year is."""
    if not isinstance(triple, list):
        return triple
    if len(triple) != len(TRIPLE):
        raise ValueError(f"a triple as a list has subject, relation and object, and this one has {len(triple)} items")
    return {key: str(one) if type(one) in (int, float) else one for key, one in zip(TRIPLE, triple, strict=True)}


def _has_triples_elsewhere(fields: dict[str, Any]) -> bool:
    nested = (value[0] for value in fields.values() if isinstance(value, list) and value)
    return "relation" in fields or any(isinstance(item, dict | list) for item in nested)


def _sentence_elsewhere(fields: dict[str, Any]) -> str | None:
    """Under another key of the record, or with each triple."""
    triples = fields.get("triples") or []
    arguments = [(triple["subject"], triple.get("object")) for triple in triples]
    if sentence := sentence_among(_unknown(fields, _Record), arguments):
        return sentence
    own = (sentence_among(_unknown(triple, _Triple), [pair]) for triple, pair in zip(triples, arguments, strict=True))
    return " ".join(dict.fromkeys(filter(None, own)))


def _unknown(fields: dict[str, Any], known: type[msgspec.Struct]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if key not in known.__struct_fields__}


def _sentence(record: _Record) -> Sentence:
    triples = tuple(map(_source_triple, record.triples or ()))
    return Sentence(record.sentence or "", triples, _text(record.id), _text(record.doc))


def _lower_keys(value: Any) -> Any:
    """Ignoring "Sentence" or "Negated" as an unknown key would make a fact of a guess."""
    if isinstance(value, dict):
        fields = {key.lower(): _lower_keys(inner) for key, inner in value.items()}
        if isinstance(fields.get("negation"), bool):  # as a table's header may call it
            fields.setdefault("negated", fields["negation"])
        if isinstance(confidence := fields.get("confidence"), str) and "subject" in fields:  # "93%", "0,93"
            fields["confidence"] = confidence_from(confidence)
        return {"relation": fields["predicate"], **fields} if {"predicate", "subject"} <= fields.keys() else fields
    return [_lower_keys(inner) for inner in value] if isinstance(value, list) else value


def _text(value: object) -> str | None:
    return str(value) if isinstance(value, str | int) else None


def _source_triple(triple: _Triple) -> SourceTriple:
    if triple.hasfactualityrating is not None:
        raise ValueError(OWN_OUTPUT)
    event = triple.event.get("start") if isinstance(triple.event, dict) else triple.event
    if event is not None and not (isinstance(event, int) and 0 <= event < 2**31):
        raise ValueError("`event` must be the offset of the verb in the sentence")
    return SourceTriple(
        triple.subject or "",
        triple.relation,
        triple.object or "",
        triple.arguments or (),
        triple.confidence,
        event,
        triple.negated,
        triple.possible,
        triple.context,
        triple.attribution,
        triple.condition,
        triple.lost,
    )
