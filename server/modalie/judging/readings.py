"""A link's reading, by the rules that read any other triple."""

from modalie.alignment.placement import EMPTY, Anchor, Field, Placement
from modalie.events.event import in_document, read_event
from modalie.events.learned import Checked
from modalie.events.reading import NOT, Reading, fold
from modalie.events.triggers import trigger_layers
from modalie.judging.verdicts import verdict_of
from modalie.lexicon.function_words import NOT_NEVER_NO
from modalie.lexicon.negatives import FOCUS_ADVERBS
from modalie.records import SourceTriple, VerdictName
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


@remembered
def verdict_alone(analysis: Analysis, verb: Word) -> VerdictName:
    """Whatever its arguments are."""
    return verdict_of(fold(read_event(analysis, verb).reading.layers))


def reading_of_phrase(analysis: Analysis, anchor: Word, words: tuple[Word, ...]) -> Reading:
    """A phrase is taken for granted, unless a trigger reaches it ("a possible merger") or it is quoted or supposed."""
    layers = [layer for trigger in anchor.reached_by for layer in trigger_layers(analysis, trigger)]
    without = any(word.form == "without" and word.relation == "prep" for word in words[1:-1])
    layers += [NOT] * (without or _is_denied(anchor))
    return fold(in_document(analysis, anchor, Checked(layers)).layers)


def _is_denied(word: Word) -> bool:
    """As in "no link between", "and not subject to"; but not in "not only a link"."""
    negative = word.child_in(NOT_NEVER_NO)
    return negative is not None and negative.relation != "preconj" and word.child_in(FOCUS_ADVERBS) is None


def _field(words: tuple[Word, ...]) -> Field:
    if not words:
        return EMPTY
    ordered = sorted(words, key=by_index)
    return Field.of("", [], [word.form for word in ordered], ordered)
