"""Clauses under a verb, adjective or noun that is no trigger. They are open unless that word commits the writer."""

from typing import TYPE_CHECKING

from modalie.events.cases import Link
from modalie.events.reading import EMBEDDED, NOT, QUESTION
from modalie.events.rule import Answer, presumption, rule
from modalie.lexicon import predicates
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES
from modalie.lexicon.function_words import BE
from modalie.lexicon.negatives import ABSENT
from modalie.lexicon.nouns import MANNERS, SETTINGS
from modalie.lexicon.quantifiers import SCARCE
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import (
    PREDICATIVES,
    SUBJECTS,
    is_finite,
    is_infinitive,
    is_passive,
    is_past,
    left_edge,
    lemma,
    singular,
    subject_of,
)
from modalie.syntax.negation import is_negative_phrase

if TYPE_CHECKING:
    from modalie.events.reach import Reach

_MAY_LACK_AN_OBJECT = predicates.TAKING_TWO_OBJECTS | predicates.NAMING


def is_complement(link: Link) -> bool:
    """A clause under a word that is no trigger"""
    return link.clause.relation in ("ccomp", "xcomp", "csubj", "csubjpass", "acl", "relcl", "advcl", "oprd")


def is_tensed_under_a_noun(link: Link) -> bool:
    """With a tense, under a noun"""
    return is_finite(link.clause) and _governor(link).is_noun


def is_tensed_under_a_predicate(link: Link) -> bool:
    """With a tense, under a verb or adjective"""
    return is_finite(link.clause) and not _governor(link).is_noun


def is_untensed_under_a_predicate(link: Link) -> bool:
    """An infinitive or gerund under a verb or adjective"""
    return not is_finite(link.clause) and not _governor(link).is_noun


def _governor(link: Link) -> Word:
    """Of "it is clear that" and "the reason is that", the word that matters."""
    above = link.above
    if link.opener == "that" and lemma(above) in predicates.COMING_UP:
        subject = above.child("nsubj")
        return subject if subject is not None and subject.is_noun and not above.child("dobj") else above
    if above.form not in BE and lemma(above) not in ("seem", "become", "remain"):
        return above
    subject = subject_of(above)
    return above.child(*PREDICATIVES) or (subject if subject and subject is not link.clause else above)


@rule
def indirect_question(link: Link) -> Answer:
    """Speculation: The judge asked who [took] the cash."""
    asks = is_finite(link.clause) and lemma(link.above) in predicates.ASKING
    return [QUESTION] if asks and left_edge(link.clause).tag.startswith("W") else None


@rule
def given_that(link: Link) -> Answer:
    """A fact: Considering that the roof [leaks], we may move."""
    opens = link.above.form in ("considering", "seeing", "given", "now") and link.above.child("mark") is None
    return [] if opens or link.above.child_in(("due",)) else None


@rule
def myth_that(link: Link) -> Answer:
    """Negated: It is a myth that sugar [causes] fever."""
    noun = _governor(link)
    return [NOT, *link.reach.dependent(noun, EMBEDDED)] if singular(noun) in predicates.FALSE else None


@rule
def the_case_that(link: Link) -> Answer:
    """The reading of the copula: It is not the case that the pump [leaks]."""
    noun = _governor(link)
    return link.reach.whole(noun) if singular(noun) == "case" and noun.relation == "attr" else None


@rule
def doubted_noun(link: Link) -> Answer:
    """Speculation: There is no proof that the dye [harms] fish."""
    noun = _governor(link)
    verb = noun.head if noun.relation in SUBJECTS else None
    dismissed = verb is not None and verb.child_in(predicates.FALSE | ABSENT) is not None
    doubted = dismissed or is_negative_phrase(link.analysis, noun) or noun.child_in(HEDGING_ADJECTIVES | SCARCE)
    unproven = doubted or singular(noun) in predicates.SIGNS
    return [EMBEDDED, link.reach.reading(link.above).as_context()] if unproven else None


@rule
def fact_that(link: Link) -> Answer:
    """A fact: The fact that the roof [leaks] may lower the price."""
    noun = _governor(link)
    if singular(noun) not in predicates.FACT_NOUNS:
        return None
    return [] if noun is link.above else link.reach.dependent(link.above, EMBEDDED)


