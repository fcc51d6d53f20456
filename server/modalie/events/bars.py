"""How sure the model has to be before a triple is asserted. It is right less often in some places than in others."""

from modalie.lexicon.legal import INSTRUMENTS, LEGALESE, PARTIES
from modalie.lexicon.triggers import REQUIREMENT_KEYWORDS
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import has_modal, is_imperative, is_infinitive
from modalie.thresholds import Thresholds

_DEPENDENT = ("acl", "relcl", "advcl", "pcomp")
_DEFINED_TERMS = (PARTIES | INSTRUMENTS) - {"company", "plan", "policy", "executive", "party"}


def bar_for(analysis: Analysis, verb: Word, thresholds: Thresholds, usual: float) -> float:
    """Below a norm, and most of all in legal text, a dependent clause more often picks out a case than tells of one."""
    first = verb.first_conjunct()
    while first.relation == "xcomp" and first.head is not None:  # "anyone who is allowed to see it"
        first = first.head.first_conjunct()
    if first.relation not in _DEPENDENT or first.head is None or has_modal(first):
        return usual
    if _is_legal(analysis):
        return max(usual, thresholds.legal)
    purpose = is_infinitive(first) and not first.reached_by
    norm = any(trigger.record.sense == "rules_norms" for trigger in analysis.triggers)
    return max(usual, thresholds.dependent) if purpose or norm or is_imperative(first.ancestors()[-1]) else usual


@remembered
def _is_legal(analysis: Analysis) -> bool:
    """By a party's *will* or *may*, a key word, a definition, or a party or an instrument with a capital."""
    for trigger in analysis.triggers:
        word = trigger.words[0]
        if word.text in REQUIREMENT_KEYWORDS or (
            word.form in ("will", "may") and trigger.record.sense == "rules_norms"
        ):
            return True
    if analysis.find(LEGALESE) or ("means" in analysis.by_form and analysis.forms[0] == '"'):
        return True
    return any(word.index and word.text.istitle() for word in analysis.find(_DEFINED_TERMS))
