from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RdfFormat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    RDF_FORMAT_UNSPECIFIED: _ClassVar[RdfFormat]
    RDF_FORMAT_TURTLE: _ClassVar[RdfFormat]
    RDF_FORMAT_N_TRIPLES: _ClassVar[RdfFormat]
    RDF_FORMAT_N_QUADS: _ClassVar[RdfFormat]
    RDF_FORMAT_JSON_LD: _ClassVar[RdfFormat]
RDF_FORMAT_UNSPECIFIED: RdfFormat
RDF_FORMAT_TURTLE: RdfFormat
RDF_FORMAT_N_TRIPLES: RdfFormat
RDF_FORMAT_N_QUADS: RdfFormat
RDF_FORMAT_JSON_LD: RdfFormat

class ProcessRequest(_message.Message):
    __slots__ = ("items", "rdf_format", "min_confidence", "base_iri", "min_trust")
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    RDF_FORMAT_FIELD_NUMBER: _ClassVar[int]
    MIN_CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    BASE_IRI_FIELD_NUMBER: _ClassVar[int]
    MIN_TRUST_FIELD_NUMBER: _ClassVar[int]
    items: _containers.RepeatedCompositeFieldContainer[Item]
    rdf_format: RdfFormat
    min_confidence: float
    base_iri: str
    min_trust: float
    def __init__(self, items: _Optional[_Iterable[_Union[Item, _Mapping]]] = ..., rdf_format: _Optional[_Union[RdfFormat, str]] = ..., min_confidence: _Optional[float] = ..., base_iri: _Optional[str] = ..., min_trust: _Optional[float] = ...) -> None: ...

class ProcessResponse(_message.Message):
    __slots__ = ("records", "rdf")
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    RDF_FIELD_NUMBER: _ClassVar[int]
    records: _containers.RepeatedCompositeFieldContainer[Record]
    rdf: str
    def __init__(self, records: _Optional[_Iterable[_Union[Record, _Mapping]]] = ..., rdf: _Optional[str] = ...) -> None: ...

class Item(_message.Message):
    __slots__ = ("triples", "jsonl", "text", "sentence", "document")
    TRIPLES_FIELD_NUMBER: _ClassVar[int]
    JSONL_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    DOCUMENT_FIELD_NUMBER: _ClassVar[int]
    triples: Triples
    jsonl: str
    text: Text
    sentence: Sentence
    document: Document
    def __init__(self, triples: _Optional[_Union[Triples, _Mapping]] = ..., jsonl: _Optional[str] = ..., text: _Optional[_Union[Text, _Mapping]] = ..., sentence: _Optional[_Union[Sentence, _Mapping]] = ..., document: _Optional[_Union[Document, _Mapping]] = ...) -> None: ...

class Document(_message.Message):
    __slots__ = ("content", "name", "doc", "kind", "encoding", "lines")
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    content: bytes
    name: str
    doc: str
    kind: str
    encoding: str
    lines: bool
    def __init__(self, content: _Optional[bytes] = ..., name: _Optional[str] = ..., doc: _Optional[str] = ..., kind: _Optional[str] = ..., encoding: _Optional[str] = ..., lines: _Optional[bool] = ...) -> None: ...

class Text(_message.Message):
    __slots__ = ("text", "doc", "lines")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    LINES_FIELD_NUMBER: _ClassVar[int]
    text: str
    doc: str
    lines: bool
    def __init__(self, text: _Optional[str] = ..., doc: _Optional[str] = ..., lines: _Optional[bool] = ...) -> None: ...

class Sentence(_message.Message):
    __slots__ = ("id", "doc", "sentence", "offset", "error", "doc_id", "context", "title", "doi")
    ID_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    DOC_ID_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    DOI_FIELD_NUMBER: _ClassVar[int]
    id: str
    doc: str
    sentence: str
    offset: int
    error: str
    doc_id: str
    context: Context
    title: str
    doi: str
    def __init__(self, id: _Optional[str] = ..., doc: _Optional[str] = ..., sentence: _Optional[str] = ..., offset: _Optional[int] = ..., error: _Optional[str] = ..., doc_id: _Optional[str] = ..., context: _Optional[_Union[Context, _Mapping]] = ..., title: _Optional[str] = ..., doi: _Optional[str] = ...) -> None: ...

