"""An analysed sentence to its result, in two steps. Between them, the pronouns of a whole batch are resolved."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from modalie.alignment.locate import Locator
from modalie.alignment.own_words import own_words, place_in_own_words
from modalie.alignment.placement import Placement
from modalie.documents.abbreviations.definitions import definitions_in
from modalie.documents.abbreviations.known import for_one_sentence
from modalie.entities.names import Namer
from modalie.entities.quantities import quantities
from modalie.extraction.triples import extract
from modalie.in_context import cut_back, is_its_own
from modalie.records import Result, Sentence, SourceTriple, context_of, document_of, warning_of
from modalie.syntax.analysis import Analysis
from modalie.triples.triple import rewrite


class Draft(NamedTuple):
    """A sentence with its triples placed, but not yet rewritten."""

    record: Sentence
    analysis: Analysis
    triples: list[tuple[SourceTriple, list[Placement]]]
    warnings: list[str]

    @property
    def placements(self) -> list[Placement]:
        return [one for _, placed in self.triples for one in placed]


def draft_of(record: Sentence, analysis: Analysis, min_confidence: float) -> Draft:
    warnings = []
    if analysis.breaks:
        warnings.append(f"the sentence is too long for one pass, and was read in {len(analysis.breaks) + 1} parts")
    if record.extract:
        sure = (one for one in extract(analysis, warnings) if (one.source.confidence or 0) >= min_confidence)
        return Draft(
            record, analysis, [(one.source, [one.placement]) for one in sure if is_its_own(one.placement)], warnings
        )
    locator = Locator(analysis)
    return Draft(record, analysis, [(source, locator.place(source)) for source in record.triples], warnings)


def results_of(drafts: Sequence[Draft], analyze: Callable[[Sequence[str]], list[Analysis]], model: str) -> list[Result]:
    """A triple that has no place in its sentence is read in its own words."""
    unplaced = [own_words(source) for draft in drafts for source, placements in draft.triples if not placements]
    own_analyses = iter(analyze(unplaced))
    return [_result(draft, own_analyses, model) for draft in drafts]


def _result(draft: Draft, own_analyses: Iterator[Analysis], model: str) -> Result:
    record, analysis, _, warnings = draft
    context = context_of(record)
    defined = () if record.error else definitions_in(record.sentence)
    abbreviations = for_one_sentence(record.sentence, defined, context.abbreviations)
    namer = Namer(document_of(record), record.sentence, abbreviations, context.defined_terms)
    triples = []
    for number, (source, placed) in enumerate(draft.triples, 1):
        found = placed or place_in_own_words(source, next(own_analyses))
        triple, doubts = rewrite(source, found, namer, own_words=not placed)
        triples.append(triple)
        warnings += [warning_of(number, doubt) for doubt in doubts]
    triggers = tuple(trigger.record for trigger in analysis.triggers)
    result = Result(
        record.id,
        record.doc,
        record.sentence,
        triggers,
        tuple(triples),
        tuple(warnings),
        record.error,
        record.offset,
        model,
        section=context.section,
        page=context.page,
        doc_id=record.doc_id,
        title=record.title,
        doi=record.doi,
        quantities=() if record.error else quantities(record.sentence),
        abbreviations=defined,
    )
    return cut_back(result, analysis.setting)
