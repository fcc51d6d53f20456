"""Relative clauses that describe a kind of thing, which need not exist."""

from collections.abc import Callable

from modalie.analysis import Analysis, Word
from modalie.rewrite.grammar import BE, form_at, is_finite, is_past, left_edge, lemma, words
from modalie.rewrite.reading import Reading

_ANY = words("any every each whichever whatever")
_ANYONE = words("anyone anybody anything everyone everybody whoever")
_DEFINITE = words("the this that these those both another")
_SEEKING = words("need require want seek look search hunt call wish hope")


def is_restrictive(analysis: Analysis, clause: Word, noun: Word) -> bool:
    edge = left_edge(clause)
    set_off = "," in (edge.form, form_at(analysis, edge.index - 1)) or edge.form == "("
    return clause.index > noun.index and not set_off


def cleft_copula(clause: Word, noun: Word) -> Word | None:
    """As in "It may have been the pump that failed": the copula's modals are the clause's."""
    copula = noun.head if noun.relation == "attr" else noun
    subject = copula.child("nsubj") if copula is not None and copula.form in BE else None
    return (
        copula
        if subject is not None and subject.form == "it" and is_finite(clause) and not clause.child_in(("which",))
        else None
    )


def is_hypothetical_referent(clause: Word, noun: Word, main_clause: Callable[[], Reading]) -> bool:
    """As in "any server that logs it", "a cell that lacks it dies", "use a filter that removes lead" """
    if noun.form in _ANYONE:
        return True
    if quantifier := noun.child_in(_ANY):
        return quantifier.form == "any" or not is_past(clause)
    if not _is_indefinite(noun) or (is_finite(clause) and is_past(clause)):
        return False
    noun = noun.first_conjunct()
    verb = noun.head
    if verb is None:
        return False
    if noun.relation in ("nsubj", "nsubjpass"):
        if main_clause().template in ("isRequiredTo", "isAllowedTo") or lemma(verb) in _SEEKING:
            return True
        perfect = verb.child_in(("has", "have")) is not None
        return is_finite(clause) and not is_past(verb) and not perfect
    if noun.relation == "pobj" and verb.form == "for" and verb.head is not None:
        return lemma(verb.head) in _SEEKING
    if noun.relation == "dobj":
        reading = main_clause()
        sought = reading.template in ("isRequiredTo", "intendsTo", "desiresTo", "isAllowedTo")
        return sought or reading.negated or lemma(verb) in _SEEKING
    return False


def _is_indefinite(noun: Word) -> bool:
    specific = noun.child_in(_DEFINITE) or noun.child("poss", "nummod") or noun.child_in(("some", "many", "several"))
    return noun.form in ("those", "someone", "something") or (noun.tag in ("NN", "NNS") and not specific)