class Context(_message.Message):
    __slots__ = ("section", "page", "lead_ins", "items", "unticked", "quotation", "speech_tag", "labelled", "before", "after", "alternative", "defined_terms", "abbreviations", "earlier", "closing")
    SECTION_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    LEAD_INS_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    UNTICKED_FIELD_NUMBER: _ClassVar[int]
    QUOTATION_FIELD_NUMBER: _ClassVar[int]
    SPEECH_TAG_FIELD_NUMBER: _ClassVar[int]
    LABELLED_FIELD_NUMBER: _ClassVar[int]
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVE_FIELD_NUMBER: _ClassVar[int]
    DEFINED_TERMS_FIELD_NUMBER: _ClassVar[int]
    ABBREVIATIONS_FIELD_NUMBER: _ClassVar[int]
    EARLIER_FIELD_NUMBER: _ClassVar[int]
    CLOSING_FIELD_NUMBER: _ClassVar[int]
    section: _containers.RepeatedScalarFieldContainer[str]
    page: int
    lead_ins: _containers.RepeatedScalarFieldContainer[str]
    items: _containers.RepeatedScalarFieldContainer[str]
    unticked: bool
    quotation: str
    speech_tag: str
    labelled: str
    before: _containers.RepeatedScalarFieldContainer[str]
    after: str
    alternative: bool
    defined_terms: _containers.RepeatedScalarFieldContainer[str]
    abbreviations: _containers.RepeatedCompositeFieldContainer[Abbreviation]
    earlier: _containers.RepeatedScalarFieldContainer[str]
    closing: str
    def __init__(self, section: _Optional[_Iterable[str]] = ..., page: _Optional[int] = ..., lead_ins: _Optional[_Iterable[str]] = ..., items: _Optional[_Iterable[str]] = ..., unticked: _Optional[bool] = ..., quotation: _Optional[str] = ..., speech_tag: _Optional[str] = ..., labelled: _Optional[str] = ..., before: _Optional[_Iterable[str]] = ..., after: _Optional[str] = ..., alternative: _Optional[bool] = ..., defined_terms: _Optional[_Iterable[str]] = ..., abbreviations: _Optional[_Iterable[_Union[Abbreviation, _Mapping]]] = ..., earlier: _Optional[_Iterable[str]] = ..., closing: _Optional[str] = ...) -> None: ...

class Triples(_message.Message):
    __slots__ = ("id", "doc", "sentence", "triples", "error")
    ID_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    TRIPLES_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    id: str
    doc: str
    sentence: str
    triples: _containers.RepeatedCompositeFieldContainer[SourceTriple]
    error: str
    def __init__(self, id: _Optional[str] = ..., doc: _Optional[str] = ..., sentence: _Optional[str] = ..., triples: _Optional[_Iterable[_Union[SourceTriple, _Mapping]]] = ..., error: _Optional[str] = ...) -> None: ...

class SourceTriple(_message.Message):
    __slots__ = ("subject", "relation", "object", "arguments", "confidence", "event", "negated", "possible", "context", "attribution", "condition", "lost")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    NEGATED_FIELD_NUMBER: _ClassVar[int]
    POSSIBLE_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTION_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    LOST_FIELD_NUMBER: _ClassVar[int]
    subject: str
    relation: str
    object: str
    arguments: _containers.RepeatedScalarFieldContainer[str]
    confidence: float
    event: int
    negated: bool
    possible: bool
    context: str
    attribution: str
    condition: str
    lost: str
    def __init__(self, subject: _Optional[str] = ..., relation: _Optional[str] = ..., object: _Optional[str] = ..., arguments: _Optional[_Iterable[str]] = ..., confidence: _Optional[float] = ..., event: _Optional[int] = ..., negated: _Optional[bool] = ..., possible: _Optional[bool] = ..., context: _Optional[str] = ..., attribution: _Optional[str] = ..., condition: _Optional[str] = ..., lost: _Optional[str] = ...) -> None: ...