@rule
def relative_without_a_gap(link: Link) -> Answer:
    """Speculation, where the tree has a relative clause that lacks nothing: We saw traces that the dye [harms] fish."""
    clause, noun = link.clause, singular(link.above)
    if clause.relation != "relcl" or noun in SETTINGS or noun in MANNERS or _may_have_a_gap(clause):
        return None
    return [EMBEDDED, link.reach.reading(link.above).as_context()]


@rule
def false_that(link: Link) -> Answer:
    """Negated: It is false that the clerk [took] the cash."""
    governor = _governor(link)
    return [NOT, *link.reach.whole(governor)] if lemma(governor) in predicates.FALSE else None


@rule
def true_that(link: Link) -> Answer:
    """The reading of the copula: It is not true that the pump [leaks]."""
    governor = _governor(link)
    return link.reach.whole(governor) if governor.form == "true" else None


@rule
def factive_verb(link: Link) -> Answer:
    """A fact, also under a denial; under "we do not know", speculation: She did not know that the roof [leaks]."""
    governor = _governor(link)
    if lemma(governor) not in predicates.FACTIVE:
        return None
    return [EMBEDDED, link.reach.reading(governor).as_context()] if _is_own_ignorance(link.reach, governor) else []


@rule
def shown_that(link: Link) -> Answer:
    """As sure as that verb; speculation under a denial or template: We did not show that the dye [harms] fish."""
    governor = _governor(link)
    return link.reach.dependent(governor, EMBEDDED) if lemma(governor) in predicates.VERIDICAL else None


@rule
def fail_to(link: Link) -> Answer:
    """Negated, with the whole reading of that verb: The drug failed to [reduce] pain."""
    governor = _governor(link)
    word = lemma(governor)
    denies = word in predicates.NEGATIVE_IMPLICATIVE and not (word == "stop" and is_infinitive(link.clause))
    return [NOT, *link.reach.whole(governor)] if denies else None


@rule
def manage_to(link: Link) -> Answer:
    """The whole reading of that verb: The tenant shall continue to [pay] rent."""
    governor = _governor(link)
    implies = lemma(governor) in predicates.IMPLICATIVE and not _moves_in_order_to(governor, is_infinitive(link.clause))
    return link.reach.whole(governor) if implies else None


@rule
def cause_to(link: Link) -> Answer:
    """As sure as that verb: The frost may cause the pipe to [burst]."""
    governor = _governor(link)
    word, passive = lemma(governor), is_passive(governor)
    if word == "make" and is_infinitive(link.clause) and not passive:  # "makes it hard to breathe"
        return None
    commits = word in predicates.VERIDICAL or (word in predicates.FACTIVE and passive)
    return link.reach.dependent(governor, EMBEDDED) if commits else None


@presumption
def embedded_clause(link: Link) -> Answer:
    """Speculation: We considered [selling] the farm."""
    return [EMBEDDED, link.reach.reading(link.above).as_context()]


def _may_have_a_gap(clause: Word) -> bool:
    """Though it has its object: "the knife that he cut it with", "that we asked Ann to buy", "that we gave Ann"."""
    stranded = any(word.relation in ("prep", "agent") and not word.children for word in clause.subtree())
    return stranded or bool(clause.child("xcomp", "ccomp")) or lemma(clause) in _MAY_LACK_AN_OBJECT


def _is_own_ignorance(reach: "Reach", governor: Word) -> bool:
    """As in "They do not know that X" takes X for granted. "We do not know that X" and "it is not known" cannot."""
    verb = governor if governor.is_verb or governor.head is None else governor.head
    subject = subject_of(verb)
    writer = is_passive(verb) or (subject is not None and subject.form in ("i", "we") and not is_past(verb))
    return writer and lemma(governor) in ("know", "aware", "recall", "remember") and reach.reading(verb).denies


def _moves_in_order_to(verb: Word, to: bool) -> bool:
    """As in "went to buy milk", "came to town to sell it"; not "went on to win", "came to see that"."""
    purpose = lemma(verb) == "go" and to and not verb.child_in(("on", "ahead"))
    return purpose or (lemma(verb) in ("go", "come") and verb.child("prep") is not None)
