"""`csv`: a row for each triple, for spreadsheets. A record with no triple keeps one row."""

from modalie.records import Result, Triple
from modalie.writers.cells import csv_lines, defined, inert, linked, measured, outline, spelled
from modalie.writers.layout import Layout

_OF_THE_TRIPLE = """asserted negated subject relation object arguments hasFactualityRating basis template norm
    attribution condition lemma voice subject_key object_key triggers source_subject source_relation source_object
    triple_id claim confidence""".split()
_OF_THE_RECORD = "sentence doc id warnings error model".split()
# These stand last, so that a sheet that refers to the others by position keeps working.
_MORE_OF_THE_TRIPLE = "why trust bearer deadline".split()
_MORE_OF_THE_RECORD = "section page doc_id title doi".split()
_ENTITIES = "subject_name object_name subject_concepts object_concepts other_concepts cited".split()
_HEADER = [*_OF_THE_TRIPLE, *_OF_THE_RECORD, *_MORE_OF_THE_TRIPLE, *_MORE_OF_THE_RECORD, *_ENTITIES]
_HEADER += ["abbreviations", "quantities"]

Cells = list[str | float | None]
_NO_TRIPLE: tuple[Cells, Cells, Cells] = (
    [None] * len(_OF_THE_TRIPLE),
    [None] * len(_MORE_OF_THE_TRIPLE),
    [None] * len(_ENTITIES),
)


def _rows(result: Result) -> bytes:
    texts = (result.sentence, result.doc, result.id, "; ".join(result.warnings), result.error, result.model)
    record = [*map(inert, texts)]
    place = [inert(outline(result.section)), result.page, *map(inert, (result.doc_id, result.title, result.doi))]
    found = [inert("; ".join(map(defined, result.abbreviations))), inert("; ".join(map(measured, result.quantities)))]
    triples = [(_cells(one, result), _more_cells(one), _entity_cells(one)) for one in result.triples] or [_NO_TRIPLE]
    return csv_lines([*cells, *record, *more, *place, *entities, *found] for cells, more, entities in triples)


def _cells(triple: Triple, result: Result) -> Cells:
    source = triple.source
    texts = (
        triple.subject,
        triple.relation,
        triple.object,
        "; ".join(triple.arguments),
        triple.hasFactualityRating,
        "; ".join(triple.basis),
        triple.template,
        triple.norm,
        triple.attribution,
        triple.condition,
        triple.lemma,
        triple.voice,
        triple.subject_key,
        triple.object_key,
        "; ".join([result.triggers[index].text for index in triple.triggers]),
        source.subject,
        source.relation,
        source.object,
        triple.id,
        triple.claim,
    )
    return [spelled(triple.asserted), spelled(triple.negated), *map(inert, texts), source.confidence]


def _more_cells(triple: Triple) -> Cells:
    return [inert("; ".join(triple.why)), triple.trust, inert(triple.bearer), inert(triple.deadline)]


def _entity_cells(triple: Triple) -> Cells:
    concepts = (triple.subject_concepts, triple.object_concepts, triple.other_concepts)
    lists = ("; ".join(map(linked, some)) for some in concepts)
    return [*map(inert, (triple.subject_name, triple.object_name, *lists, "; ".join(triple.cited)))]


CSV = Layout(_rows, csv_lines([_HEADER]))
