"""The data that the page's script gets."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import msgspec

from modalie.records import Result, Triple
from modalie.syntax.concept_names import concept_name, concept_word, plural_of
from modalie.writers.cells import WORD, says_more
from modalie.writers.comparison import comparison_of
from modalie.writers.concepts import search_key
from modalie.writers.page.documents import Document, Outline, Section, is_heading, without_path
from modalie.writers.page.glossary import GLOSSARY, Term, plain_relation
from modalie.writers.page.readings import disagreements, only_guessed, readings_of
from modalie.writers.page.reasons import deciding_triggers, reasons_for, warnings_by_triple
from modalie.writers.page.things import Thing, Things

_LONGEST_WORD = 40

Place = tuple[int, ...]  # start and end in the sentence, in UTF-16 units as the script counts; or empty


class Part(msgspec.Struct, omit_defaults=True, gc=False):
    """A subject or an object."""

    text: str
    at: Place = ()
    thing: int | None = None
    name: str | None = None  # where it says more than the text: a pronoun resolved, an abbreviation spelled out


class Statement(msgspec.Struct, omit_defaults=True, gc=False):
    sentence: int
    edge: int  # shared by the statements that say the same
    subject: Part
    verb: str
    object: Part
    readings: list[str]
    rating: str
    relation: str
    source: str  # the relation as the text or the other system worded it
    mode: str = ""  # what stands before the verb: "must not"
    event: Place = ()
    arguments: tuple[str, ...] = ()
    asserted: bool = False
    template: str | None = None
    norm: str | None = None
    alternative: bool = False
    mention: bool = False
    bearer: str | None = None
    deadline: str | None = None
    attribution: str | None = None
    condition: str | None = None
    cited: tuple[str, ...] = ()
    triggers: tuple[int, ...] = ()
    reasons: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    trust: float | None = None


class Trigger(msgspec.Struct, gc=False):
    text: str
    at: Place
    events: list[Place]
    meaning: str


class Sentence(msgspec.Struct, omit_defaults=True, gc=False):
    text: str
    document: int
    section: int | None = None
    page: int | None = None
    id: str | None = None
    heading: bool = False
    triggers: tuple[Trigger, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None


class Bearer(msgspec.Struct, gc=False):
    name: str | None
    document: int  # the Customer of one contract is not that of another
    duties: list[int]


class Content(msgspec.Struct):
    glossary: dict[str, dict[str, Term]]
    documents: list[Document]
    sections: list[Section]
    sentences: list[Sentence]
    statements: list[Statement]
    things: list[Thing]
    bearers: list[Bearer]
    disagreements: list[list[int]]
    forms: list[tuple[str, str]]  # a word, and what it is searched as: "fibres" as "fiber"


def content_of(results: Sequence[Result]) -> Content:
    outline, things = Outline(results), Things(results)
    sentences = [_sentence(result, outline) for result in results]
    triples = [triple for result in results for triple in result.triples]
    compared = [comparison_of(triple, result) for result in results for triple in result.triples]
    statements: list[Statement] = []
    edges: dict[Hashable, int] = {}
    for number, result in enumerate(results):
        warnings = warnings_by_triple(result)
        for at, triple in enumerate(result.triples):
            readings = readings_of(triple, compared[len(statements)].guess)
            edge = edges.setdefault(_what_it_says(triple, readings), len(edges))
            statements.append(_statement(triple, result, number, edge, readings, warnings[at], things))
    disputes = disagreements(compared)
    for at in only_guessed(triples, compared):
        statements[at].readings.append("only-guessed")
    for dispute in disputes:
        for at in dispute:
            statements[at].readings.append("disputed")
    bearers, forms = _bearers(statements, sentences), _forms(results, things.all)
    return Content(
        GLOSSARY, outline.documents, outline.sections, sentences, statements, things.all, bearers, disputes, forms
    )


def _sentence(result: Result, outline: Outline) -> Sentence:
    triggers = [
        Trigger(
            one.text,
            _place(result, one.start, one.end),
            [_place(result, event.start, event.end) for event in one.events],
            ", ".join(one.functions or one.effects),
        )
        for one in result.triggers
    ]
    return Sentence(
        result.sentence,
        *outline.place(result),
        page=result.page,
        id=result.id,
        heading=not (result.triples or result.error) and is_heading(result),
        triggers=tuple(triggers),
        warnings=tuple(warnings_by_triple(result)[None]),
        error=result.error and without_path(result.error, result),
    )


def _statement(
    triple: Triple, result: Result, sentence: int, edge: int, readings: list[str], warnings: list[str], things: Things
) -> Statement:
    subject, object_ = (
        Part(text, _place(result, *offsets), things.number_of(key, concepts), name if says_more(name, text) else None)
        for text, offsets, key, concepts, name in (
            (triple.subject, triple.subject_offsets, triple.subject_key, triple.subject_concepts, triple.subject_name),
            (triple.object, triple.object_offsets, triple.object_key, triple.object_concepts, triple.object_name),
        )
    )
    mode, verb = plain_relation(triple)
    triggers = deciding_triggers(triple, result)
    return Statement(
        sentence,
        edge,
        subject,
        verb,
        object_,
        readings,
        triple.hasFactualityRating,
        triple.relation,
        triple.source.relation,
        mode=mode,
        event=_place(result, triple.event.start, triple.event.end) if triple.event else (),
        arguments=triple.arguments,
        asserted=triple.asserted,
        template=triple.template,
        norm=triple.norm,
        alternative="alternative" in triple.basis,
        mention="mention" in triple.basis,
        bearer=triple.bearer,
        deadline=triple.deadline,
        attribution=triple.attribution,
        condition=triple.condition,
        cited=triple.cited,
        triggers=tuple(triggers),
        reasons=tuple(reasons_for(triple, result, bool(triggers), bool(warnings))),
        rules=triple.why,
        warnings=tuple(warnings),
        trust=triple.trust,
    )


def _what_it_says(triple: Triple, readings: list[str]) -> Hashable:
    claim = (triple.subject_key, triple.relation, triple.object_key, triple.arguments, triple.negated)
    return *claim, *readings, triple.norm, triple.bearer, triple.deadline, triple.attribution, triple.condition


def _place(result: Result, *offsets: int) -> Place:
    text = result.sentence
    return offsets if text.isascii() else tuple([len(text[:at].encode("utf-16-le")) // 2 for at in offsets])


def _bearers(statements: list[Statement], sentences: list[Sentence]) -> list[Bearer]:
    """By document, those with most duties first, and last the duties that name nobody."""
    duties: dict[tuple[int, str], list[int]] = {}
    for at, one in enumerate(statements):
        if one.norm and not one.mention:
            duties.setdefault((sentences[one.sentence].document, concept_name(one.bearer or "").lower()), []).append(at)
    return [
        Bearer(Counter(statements[at].bearer for at in found).most_common(1)[0][0], document, found)
        for (document, _), found in sorted(duties.items(), key=lambda one: (one[0][0], not one[0][1], -len(one[1])))
    ]


def _forms(results: Sequence[Result], things: Iterable[Thing]) -> list[tuple[str, str]]:
    """For the words of the texts, and the plurals of things' names."""
    words = {word for result in results for word in WORD.findall(result.sentence)}
    forms = {word.lower(): search_key(concept_word(word)) for word in sorted(words) if len(word) <= _LONGEST_WORD}
    for word in sorted({thing.name.rpartition(" ")[2].lower() for thing in things}):
        if word.isalpha() and len(word) <= _LONGEST_WORD:
            form = forms.setdefault(word, search_key(word))
            for singular in (word, form):
                forms.setdefault(plural_of(singular), form)
    return [(word, form) for word, form in forms.items() if word != form]