class Record(_message.Message):
    __slots__ = ("id", "doc", "sentence", "triggers", "triples", "warnings", "error", "offset", "model", "section", "page", "doc_id", "title", "doi", "abbreviations", "quantities")
    ID_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    SENTENCE_FIELD_NUMBER: _ClassVar[int]
    TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    TRIPLES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    SECTION_FIELD_NUMBER: _ClassVar[int]
    PAGE_FIELD_NUMBER: _ClassVar[int]
    DOC_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    DOI_FIELD_NUMBER: _ClassVar[int]
    ABBREVIATIONS_FIELD_NUMBER: _ClassVar[int]
    QUANTITIES_FIELD_NUMBER: _ClassVar[int]
    id: str
    doc: str
    sentence: str
    triggers: _containers.RepeatedCompositeFieldContainer[Trigger]
    triples: _containers.RepeatedCompositeFieldContainer[Triple]
    warnings: _containers.RepeatedScalarFieldContainer[str]
    error: str
    offset: int
    model: str
    section: _containers.RepeatedScalarFieldContainer[str]
    page: int
    doc_id: str
    title: str
    doi: str
    abbreviations: _containers.RepeatedCompositeFieldContainer[Abbreviation]
    quantities: _containers.RepeatedCompositeFieldContainer[Quantity]
    def __init__(self, id: _Optional[str] = ..., doc: _Optional[str] = ..., sentence: _Optional[str] = ..., triggers: _Optional[_Iterable[_Union[Trigger, _Mapping]]] = ..., triples: _Optional[_Iterable[_Union[Triple, _Mapping]]] = ..., warnings: _Optional[_Iterable[str]] = ..., error: _Optional[str] = ..., offset: _Optional[int] = ..., model: _Optional[str] = ..., section: _Optional[_Iterable[str]] = ..., page: _Optional[int] = ..., doc_id: _Optional[str] = ..., title: _Optional[str] = ..., doi: _Optional[str] = ..., abbreviations: _Optional[_Iterable[_Union[Abbreviation, _Mapping]]] = ..., quantities: _Optional[_Iterable[_Union[Quantity, _Mapping]]] = ...) -> None: ...

class Abbreviation(_message.Message):
    __slots__ = ("short", "long")
    SHORT_FIELD_NUMBER: _ClassVar[int]
    LONG_FIELD_NUMBER: _ClassVar[int]
    short: str
    long: str
    def __init__(self, short: _Optional[str] = ..., long: _Optional[str] = ...) -> None: ...

class Quantity(_message.Message):
    __slots__ = ("text", "start", "end", "value", "unit", "low", "high", "error")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    value: float
    unit: str
    low: float
    high: float
    error: float
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., value: _Optional[float] = ..., unit: _Optional[str] = ..., low: _Optional[float] = ..., high: _Optional[float] = ..., error: _Optional[float] = ...) -> None: ...

class Concept(_message.Message):
    __slots__ = ("name", "id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    id: str
    def __init__(self, name: _Optional[str] = ..., id: _Optional[str] = ...) -> None: ...

class Span(_message.Message):
    __slots__ = ("text", "start", "end")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ...) -> None: ...

class Trigger(_message.Message):
    __slots__ = ("text", "start", "end", "sense", "functions", "effects", "negative", "score", "events", "event_spans", "coarse_sense")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    SENSE_FIELD_NUMBER: _ClassVar[int]
    FUNCTIONS_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    NEGATIVE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    EVENT_SPANS_FIELD_NUMBER: _ClassVar[int]
    COARSE_SENSE_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    sense: str
    functions: _containers.RepeatedScalarFieldContainer[str]
    effects: _containers.RepeatedScalarFieldContainer[str]
    negative: bool
    score: float
    events: _containers.RepeatedCompositeFieldContainer[Span]
    event_spans: _containers.RepeatedCompositeFieldContainer[Span]
    coarse_sense: str
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., sense: _Optional[str] = ..., functions: _Optional[_Iterable[str]] = ..., effects: _Optional[_Iterable[str]] = ..., negative: _Optional[bool] = ..., score: _Optional[float] = ..., events: _Optional[_Iterable[_Union[Span, _Mapping]]] = ..., event_spans: _Optional[_Iterable[_Union[Span, _Mapping]]] = ..., coarse_sense: _Optional[str] = ...) -> None: ...

