"""A link's reading, by the rules that read any other triple."""

from modalie.alignment.placement import EMPTY, Anchor, Field, Placement
from modalie.events.event import in_document
from modalie.events.learned import Checked
from modalie.events.reading import NOT, Reading, fold
from modalie.events.triggers import trigger_layers
from modalie.records import SourceTriple
from modalie.syntax.analysis import Analysis, Word, by_index, remembered
from modalie.triples import precedence
from modalie.triples.judgement import judge

_UNKNOWN_SOURCE = SourceTriple("", "", "", (), None)


@remembered
def reading_of_event(
    analysis: Analysis, verb: Word, subject: tuple[Word, ...], object_: tuple[Word, ...]
) -> tuple[Reading, float]:
    """With the encoder's probability of it. Whether these are the verb's arguments is for the head to say."""
    placement = Placement(analysis, verb, _field(subject), _field((verb,)), [_field(object_)], Anchor(verb))
    case, _ = judge(_UNKNOWN_SOURCE, placement, own_words=False, lost=False, doubted=precedence.DOUBTS_OF_THE_VERB)
    return case.reading, case.chance


def reading_of_phrase(analysis: Analysis, anchor: Word, words: tuple[Word, ...]) -> Reading:
    """A phrase is taken for granted, unless a trigger reaches it ("a possible merger") or it is quoted or supposed."""
    layers = [layer for trigger in anchor.reached_by for layer in trigger_layers(analysis, trigger)]
    layers += [NOT] * any(word.form == "without" and word.relation == "prep" for word in words[1:-1])
    return fold(in_document(analysis, anchor, Checked(layers)).layers)


def _field(words: tuple[Word, ...]) -> Field:
    if not words:
        return EMPTY
    ordered = sorted(words, key=by_index)
    return Field.of("", [], [word.form for word in ordered], ordered)
