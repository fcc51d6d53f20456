"""Which verb a preposition belongs to."""

from modalie.lexicon.function_words import OR, PREPOSITIONS
from modalie.lexicon.predicates import INTRANSITIVE
from modalie.lexicon.prepositions import GOVERNED_BY
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import form_at, is_passive, lemma

_ENDS_A_MEMBER = OR | {",", "and", "nor"}


def governs(verb: Word, preposition: Word) -> bool:
    """As in "pay for", "rely on"; not "pay on Monday"."""
    return lemma(verb) in GOVERNED_BY.get(preposition.form, ())


def is_stranded(analysis: Analysis, word: Word) -> bool:
    """As in "with" of "tamper with or remove": no object follows it."""
    is_preposition = word.form in PREPOSITIONS and word.relation in ("prep", "agent")
    ends = is_preposition and form_at(analysis, word.index + 1) in _ENDS_A_MEMBER
    return ends and not any(child.form in PREPOSITIONS for child in word.all("conj", "prep"))  # not "in and around"


def lends_its_object(preposition: Word, verb: Word) -> bool:
    """Whether an earlier verb of a list takes only the object: "inspect and pay for it", not "apply and pay for it"."""
    owner = preposition.head
    if owner is None or is_passive(verb) or lemma(verb) in INTRANSITIVE or governs(verb, preposition):
        return False
    set_off = any(child.form == "," and child.index == preposition.index + 1 for child in owner.children)
    return governs(owner, preposition) or preposition.relation == "agent" or set_off
