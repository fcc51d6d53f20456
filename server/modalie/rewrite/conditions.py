"""Clauses that state a condition, and the text that they pass to their main clause."""

from modalie.analysis import Analysis, Word
from modalie.rewrite.grammar import (
    SUBJECTS,
    form_at,
    forms_before,
    has_modal,
    is_past,
    left_edge,
    phrase_text,
    tense_carrier,
    words,
)
from modalie.scheme import MODAL_AUXILIARIES

COMMITTING_MARKERS = frozenset(
    (*words("because since as although though while whilst whereas after given albeit now except"), "such that")
)
_CONDITIONAL = words("if unless provided providing assuming supposing lest")
_CONDITIONAL_PHRASES = ("in the event", "in case", "on condition", "on the condition", "as long as", "so long as")
_TEMPORAL = words("when whenever once until till wherever")
_TEMPORAL_PHRASES = ("as soon as", "every time", "each time", "any time")
_PHRASES = (*_CONDITIONAL_PHRASES, *_TEMPORAL_PHRASES, "as if", "as though", "so that", "such that")
_IN_PHRASES = words(" ".join(_PHRASES))
_CONDITIONAL_PREPOSITIONS = ("in the event of", "in case of", "subject to", "on condition of")
_COMPLEMENTS = ("ccomp", "csubj", "xcomp")
_LONGEST_MARKER = 4


def marker(analysis: Analysis, clause: Word) -> str:
    """The words that open a subordinate clause: "because", "as long as", "how". A final "that" is left off."""
    opening = [word for word in clause.children if word.index < clause.index and _is_marker(word)]
    edge = opening[0] if opening else left_edge(clause)
    if clause.relation not in ("root", "conj") and not _IN_PHRASES.isdisjoint(
        (edge.form, form_at(analysis, edge.index - 1))
    ):
        for phrase in _PHRASES:
            if _opens_with(analysis, edge, phrase):
                return phrase
    before = form_at(analysis, edge.index - 1)
    if before in ("provided", "providing", "assuming", "supposing", "given", "now") and _is_bare(
        analysis.words[edge.index - 1]
    ):
        return before
    if edge.form == "that" and form_at(analysis, edge.index - 1) == "now":
        return "now"
    return opening[0].form if opening else "how" if edge.form == "how" else ""


def _is_marker(word: Word) -> bool:
    if word.form in ("if", "unless", "whether"):
        return True
    return word.relation == "mark" or (word.relation == "advmod" and (word.tag == "WRB" or word.form == "once"))


def _is_bare(participle: Word) -> bool:
    return not participle.child(*SUBJECTS, "aux", "auxpass", "dobj", "pobj", "agent") and participle.relation != "acl"


def _opens_with(analysis: Analysis, edge: Word, phrase: str) -> bool:
    """The tree may count the phrase in, or leave it or its first words outside."""
    parts = phrase.split()
    if edge.form not in parts and form_at(analysis, edge.index - 1) != parts[-1]:
        return False
    for start in range(max(edge.index - len(parts), 0), edge.index + 1):
        if [word.form for word in analysis.words[start : start + len(parts)]] == parts:
            return form_at(analysis, start + len(parts)) != "of"
    return False


def is_conditional(analysis: Analysis, clause: Word, opener: str) -> bool:
    """As in "if it rains", "should X fail", "when it is full"; not "asked if" or "when it rained"."""
    if opener in _CONDITIONAL or opener in _CONDITIONAL_PHRASES:
        return opener != "if" or clause.relation not in _COMPLEMENTS or _is_fronted(clause)
    if clause.relation == "advcl":
        if opener in _TEMPORAL or opener in _TEMPORAL_PHRASES:
            return not is_past(clause) and not _only_sets_the_topic(clause) and not _is_adverb(clause, opener)
        if opener == "where":
            return not is_past(clause) and not _is_set_off(analysis, clause)
    return not opener and _is_inverted(analysis, clause)