class Triple(_message.Message):
    __slots__ = ("id", "claim", "subject", "relation", "object", "arguments", "hasFactualityRating", "negated", "asserted", "basis", "template", "lemma", "voice", "norm", "attribution", "condition", "event", "triggers", "subject_key", "object_key", "subject_offsets", "object_offsets", "source", "why", "trust", "bearer", "deadline", "subject_name", "object_name", "subject_concepts", "object_concepts", "cited", "other_concepts")
    ID_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    HASFACTUALITYRATING_FIELD_NUMBER: _ClassVar[int]
    NEGATED_FIELD_NUMBER: _ClassVar[int]
    ASSERTED_FIELD_NUMBER: _ClassVar[int]
    BASIS_FIELD_NUMBER: _ClassVar[int]
    TEMPLATE_FIELD_NUMBER: _ClassVar[int]
    LEMMA_FIELD_NUMBER: _ClassVar[int]
    VOICE_FIELD_NUMBER: _ClassVar[int]
    NORM_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTION_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    TRIGGERS_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_KEY_FIELD_NUMBER: _ClassVar[int]
    OBJECT_KEY_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_OFFSETS_FIELD_NUMBER: _ClassVar[int]
    OBJECT_OFFSETS_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    WHY_FIELD_NUMBER: _ClassVar[int]
    TRUST_FIELD_NUMBER: _ClassVar[int]
    BEARER_FIELD_NUMBER: _ClassVar[int]
    DEADLINE_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_NAME_FIELD_NUMBER: _ClassVar[int]
    OBJECT_NAME_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_CONCEPTS_FIELD_NUMBER: _ClassVar[int]
    OBJECT_CONCEPTS_FIELD_NUMBER: _ClassVar[int]
    CITED_FIELD_NUMBER: _ClassVar[int]
    OTHER_CONCEPTS_FIELD_NUMBER: _ClassVar[int]
    id: str
    claim: str
    subject: str
    relation: str
    object: str
    arguments: _containers.RepeatedScalarFieldContainer[str]
    hasFactualityRating: str
    negated: bool
    asserted: bool
    basis: _containers.RepeatedScalarFieldContainer[str]
    template: str
    lemma: str
    voice: str
    norm: str
    attribution: str
    condition: str
    event: Span
    triggers: _containers.RepeatedScalarFieldContainer[int]
    subject_key: str
    object_key: str
    subject_offsets: _containers.RepeatedScalarFieldContainer[int]
    object_offsets: _containers.RepeatedScalarFieldContainer[int]
    source: SourceTriple
    why: _containers.RepeatedScalarFieldContainer[str]
    trust: float
    bearer: str
    deadline: str
    subject_name: str
    object_name: str
    subject_concepts: _containers.RepeatedCompositeFieldContainer[Concept]
    object_concepts: _containers.RepeatedCompositeFieldContainer[Concept]
    cited: _containers.RepeatedScalarFieldContainer[str]
    other_concepts: _containers.RepeatedCompositeFieldContainer[Concept]
    def __init__(self, id: _Optional[str] = ..., claim: _Optional[str] = ..., subject: _Optional[str] = ..., relation: _Optional[str] = ..., object: _Optional[str] = ..., arguments: _Optional[_Iterable[str]] = ..., hasFactualityRating: _Optional[str] = ..., negated: _Optional[bool] = ..., asserted: _Optional[bool] = ..., basis: _Optional[_Iterable[str]] = ..., template: _Optional[str] = ..., lemma: _Optional[str] = ..., voice: _Optional[str] = ..., norm: _Optional[str] = ..., attribution: _Optional[str] = ..., condition: _Optional[str] = ..., event: _Optional[_Union[Span, _Mapping]] = ..., triggers: _Optional[_Iterable[int]] = ..., subject_key: _Optional[str] = ..., object_key: _Optional[str] = ..., subject_offsets: _Optional[_Iterable[int]] = ..., object_offsets: _Optional[_Iterable[int]] = ..., source: _Optional[_Union[SourceTriple, _Mapping]] = ..., why: _Optional[_Iterable[str]] = ..., trust: _Optional[float] = ..., bearer: _Optional[str] = ..., deadline: _Optional[str] = ..., subject_name: _Optional[str] = ..., object_name: _Optional[str] = ..., subject_concepts: _Optional[_Iterable[_Union[Concept, _Mapping]]] = ..., object_concepts: _Optional[_Iterable[_Union[Concept, _Mapping]]] = ..., cited: _Optional[_Iterable[str]] = ..., other_concepts: _Optional[_Iterable[_Union[Concept, _Mapping]]] = ...) -> None: ...

