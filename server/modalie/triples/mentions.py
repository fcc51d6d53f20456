"""Norms that a sentence only mentions: they keep their reading, but are no rows of a table of obligations."""

from modalie.lexicon import predicates
from modalie.lexicon.legal import ANSWERABLE, BINDING_MODALS, CONFERRING_PREPOSITIONS, LICENCES
from modalie.lexicon.triggers import REQUIREMENT_KEYWORDS
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.connectives import is_conditional, marker
from modalie.syntax.grammar import (
    form_at,
    is_finite,
    is_imperative,
    is_infinitive,
    is_passive,
    is_restrictive,
    left_edge,
    lemma,
    subject_of,
)
from modalie.syntax.provisos import modal_over

_LEFT_OPEN = ("whether", "what", "whatever", "as")  # "regardless of what it may say", "as may be needed"


def is_a_mention(analysis: Analysis, verb: Word) -> bool:
    """A row too many costs less than a lost duty, so a clause with its own "shall" or "must" is one only where it
    defines a term."""
    if lemma(verb) in predicates.POINTING and is_imperative(verb):  # "See the manual."
        return True
    in_hindsight = verb.child_in(("should",)) and any(aux.form == "have" for aux in verb.all("aux"))
    if in_hindsight or _is_a_detail(verb) or _only_has_a_right(verb):
        return True
    # A licence's verbs often stand so far from it that the tree hangs them on a relative clause between.
    binds = any(trigger.words[0].form in LICENCES for trigger in verb.reached_by)
    binds = binds or (is_infinitive(verb.first_conjunct()) and _is_granted(verb))
    for word in (verb, *verb.ancestors()):
        if any(aux.form == "shall" or aux.text in REQUIREMENT_KEYWORDS for aux in word.all("aux")):
            return word is not verb and not binds and _defines(analysis, word)
        if word is not verb and _defines(analysis, word) and not (binds and verb.child_in(("which",))):
            return True
        binds = binds or bool(word.child_in(BINDING_MODALS) or (word.child_in(("may",)) and word.child("neg")))
        if not binds and (_picks_out_a_case(analysis, word) or _is_talked_about(word)):
            return True
    return False


def _is_granted(verb: Word) -> bool:
    return any(lemma(word) == "grant" and word.child_in(("hereby",)) for word in verb.ancestors())


def _is_a_detail(verb: Word) -> bool:
    """The means or the purpose of another norm, whose row holds it: "shall give notice by posting it"."""
    first = verb.first_conjunct()
    above = first.head
    if above is None or is_finite(verb) or is_finite(first) or first.reached_by:
        return False
    if above.trigger or above.form in LICENCES:
        return False
    answered_for = above.head is not None and above.head.form in ANSWERABLE
    means = first.relation == "pcomp" and above.form in ("by", "through", "for") and not answered_for
    purpose = first.relation == "xcomp" and lemma(above) == "use" and not is_passive(above)
    dependent = means or purpose or first.relation in ("advcl", "relcl", "acl")
    main = next((word for word in first.ancestors() if word.is_verb), None)
    return dependent and main is not None and modal_over(main) is not None


def _only_has_a_right(verb: Word) -> bool:
    """In "shall have the right, at any time, to audit it", the row is that of "audit"."""
    right = verb.child("dobj") if verb.form == "have" else None
    return right is not None and right.trigger is not None and any(one.is_verb for one in right.trigger.events)


def _defines(analysis: Analysis, verb: Word) -> bool:
    """As in '"Control" means the power to direct it'; not "This means that you may copy it"."""
    if not verb.is_verb or lemma(verb) not in predicates.DEFINING or (term := subject_of(verb)) is None:
        return False
    quoted = form_at(analysis, term.index + 1) == '"' and lemma(verb) != "have" and not verb.child("acomp")
    return quoted or (lemma(verb) == "mean" and term.is_noun and not verb.child("ccomp"))


def _picks_out_a_case(analysis: Analysis, clause: Word) -> bool:
    """As in "the files that you may share", "if it is required to do so"; not "provided that it may keep one"."""
    if (
        clause.head is not None
        and clause.trigger
        and clause.relation in ("acl", "amod")
        and clause.tag in ("JJ", "VBN")
    ):
        return is_restrictive(analysis, clause, clause.head)  # "all rights necessary to use it"
    if clause.head is None or not clause.is_verb or not is_finite(clause):
        return False
    if clause.relation in ("pcomp", "advcl", "csubj") and left_edge(clause).form in _LEFT_OPEN:
        return True
    if clause.relation == "relcl":
        in_brackets = form_at(analysis, left_edge(clause).index - 1) == "("
        return is_restrictive(analysis, clause, clause.head) and not in_brackets
    opener = marker(analysis, clause) if clause.relation == "advcl" else ""
    return bool(opener) and not opener.startswith(("provided", "except")) and is_conditional(analysis, clause, opener)


def _is_talked_about(noun: Word) -> bool:
    """As in "as part of the right to store it"; not "a licence, with the right to sublicense it"."""
    first = noun.first_conjunct()
    if not noun.is_noun or noun.trigger is None or first.relation != "pobj" or first.head is None:
        return False
    return first.head.form not in CONFERRING_PREPOSITIONS
