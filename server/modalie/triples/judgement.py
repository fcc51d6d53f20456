"""A placed triple's reading: its event's, and what the words that it kept add to that."""

from collections.abc import Sequence

from msgspec.structs import replace

from modalie.alignment.event import find_event, with_real_subject
from modalie.alignment.placement import Placement
from modalie.events.event import in_document, read_event
from modalie.events.learned import Checked
from modalie.events.norms import norm_as_predicate
from modalie.events.reach import Reach
from modalie.events.reading import Layer, fold
from modalie.events.rule import Rule, all_answers, first_answer
from modalie.records import SourceTriple
from modalie.syntax.grammar import alternatives_to
from modalie.triples import precedence
from modalie.triples.cases import Aligned
from modalie.triples.mentions import is_a_mention
from modalie.triples.source_knowledge import knows_more


def judge(
    source: SourceTriple,
    placement: Placement,
    *,
    own_words: bool,
    lost: bool,
    doubted: Sequence[Rule[Aligned]] = precedence.DOUBTS,
) -> tuple[Aligned, list[str]]:
    """The triple at its event, with its reading; and the reasons why it could not really be judged."""
    anchor = placement.event or find_event(placement)
    placement = with_real_subject(placement, anchor.verb)
    heads = [field.head for field in (placement.subject, *placement.objects) if field.head is not None]
    case = Aligned(source, placement, anchor, placement.analysis, anchor.verb, placement.kept, heads, own_words, lost)
    layers, case.chance = _event_reading(case)
    layers = layers + all_answers(precedence.ARGUMENTS, case)
    case.reading = fold(layers)
    if knows_more(case):
        layers = _add(case, layers, all_answers(precedence.SOURCE_KNOWLEDGE, case))
    doubts = all_answers(doubted, case)
    _add(case, layers, doubts)
    if case.reading.norm is None and (norm := norm_as_predicate(case.analysis, case.verb, case.reading)):
        case.reading = replace(case.reading, norm=norm)
    if case.reading.norm and is_a_mention(case.analysis, case.verb):
        case.reading = replace(case.reading, basis=(*case.reading.basis, "mention"))
    return case, [layer.doubt for layer in doubts + layers if layer.doubt]


def _add(case: Aligned, layers: list[Layer], outer: list[Layer]) -> list[Layer]:
    if outer:
        layers = layers + outer
        case.reading = fold(layers)
    return layers


def _event_reading(case: Aligned) -> Checked:
    if case.anchor.seeming:
        # The model reads "seems", and the triple says "is".
        layers = Reach(case.analysis).governed_by(case.anchor.seeming, case.verb)
        return in_document(case.analysis, case.verb, Checked(layers))
    event = read_event(case.analysis, case.anchor.judged_by or case.verb)
    own = first_answer(precedence.POLARITY, case)
    read = (
        event.reading
        if own is None or bool(own) == bool(event.negation)
        else event.with_negation(next(iter(own), None))
    )
    if (others := alternatives_to(event.verb)) and all(one in case.kept and one.head in case.kept for one in others):
        # It keeps all of "repair or replace".
        return read._replace(layers=[layer for layer in read.layers if layer.rules != ("alternative_verbs",)])
    return read
