"""What goes into the pipeline and what comes out. Field names are those of the `jsonl` formats."""

from hashlib import blake2b
from typing import Any, Literal

import msgspec

from modalie.scheme import COARSE_SENSES, Rating, Template

Norm = Literal["required", "recommended", "allowed", "optional", "discouraged", "forbidden"]
Voice = Literal["active", "passive"]
VerdictName = Literal["fact", "modal", "hedged", "denied", "reported", "conditional", "unsupported"]
TRIPLE = ("subject", "relation", "object")  # the fields that every kind of triple has


class Record(msgspec.Struct, frozen=True, gc=False):
    """An immutable value."""

    def to_dict(self) -> dict[str, Any]:
        """The record as its `jsonl` form parses."""
        fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return fields


class SourceTriple(Record, frozen=True, omit_defaults=True):
    """A triple as another Open IE system gave it, with what that system knew about it."""

    subject: str
    relation: str
    object: str
    arguments: tuple[str, ...]
    confidence: float | None
    event: int | None = None  # where the relation's verb starts in the sentence
    negated: bool | None = None
    possible: bool | None = None
    context: str | None = None
    attribution: str | None = None
    condition: str | None = None
    lost: str | None = None  # what its format is known to drop, so that it cannot be judged


class Abbreviation(Record, frozen=True):
    """Both forms as the text spells them."""

    short: str
    long: str


class Context(Record, frozen=True, omit_defaults=True):
    """Where a sentence stands in its document. It holds all that the sentence is read by, so batches need no state."""

    section: tuple[str, ...] = ()
    page: int | None = None
    lead_ins: tuple[str, ...] = ()  # what it goes on from, outermost first: "The supplier shall not:"
    items: tuple[str, ...] = ()  # what goes on from it, where it is a lead-in itself
    alternative: bool = False  # the items of its list are joined by "or"
    unticked: bool = False
    quotation: str = ""  # the mark of a quotation that is open where it starts; ">" for one that is set off
    speech_tag: str = ""  # the words that say who is quoted: "the farmer said"
    labelled: str = ""  # an earlier sentence of its paragraph, which opens with a label: "Witness: I saw it."
    before: tuple[str, ...] = ()  # the headings and earlier sentences that might suspend it: "Suppose it fails."
    after: str = ""  # the next sentence, if it might withdraw this one: "This is false."
    defined_terms: tuple[str, ...] = ()  # those of its document that it holds: "Customer"
    abbreviations: tuple[Abbreviation, ...] = ()  # those defined so far that it holds, as a name would spell them
    earlier: tuple[str, ...] = ()  # the sentences just before it, where it has a pronoun
    closing: str = ""  # what follows the last item of its list, and limits them all: "unless the buyer objects"


class Sentence(Record, frozen=True):
    """One input record. `sentence` is empty where the triples came without one; `error` marks a refused record."""

    sentence: str = ""
    triples: tuple[SourceTriple, ...] = ()
    id: str | None = None
    doc: str | None = None
    error: str | None = None
    offset: int | None = None  # where the sentence starts in its document
    extract: bool = False  # its triples are still to be cut from it
    empty_frames: int = 0  # RnnOIE frames with no argument, which are no triples
    raw: str | None = None  # the file's own text, where a reader refused it
    context: Context | None = None  # none for a sentence that stands alone
    doc_id: str | None = None  # a hash of the file's content, where `doc` is only its path
    title: str | None = None  # of its document
    doi: str | None = None


class Span(Record, frozen=True):
    """Code points of the sentence, end exclusive."""

    text: str
    start: int
    end: int


class Trigger(Record, frozen=True):
    """A word or fixed phrase with a modal meaning, and the events that it modifies."""

    text: str
    start: int
    end: int
    sense: str
    functions: tuple[str, ...]
    effects: tuple[str, ...]
    negative: bool
    score: float
    events: tuple[Span, ...]  # their head words
    event_spans: tuple[Span, ...] = ()  # one for each head; none in records that 0.1 stored
    coarse_sense: str = ""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "coarse_sense", COARSE_SENSES.get(self.sense, ""))


