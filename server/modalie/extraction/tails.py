"""A long object is cut to the thing itself, where its tail has a triple of its own."""

from msgspec.structs import replace

from modalie.extraction.clauses import Frame, is_plain_claim
from modalie.extraction.coordination import noun_of
from modalie.extraction.phrases import phrase
from modalie.lexicon.function_words import BE
from modalie.lexicon.negatives import NEGATIVES
from modalie.scheme import PLAIN_FACT
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import has_modal, is_infinitive

_LONGEST_WHOLE = 8  # words
_INDEFINITE = ("a", "an", "some", "several", "another")


def with_a_short_object(analysis: Analysis, frame: Frame, further: list[Frame]) -> Frame:
    """In "is a rare disease that attacks the lining of the gut", the clause becomes a further argument."""
    if not frame.relation or not frame.arguments or (noun := noun_of(first := frame.arguments[0])) is None:
        return frame
    if first.head is not frame.verb or noun.tag not in ("NN", "NNS") or (tail := _tail(noun, further)) is None:
        return frame
    words = phrase(analysis, noun)
    if len(words) <= _LONGEST_WHOLE or tail not in words or words[-1] not in tail.subtree() or not _is_some(noun):
        return frame
    if frame.verb.form not in BE and not noun.child("amod", "compound") and tail.head is noun:
        return frame  # "affects people" would say too little
    if has_modal(frame.verb) or analysis.find(NEGATIVES) or not is_plain_claim(analysis, frame):
        return frame
    return replace(frame, arguments=[first, tail, *frame.arguments[1:]], tail=tail)


def _tail(noun: Word, further: list[Frame]) -> Word | None:
    """Of the noun, or of the one after its "of": "a group of farmers who…"."""
    for word in noun.children:
        if word.relation == "conj":
            return None
        if word.relation in ("relcl", "acl"):
            return word if _states_a_fact(word) else None
        if word.relation == "prep" and word.index > noun.index:
            if word.form != "of":
                return word if any(one.arguments[0] is word for one in further) else None
            if (inner := word.child("pobj")) and inner.child("relcl", "acl"):
                return _tail(inner, []) if _is_some(inner) else None
    return None


def _states_a_fact(clause: Word) -> bool:
    """Not "signs that it spreads", nor "a filter that would remove lead"."""
    if is_infinitive(clause) or (clause.relation == "acl" and clause.child("mark")):
        return False
    return clause.guess is not None and clause.guess.chance_of(PLAIN_FACT) > 0.5


def _is_some(noun: Word) -> bool:
    """What holds of "a cell that divides" holds of a cell; not so of "the first cell" or "all cells"."""
    if noun.triggers_nearby or any(word.tag in ("JJS", "RBS", "JJR", "RB") for word in noun.children):
        return False
    determiner = noun.child("det", "poss", "predet")
    return determiner.form in _INDEFINITE if determiner else noun.tag in ("NNS", "NNPS")
