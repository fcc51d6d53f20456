"""What the source system knew of a triple. It counts wherever the sentence has not said as much."""

from modalie.events.reading import EMBEDDED, NOT, Layer, Reading, conditioned_on, unjudged
from modalie.events.rule import Answer, rule
from modalie.events.stance import hedges
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.words import words_of
from modalie.triples.cases import Aligned

_UNPLACED = unjudged("its source marks it as negated, but not whether that forbids or frees")


def knows_more(case: Aligned) -> bool:
    """A triple of which its source system knew more than its words"""
    source = case.source
    return bool(source.negated or source.possible or source.context or source.attribution or source.condition)


@rule
def source_negation(case: Aligned) -> Answer:
    """Negated; under a duty unjudged, since it may forbid or free: a triple with `negated`."""
    if not case.source.negated or case.reading.denies:
        return None
    return [NOT, *[_UNPLACED] * (case.reading.template == "isRequiredTo")]


@rule
def source_possibility(case: Aligned) -> Answer:
    """Possible: a triple with `possible`."""
    # In a sentence, a template accounts for the modal. A system that gives none has taken its modal out of the words.
    unread = case.reading.rating == "true" and (case.own_words or not case.reading.template)
    return [Layer("possible", ("possible",))] if case.source.possible and unread else None


@rule
def source_context(case: Aligned) -> Answer:
    """Speculation: a triple with a `context` that the sentence lacks."""
    context = case.source.context
    return [EMBEDDED] if context and not _was_read(context, case.analysis, case.verb, case.reading) else None


@rule
def source_attribution(case: Aligned) -> Answer:
    """Attributed: a triple with `attribution`."""
    holder = case.source.attribution
    return [Layer(basis=("reported",), attribution=holder)] if holder and not case.reading.attribution else None


@rule
def source_condition(case: Aligned) -> Answer:
    """That condition: a triple with `condition`."""
    return [conditioned_on(case.source.condition)] if case.source.condition and not case.reading.condition else None


def _was_read(context: str, analysis: Analysis, verb: Word, reading: Reading) -> bool:
    """The sentence has the context, and the rules have judged its link: "Lee showed" leaves a fact a fact."""
    forms = set(words_of(context)[1])
    if not forms <= analysis.by_form.keys():
        return False
    if not reading.asserted:
        return True
    if not reading.basis and any(word.form in forms for word in hedges(analysis)):
        return False
    return any(word.is_verb and word.form in forms for word in verb.ancestors())
