"""Clauses that state a condition, and the text that they pass to their main clause."""

from modalie.events.cases import Clause
from modalie.events.reading import conditioned_on
from modalie.events.rule import Answer, rule
from modalie.lexicon.connectives import (
    BOUNDS_OF_A_DUTY,
    CONCEDING,
    CONDITIONAL_MARKERS,
    CONDITIONAL_OPENINGS,
    OPENERS_OF_A_CONDITION,
    SIGNS_OF_A_CONDITION,
)
from modalie.lexicon.function_words import IF
from modalie.scheme import MODAL_AUXILIARIES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.connectives import is_bare, is_conditional, marker
from modalie.syntax.grammar import (
    SUBJECTS,
    form_at,
    forms_before,
    has_modal,
    is_infinitive,
    is_past,
    left_edge,
)
from modalie.syntax.provisos import Stretch, provisos_on, stretch_of, texts_of, tidied, up_to_a_pause

_LONGEST_MARKER = 4
_NEEDS = ("must", "shall")


@remembered
def _conditions_on(analysis: Analysis, verb: Word) -> list[Stretch]:
    """The conditions that hang on a verb, each with its marker."""
    phrases = verb.all("advcl", "prep", "advmod", "ccomp", "dep", "parataxis")
    return [stretch_of(analysis, phrase) for phrase in phrases if _states_condition(analysis, phrase)]


@rule
def condition(case: Clause) -> Answer:
    """The condition on it, or on a verb that it is joined to: If the oil overheats, the relay [stops] the pump."""
    analysis, verb = case.analysis, case.verb
    found = provisos_on(analysis, verb)
    if not (found or analysis.find(SIGNS_OF_A_CONDITION)):
        return None
    found += _conditions_on(analysis, verb) + _stray_conditions(analysis).get(verb, [])
    later = verb
    while later.relation == "conj" and later.head is not None and later.coordinator != "but":
        later = later.head
        found += [one for one in _conditions_on(analysis, later) if _reaches_on(analysis, one, later, verb)]
    sharing = [verb]
    for earlier in sharing:
        for later in earlier.all("conj"):
            if _shares_closing_condition(analysis, verb, later):
                found += _conditions_on(analysis, later)
            if later.coordinator != "but" and not later.child("aux", *SUBJECTS):
                sharing.append(later)
    asides = {one for one in found if form_at(analysis, one.first - 1) == "(" and _in_another_item(analysis, one, verb)}
    # A proviso is no condition on a verb of its own: "except that the Buyer may keep one copy".
    found = [one for one in found if one not in asides and not one.first <= verb.index <= one.last]
    return [conditioned_on(text) for text in texts_of(analysis, found)]


def _reaches_on(analysis: Analysis, condition: Stretch, earlier: Word, verb: Word) -> bool:
    """Not from one item of a list to the next, nor from the end of one party's duty to that of another."""
    if condition.first > earlier.index and has_modal(earlier) and verb.child(*SUBJECTS) and verb.child_in(_NEEDS):
        return False
    return not (_in_another_item(analysis, condition, verb) and not _in_another_item(analysis, condition, earlier))


def _in_another_item(analysis: Analysis, condition: Stretch, verb: Word) -> bool:
    item = next((item for item in analysis.items if item[0].index <= condition.first <= item[-1].index), None)
    return item is not None and verb not in item


def _shares_closing_condition(analysis: Analysis, verb: Word, later: Word) -> bool:
    """As in "must stop and log it when it fails", "it stops and we get a mail if it fails"."""
    if later.coordinator == "but" or later.child("aux") or not later.is_verb:
        return False
    if "," in analysis.forms[verb.index : later.index] and later.child(*SUBJECTS):
        return False
    closing = [clause for clause in later.all("advcl", "prep") if clause.index > later.index]
    if not closing or any(clause.index < later.index for clause in later.all("advcl")):
        return False
    return any(clause.child_in(IF) for clause in closing) if later.child(*SUBJECTS) else has_modal(verb)