def _only_sets_the_topic(clause: Word) -> bool:
    """As in "when compared to", "when it comes to" """
    return clause.form in ("compared", "comparing") or (clause.form == "comes" and clause.child_in(("it",)) is not None)


def _is_adverb(clause: Word, opener: str) -> bool:
    """As in "although the mill once employed weavers" """
    return opener == "once" and left_edge(clause).form not in ("once", "only", ",")


def _is_set_off(analysis: Analysis, clause: Word) -> bool:
    """As in "…, where n is the count": it follows its main clause, after a comma."""
    return not _is_fronted(clause) and form_at(analysis, left_edge(clause).index - 1) in (",", "(")


def _is_fronted(clause: Word) -> bool:
    return clause.head is not None and clause.index < clause.head.index


def _is_inverted(analysis: Analysis, clause: Word) -> bool:
    """As in "Had the valve failed, …" """
    carrier, subject = tense_carrier(clause), clause.child(*SUBJECTS, "expl")
    inverted = carrier.form in ("should", "had", "were") and subject is not None and carrier.index < subject.index
    opens = inverted and form_at(analysis, carrier.index - 1) not in ("as", "than", "nor", "so", "only", "neither")
    return opens and left_edge(clause) is carrier and analysis.words[-1].form != "?" and clause.relation != "conj"


def conditions_on(analysis: Analysis, verb: Word) -> list[str]:
    """The conditions that hang on a verb, each with its marker."""
    found = []
    for child in verb.children:
        if child.relation in ("advcl", "prep", "advmod", "ccomp", "dep", "parataxis") and _states_condition(
            analysis, child
        ):
            found.append(phrase_text(analysis, child))
    return found


def _states_condition(analysis: Analysis, phrase: Word) -> bool:
    if not phrase.children:
        return False
    if (
        phrase.relation in ("prep", "advcl")
        and phrase.head is not None
        and has_modal(phrase.head)
        and left_edge(phrase).form == "only"
    ):
        return True  # "may enter only with a badge"
    if phrase.form in ("if", "unless") or (phrase.form in _CONDITIONAL and _is_bare(phrase)):
        return True
    opening = " ".join(word.form for word in analysis.words[phrase.index : phrase.index + _LONGEST_MARKER])
    if opening.startswith("in case of the"):  # a slip for "in the case of"
        return False
    if opening.startswith(
        (*_CONDITIONAL_PREPOSITIONS, "in the event that", "in case ", "on condition", "on the condition")
    ):
        return True
    if phrase.form in ("assuming", "supposing", "barring", "permitting") or opening.startswith(
        ("in cases where", "in cases of")
    ):
        return phrase.relation in ("advcl", "prep")
    if phrase.form in ("long", "soon"):
        return any(_states_condition(analysis, clause) for clause in phrase.all("advcl"))
    if phrase.relation in ("prep", "advmod") or (forms_before(analysis, phrase, 1) == "if" and phrase.form == "any"):
        return False
    return is_conditional(analysis, phrase, marker(analysis, phrase))


def stray_conditions(analysis: Analysis, verb: Word) -> list[str]:
    """An "if" or "unless" clause that the tree hangs lower in the verb's own clause: on an infinitive, a later
    conjunct or a noun. Trees often do, and the verb would come out as a plain fact."""
    found = []
    for word in analysis.find(("if", "unless")):
        if word.head is not None and word.head is not verb:
            clause = word.head
            if clause.head is not verb and _states_condition(analysis, clause) and _lies_in_clause(clause, verb):
                found.append(phrase_text(analysis, clause))
    return found


def _lies_in_clause(condition: Word, verb: Word) -> bool:
    for word in condition.ancestors():
        if word is verb:
            return True
        if word.is_verb and (word.child(*SUBJECTS) or word.relation == "relcl" or word.child_in(MODAL_AUXILIARIES)):
            return False
    return False