class JudgeRequest(_message.Message):
    __slots__ = ("passages",)
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    passages: _containers.RepeatedCompositeFieldContainer[Passage]
    def __init__(self, passages: _Optional[_Iterable[_Union[Passage, _Mapping]]] = ...) -> None: ...

class Passage(_message.Message):
    __slots__ = ("text", "triples", "id", "doc", "error")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TRIPLES_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    text: str
    triples: _containers.RepeatedCompositeFieldContainer[Edge]
    id: str
    doc: str
    error: str
    def __init__(self, text: _Optional[str] = ..., triples: _Optional[_Iterable[_Union[Edge, _Mapping]]] = ..., id: _Optional[str] = ..., doc: _Optional[str] = ..., error: _Optional[str] = ...) -> None: ...

class Edge(_message.Message):
    __slots__ = ("subject", "relation", "object", "error")
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    subject: str
    relation: str
    object: str
    error: str
    def __init__(self, subject: _Optional[str] = ..., relation: _Optional[str] = ..., object: _Optional[str] = ..., error: _Optional[str] = ...) -> None: ...

class JudgeResponse(_message.Message):
    __slots__ = ("passages",)
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    passages: _containers.RepeatedCompositeFieldContainer[JudgedPassage]
    def __init__(self, passages: _Optional[_Iterable[_Union[JudgedPassage, _Mapping]]] = ...) -> None: ...

class JudgedPassage(_message.Message):
    __slots__ = ("verdicts",)
    VERDICTS_FIELD_NUMBER: _ClassVar[int]
    verdicts: _containers.RepeatedCompositeFieldContainer[Verdict]
    def __init__(self, verdicts: _Optional[_Iterable[_Union[Verdict, _Mapping]]] = ...) -> None: ...

class Verdict(_message.Message):
    __slots__ = ("id", "doc", "subject", "relation", "object", "verdict", "evidence", "evidence_start", "evidence_end", "hasFactualityRating", "negated", "template", "norm", "attribution", "condition", "trust", "error")
    ID_FIELD_NUMBER: _ClassVar[int]
    DOC_FIELD_NUMBER: _ClassVar[int]
    SUBJECT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    OBJECT_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_START_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_END_FIELD_NUMBER: _ClassVar[int]
    HASFACTUALITYRATING_FIELD_NUMBER: _ClassVar[int]
    NEGATED_FIELD_NUMBER: _ClassVar[int]
    TEMPLATE_FIELD_NUMBER: _ClassVar[int]
    NORM_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTION_FIELD_NUMBER: _ClassVar[int]
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    TRUST_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    id: str
    doc: str
    subject: str
    relation: str
    object: str
    verdict: str
    evidence: str
    evidence_start: int
    evidence_end: int
    hasFactualityRating: str
    negated: bool
    template: str
    norm: str
    attribution: str
    condition: str
    trust: float
    error: str
    def __init__(self, id: _Optional[str] = ..., doc: _Optional[str] = ..., subject: _Optional[str] = ..., relation: _Optional[str] = ..., object: _Optional[str] = ..., verdict: _Optional[str] = ..., evidence: _Optional[str] = ..., evidence_start: _Optional[int] = ..., evidence_end: _Optional[int] = ..., hasFactualityRating: _Optional[str] = ..., negated: _Optional[bool] = ..., template: _Optional[str] = ..., norm: _Optional[str] = ..., attribution: _Optional[str] = ..., condition: _Optional[str] = ..., trust: _Optional[float] = ..., error: _Optional[str] = ...) -> None: ...

class GetInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("version", "model_version", "device", "limits")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    MODEL_VERSION_FIELD_NUMBER: _ClassVar[int]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    version: str
    model_version: str
    device: str
    limits: Limits
    def __init__(self, version: _Optional[str] = ..., model_version: _Optional[str] = ..., device: _Optional[str] = ..., limits: _Optional[_Union[Limits, _Mapping]] = ...) -> None: ...

class Limits(_message.Message):
    __slots__ = ("items_per_request", "bytes_per_request", "characters_per_sentence", "triples_per_sentence", "characters_per_record", "sentences_per_request", "bytes_per_item", "queue_length", "open_streams", "bytes_per_response", "bytes_per_part", "fields_per_request", "bytes_per_name", "characters_per_passage", "edges_per_passage", "characters_per_edge")
    ITEMS_PER_REQUEST_FIELD_NUMBER: _ClassVar[int]
    BYTES_PER_REQUEST_FIELD_NUMBER: _ClassVar[int]
    CHARACTERS_PER_SENTENCE_FIELD_NUMBER: _ClassVar[int]
    TRIPLES_PER_SENTENCE_FIELD_NUMBER: _ClassVar[int]
    CHARACTERS_PER_RECORD_FIELD_NUMBER: _ClassVar[int]
    SENTENCES_PER_REQUEST_FIELD_NUMBER: _ClassVar[int]
    BYTES_PER_ITEM_FIELD_NUMBER: _ClassVar[int]
    QUEUE_LENGTH_FIELD_NUMBER: _ClassVar[int]
    OPEN_STREAMS_FIELD_NUMBER: _ClassVar[int]
    BYTES_PER_RESPONSE_FIELD_NUMBER: _ClassVar[int]
    BYTES_PER_PART_FIELD_NUMBER: _ClassVar[int]
    FIELDS_PER_REQUEST_FIELD_NUMBER: _ClassVar[int]
    BYTES_PER_NAME_FIELD_NUMBER: _ClassVar[int]
    CHARACTERS_PER_PASSAGE_FIELD_NUMBER: _ClassVar[int]
    EDGES_PER_PASSAGE_FIELD_NUMBER: _ClassVar[int]
    CHARACTERS_PER_EDGE_FIELD_NUMBER: _ClassVar[int]
    items_per_request: int
    bytes_per_request: int
    characters_per_sentence: int
    triples_per_sentence: int
    characters_per_record: int
    sentences_per_request: int
    bytes_per_item: int
    queue_length: int
    open_streams: int
    bytes_per_response: int
    bytes_per_part: int
    fields_per_request: int
    bytes_per_name: int
    characters_per_passage: int
    edges_per_passage: int
    characters_per_edge: int
    def __init__(self, items_per_request: _Optional[int] = ..., bytes_per_request: _Optional[int] = ..., characters_per_sentence: _Optional[int] = ..., triples_per_sentence: _Optional[int] = ..., characters_per_record: _Optional[int] = ..., sentences_per_request: _Optional[int] = ..., bytes_per_item: _Optional[int] = ..., queue_length: _Optional[int] = ..., open_streams: _Optional[int] = ..., bytes_per_response: _Optional[int] = ..., bytes_per_part: _Optional[int] = ..., fields_per_request: _Optional[int] = ..., bytes_per_name: _Optional[int] = ..., characters_per_passage: _Optional[int] = ..., edges_per_passage: _Optional[int] = ..., characters_per_edge: _Optional[int] = ...) -> None: ...