class Concept(Record, frozen=True):
    """A thing that an entity is about or mentions."""

    name: str
    id: str | None = None  # from the user's own terms


class Quantity(Record, frozen=True):
    """A number with its unit. A range has ends, and may have no single value."""

    text: str
    start: int
    end: int
    value: float | None
    unit: str  # in UCUM where it has one
    low: float | None = None
    high: float | None = None
    error: float | None = None


class Triple(Record, frozen=True):
    """A modality-aware triple."""

    id: str
    claim: str
    subject: str
    relation: str
    object: str
    arguments: tuple[str, ...]
    hasFactualityRating: Rating
    negated: bool
    asserted: bool
    basis: tuple[str, ...]
    template: Template | None
    lemma: str
    voice: Voice
    norm: Norm | None
    attribution: str | None
    condition: str | None
    event: Span | None
    triggers: tuple[int, ...]
    subject_key: str
    object_key: str
    subject_offsets: tuple[int, ...]  # start and end in the sentence, or empty
    object_offsets: tuple[int, ...]
    source: SourceTriple
    why: tuple[str, ...] = ()
    trust: float | None = None
    bearer: str | None = None
    deadline: str | None = None
    subject_name: str = ""  # the text's own words in results that were stored without names
    object_name: str = ""
    subject_concepts: tuple[Concept, ...] = ()  # what it is about, then what it mentions
    object_concepts: tuple[Concept, ...] = ()
    cited: tuple[str, ...] = ()  # the citation marks of its clause
    other_concepts: tuple[Concept, ...] = ()  # what its further arguments and its asides mention

    def __post_init__(self) -> None:
        if not self.subject_name:
            msgspec.structs.force_setattr(self, "subject_name", self.subject)
        if not self.object_name:
            msgspec.structs.force_setattr(self, "object_name", self.object)


class Result(Record, frozen=True):
    """One output record: a sentence with its triggers and rewritten triples, or with the cause of its refusal."""

    id: str | None
    doc: str | None
    sentence: str
    triggers: tuple[Trigger, ...] = ()
    triples: tuple[Triple, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None
    offset: int | None = None
    model: str | None = None  # the version of the model that read it
    section: tuple[str, ...] = ()  # the headings above it, outermost first
    page: int | None = None
    doc_id: str | None = None
    title: str | None = None  # of its document
    doi: str | None = None
    abbreviations: tuple[Abbreviation, ...] = ()  # those that this sentence defines
    quantities: tuple[Quantity, ...] = ()


class Edge(Record, frozen=True):
    """A triple as a language model wrote it. `relation` is a type, a phrase or a whole description."""

    subject: str
    relation: str
    object: str
    error: str | None = None  # why it is refused


class Passage(Record, frozen=True):
    """The input of `judge`: a text, and the edges that were taken from it. `error` refuses them all."""

    text: str = ""
    triples: tuple[Edge, ...] = ()
    id: str | None = None
    doc: str | None = None
    error: str | None = None


class Verdict(Record, frozen=True):
    """How its passage stands to one edge. A refused edge has an `error` and no `verdict`."""

    id: str | None
    doc: str | None
    subject: str
    relation: str
    object: str
    verdict: VerdictName | None = None
    evidence: str | None = None  # the sentence that decided it
    evidence_start: int | None = None  # code points of the passage, end exclusive
    evidence_end: int | None = None
    hasFactualityRating: Rating | None = None  # none where the passage gives the edge no reading
    negated: bool = False
    template: Template | None = None
    norm: Norm | None = None
    attribution: str | None = None
    condition: str | None = None
    trust: float | None = None  # the calibrated probability that the verdict is right
    error: str | None = None


_NO_CONTEXT = Context()


def context_of(record: Sentence) -> Context:
    return record.context or _NO_CONTEXT


def document_of(record: Sentence | Result) -> str | None:
    """What identifies its document in ids, entity keys and IRIs."""
    return record.doc_id or record.doc


def warning_of(number: int, doubt: str) -> str:
    """For a record's triple of that number, from 1."""
    return f"triple {number} is not asserted: {doubt}"


def digest(*parts: object) -> str:
    return blake2b(msgspec.json.encode(parts), digest_size=16).hexdigest()
