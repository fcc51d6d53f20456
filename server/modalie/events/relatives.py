"""Clauses on a noun. They are facts, unless they describe a kind of thing that need not exist."""

from typing import TYPE_CHECKING

from modalie.events.cases import Link
from modalie.events.reading import RESTRICTION
from modalie.events.rule import Answer, presumption, rule
from modalie.lexicon import predicates
from modalie.lexicon.function_words import BE
from modalie.lexicon.nouns import MEANS, PLACEHOLDERS
from modalie.lexicon.quantifiers import ANY_OR_EVERY, ANYONE, SPECIFIC_DETERMINERS
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import (
    PREDICATIVES,
    SUBJECTS,
    is_finite,
    is_passive,
    is_past,
    is_restrictive,
    lemma,
    singular,
    under_modal,
)
from modalie.syntax.negation import is_negative_phrase

if TYPE_CHECKING:
    from modalie.events.reach import Reach


def is_on_a_noun(link: Link) -> bool:
    """A relative clause, or a participle or infinitive on a noun"""
    clause = link.clause
    if clause.relation not in ("relcl", "acl", "amod"):
        return False
    # "The theory that the moon had a field" lacks nothing, unlike "the field that the moon had".
    filled = clause.child(*SUBJECTS) is not None and (clause.child("dobj", *PREDICATIVES) or is_passive(clause))
    return link.opener != "that" or not (clause.relation == "acl" or filled)


def restricts(link: Link) -> bool:
    """One that no comma sets off"""
    return is_restrictive(link.analysis, link.clause, link.above)


@rule
def first_to(link: Link) -> Answer:
    """The whole reading of the clause above: She was the first pilot to [cross] the desert."""
    noun = link.above
    ranked = noun.child_in(("first", "last", "only")) and singular(noun) not in MEANS
    return link.reach.whole(noun) if ranked or noun.form in ("first", "last") else None


@rule
def means_to(link: Link) -> Answer:
    """What the rules for an infinitive give: We present a method to [remove] lead."""
    verb = link.above.head if link.above.relation == "dobj" else None
    return link.reach.infinitive(link.under(verb) if verb is not None and lemma(verb) in predicates.USING else link)


@rule
def cleft(link: Link) -> Answer:
    """The reading of the copula: It may have been the pump that [failed]."""
    copula = link.above.head if link.above.relation == "attr" else link.above
    subject = copula.child("nsubj") if copula is not None and copula.form in BE else None
    if copula is None or subject is None or subject.form != "it":
        return None
    return link.reach.layers(copula) if is_finite(link.clause) and not link.clause.child_in(("which",)) else None


@rule
def on_a_denied_noun(link: Link) -> Answer:
    """Possible: We found no filter that [removes] lead."""
    return [RESTRICTION] if is_negative_phrase(link.analysis, link.above) else None


@rule
def on_any_or_every(link: Link) -> Answer:
    """Possible, but a fact after *every* in the past: Any server that [logs] passwords is unsafe."""
    if link.above.form in ANYONE:
        return [RESTRICTION]
    if (quantifier := link.above.child_in(ANY_OR_EVERY)) is None:
        return None
    return [RESTRICTION] if quantifier.form == "any" or not is_past(link.clause) else []


@rule
def on_whoever_it_is(link: Link) -> Answer:
    """Possible: The employee who [breaks] this rule shall be dismissed."""
    clause, noun = link.clause, link.above.first_conjunct()
    if noun.head is None:
        return None
    if noun.relation == "attr" and link.above.form in PLACEHOLDERS:  # "you will be the one who pays"
        return [RESTRICTION] if link.reach.reading(noun.head).rating != "true" else []
    subject = noun.relation in ("nsubj", "nsubjpass") and noun.tag in ("NN", "NNS") and clause.child_in(("who", "that"))
    if not subject or is_past(clause) or is_indefinite(link.above):
        return None
    return [RESTRICTION] if noun.head.child_in(("shall", "will") if noun.form in PLACEHOLDERS else ("shall",)) else None


@presumption
def on_a_kind(link: Link) -> Answer:
    """Possible, on something generic, sought or doubted: We need a filter that [removes] lead."""
    verb = link.above.first_conjunct().head
    is_kind = verb is not None and is_indefinite(link.above) and _is_a_kind(link.reach, link.clause, link.above, verb)
    return [RESTRICTION] if is_kind else None


@rule
def relative_clause(link: Link) -> Answer:
    """A fact, whatever the main clause is: The boiler, which [heats] the wing, may fail."""
    return []


def _is_a_kind(reach: "Reach", clause: Word, noun: Word, verb: Word) -> bool:
    first = noun.first_conjunct()
    if first.relation in ("dobj", "attr") and _may_not_exist(reach, first, verb):
        return True
    if is_finite(clause) and is_past(clause):
        return False
    if first.relation in ("nsubj", "nsubjpass"):
        generic = not is_past(verb) and not verb.child_in(("has", "have"))
        foreseen = verb.child_in(("will", "would")) is not None
        lawlike = foreseen or reach.reading(verb).norm or lemma(verb) in predicates.SEEKING
        return bool(lawlike or (generic and is_finite(clause)))
    if first.relation == "pobj" and verb.head is not None:
        return _is_hypothetical_after_preposition(reach, noun, verb, verb.head)
    if first.relation in ("dobj", "attr"):
        prevented = clause.tag == "VBG" and lemma(verb) in predicates.PREVENTING | {"avoid", "risk"}
        return prevented or _is_sought(reach, verb)
    return False


def _may_not_exist(reach: "Reach", noun: Word, verb: Word) -> bool:
    """As in "never met a man who ate glass", "there may be a gene that does", "do you know a vet who does?"."""
    reading = reach.reading(verb)
    exists_if_true = noun.relation == "attr" or lemma(verb) in ("have", "exist")
    return reading.negated or "question" in reading.basis or (exists_if_true and reading.rating != "true")


def _is_sought(reach: "Reach", verb: Word) -> bool:
    wanted = lemma(verb) in predicates.SEEKING or (lemma(verb) in predicates.SUPPOSING and not is_past(verb))
    reading = reach.reading(verb)
    supposed = under_modal(verb, ("would",)) or ("condition" in reading.basis and reading.rating == "possible")
    return wanted or supposed or reading.template not in (None, "hasCapabilityTo")


def _is_hypothetical_after_preposition(reach: "Reach", noun: Word, preposition: Word, above: Word) -> bool:
    """As in "looks for a filter that…", "no sign of a mass that…", "shall pay for damage that…", "to those who…"."""
    if preposition.form == "for" and lemma(above) in predicates.SEEKING | {"prepare", "wait", "plan"}:
        return True
    if preposition.form == "of" and (is_negative_phrase(reach.analysis, above) or above.form == "risk"):
        return True
    reading = reach.reading(above)
    return reach.lies_ahead(above) if noun.form == "those" else bool(reading.norm and reading.triggers)


def is_indefinite(noun: Word) -> bool:
    specific = (
        noun.child_in(SPECIFIC_DETERMINERS)
        or noun.child("poss")
        or any(one.form != "one" for one in noun.all("nummod"))
    )
    if noun.relation in SUBJECTS and noun.child_in(("another",)):
        return False
    return noun.form in ("those", "someone", "something") or (noun.tag in ("NN", "NNS") and not specific)