def _states_condition(analysis: Analysis, phrase: Word) -> bool:
    if not phrase.children:
        return False
    if (
        left_edge(phrase).form == "only"
        and phrase.relation in ("prep", "advcl")
        and phrase.head is not None
        and has_modal(phrase.head)
    ):
        return True  # "may enter only with a badge"
    if phrase.head is not None and _limits_a_norm(phrase, phrase.head):
        return True
    if phrase.form in ("if", "unless") or (phrase.form in CONDITIONAL_MARKERS and is_bare(phrase)):
        return True
    opening = " ".join(analysis.forms[phrase.index : phrase.index + _LONGEST_MARKER]) + " "
    if opening.startswith("in case of the"):  # a slip for "in the case of"
        return False
    if opening.startswith(CONDITIONAL_OPENINGS):
        return not (phrase.form in ("except", "to") and is_past(phrase))
    if opening.startswith(("in the event ", "to the extent ")) and (noun := phrase.child("pobj")):
        return noun.child("acl", "relcl") is not None and not is_past(phrase)  # "in the event it fails"
    if phrase.form in ("assuming", "supposing", "barring", "permitting") or opening.startswith(
        ("in cases where", "in cases of")
    ):
        return phrase.relation in ("advcl", "prep")
    if phrase.form in ("long", "soon"):
        return any(_states_condition(analysis, clause) for clause in phrase.all("advcl"))
    if phrase.relation in ("prep", "advmod") or (forms_before(analysis, phrase, 1) == "if" and phrase.form == "any"):
        return False
    return is_conditional(analysis, phrase, marker(analysis, phrase))


def _limits_a_norm(phrase: Word, verb: Word) -> bool:
    """As in "may not copy it except as agreed", "To open a session, the client must send a token"."""
    if left_edge(phrase).form == "except":
        return has_modal(verb)
    needed = verb.child_in(_NEEDS) is not None
    return needed and phrase.relation == "advcl" and phrase.index < verb.index and is_infinitive(phrase)


@remembered
def _stray_conditions(analysis: Analysis) -> dict[Word, list[Stretch]]:
    """For each verb, the "if" and "unless" clauses that the tree hangs lower in its own clause: on an infinitive, a
    later conjunct or a noun. Trees often do, and the verb would come out as a plain fact."""
    found: dict[Word, list[Stretch]] = {}
    for word in analysis.find(IF):
        clause = word.head
        if clause is not None and clause.index < word.index and word.relation == "mark":  # "It ends if: (a) …"
            found.setdefault(clause, []).append(tidied(analysis, word.index, analysis.last_word(word).index))
        elif clause is not None and _states_condition(analysis, clause):
            stretch = stretch_of(analysis, clause)
            for above in clause.ancestors():
                if above is not clause.head:
                    found.setdefault(above, []).append(stretch)
                if _closes_clause(above):
                    break
    return found


def _closes_clause(word: Word) -> bool:
    return word.is_verb and bool(word.child(*SUBJECTS) or word.relation == "relcl" or word.child_in(MODAL_AUXILIARIES))


def likeliest_condition(analysis: Analysis, verb: Word) -> str | None:
    """The words of a condition that only the model has found: "Upon termination", "with more funding"."""
    phrases = []
    for clause in (verb, *verb.ancestors()):
        phrases += [one for one in clause.all("prep", "advcl") if one.children and one not in (verb, *verb.ancestors())]
        phrases += [
            one for later in clause.all("conj") for one in later.all("prep", "advcl") if later.index > verb.index
        ]
        if clause.child(*SUBJECTS):
            break
    marked = [stretch_of(analysis, one) for one in phrases if left_edge(one).form in OPENERS_OF_A_CONDITION]
    fronted = [one for one in phrases if one.head is not None and one.index < one.head.index]
    found = (
        marked
        or _opened_by(analysis, verb, OPENERS_OF_A_CONDITION)
        or [stretch_of(analysis, one) for one in fronted if left_edge(one).form not in CONCEDING][:1]
        or _opened_by(analysis, verb, BOUNDS_OF_A_DUTY)
    )
    return "; ".join(texts_of(analysis, found)) or None


def _opened_by(analysis: Analysis, verb: Word, openers: frozenset[str]) -> list[Stretch]:
    """The nearest phrase with such an opening, wherever the tree has hung it."""
    words = [word for word in analysis.find(openers) if not word.is_verb]
    nearest = sorted(words, key=lambda word: abs(word.index - verb.index))
    stretches = (up_to_a_pause(analysis, word) for word in nearest)
    own = (verb.index, verb.first_conjunct().index)
    apart = (one for one in stretches if not any(one.first <= index <= one.last for index in own))
    return [one for one in apart if one.first < one.last][:1]
