"""The fixed wording and long lists of contracts, which the model's tree often gets wrong."""

from itertools import pairwise

from modalie.lexicon.function_words import PREPOSITIONS
from modalie.lexicon.legal import FEASIBLE, MODALS_OF_A_NORM, PARTS_OF_A_VERB
from modalie.syntax.analysis import Analysis, TriggerInTree, Word
from modalie.syntax.dictionary import is_known_verb
from modalie.syntax.grammar import SUBJECTS, form_at, head_of_phrase, left_edge, lemma

_ADJECTIVES = frozenset(PARTS_OF_A_VERB)
_JOINTS = frozenset((",", "and", "or", "/"))


def mend_legal_wording(analysis: Analysis) -> None:
    for word in analysis.find(_ADJECTIVES):
        _join_to_verb(analysis, word)
    for word in analysis.by_form.get("soon", ()):
        _complete_as_soon_as(analysis, word)
    for trigger in analysis.triggers:
        if trigger.record.sense == "rules_norms":
            _restore_verbs(analysis, trigger)
            _share_reading(analysis, trigger)
            if trigger.words[0].form in MODALS_OF_A_NORM:
                _restore_subject(analysis, trigger.words[0])
                _restore_condition(trigger.words[0])
                _restore_object(analysis, trigger.words[0])


def _join_to_verb(analysis: Analysis, adjective: Word) -> None:
    """In "hold harmless the Buyer", it is the verb's particle, and no part of the object."""
    verb = analysis.words[adjective.index - 1]
    if not adjective.index or not verb.is_verb or lemma(verb) not in PARTS_OF_A_VERB[adjective.form]:
        return
    if adjective not in verb.ancestors() and adjective.index + 2 < len(analysis.words):
        for word in adjective.children[:]:
            word.attach(verb, "dobj" if word.is_noun and not verb.child("dobj") else word.relation)
        adjective.attach(verb, "prt")


def _complete_as_soon_as(analysis: Analysis, soon: Word) -> None:
    """As in "as soon as reasonably practicable"."""
    at = soon.index + 2 + form_at(analysis, soon.index + 2).endswith("ly")
    if form_at(analysis, soon.index + 1) == "as" and form_at(analysis, at) in FEASIBLE:
        last = analysis.words[at]
        if last not in soon.ancestors():
            last.attach(soon, "amod")


def _restore_verbs(analysis: Analysis, trigger: TriggerInTree) -> None:
    """In "may sell, offer for sale, import and use it", the trigger's links know that "import" is no noun."""
    earlier = None
    for event in trigger.events:
        listed = earlier and event.is_noun and form_at(analysis, event.index - 1) in _JOINTS
        if listed and earlier and event not in earlier.ancestors() and is_known_verb(event.form) and event.tag == "NN":
            event.tag = "VB"
            event.attach(earlier, "conj")
        earlier = event if event.tag == "VB" else earlier


def _share_reading(analysis: Analysis, trigger: TriggerInTree) -> None:
    """The verbs of "shall not copy, sell or lend" stand and fall together, so each gets the surest one's guess."""
    runs = [trigger.events[:1]]
    for earlier, later in pairwise(trigger.events):
        listed = later.relation == "conj" and later.tag == earlier.tag and later.guesses is earlier.guesses
        between = analysis.forms[earlier.index + 1 : later.index]
        if listed and between and _JOINTS.issuperset(between):
            runs[-1].append(later)
        else:
            runs.append([later])
    for run in runs:
        if len(run) > 1 and (guesses := run[0].guesses) is not None:
            surest = max((guesses[verb] for verb in run), key=lambda guess: guess.readings.max())
            guesses.update(dict.fromkeys(run, surest))


def _restore_subject(analysis: Analysis, modal: Word) -> None:
    """In "shall comply with the Act and the Buyer shall pay", the Buyer is nothing to comply with."""
    verb, noun = modal.head, analysis.words[modal.index - 1]
    if verb is None or verb.relation != "conj" or verb.child(*SUBJECTS) or noun.relation != "conj" or not noun.is_noun:
        return
    joint = analysis.words[left_edge(noun).index - 1]
    if joint.form == "and" and not joint.children and verb.head is not None and noun not in verb.ancestors():
        joint.attach(verb.head, "cc")
        noun.attach(verb, "nsubjpass" if verb.child("auxpass") else "nsubj")


def _restore_object(analysis: Analysis, modal: Word) -> None:
    """In "shall state, in the notice, the reasons", the reasons are no part of the phrase between the commas."""
    verb, forms = modal.head, analysis.forms
    if verb is None or verb.tag != "VB" or verb.child("dobj", "ccomp", "xcomp") or verb.form == "be":
        return
    opens = form_at(analysis, verb.index + 1) == "," and form_at(analysis, verb.index + 2) in PREPOSITIONS
    if not opens or "," not in forms[verb.index + 2 : -1]:
        return
    comma = forms.index(",", verb.index + 2)
    top = head_of_phrase(analysis.words[comma + 1], after=comma)
    if top.is_noun and top.relation in ("appos", "conj", "npadvmod", "dep") and verb in top.ancestors():
        top.attach(verb, "dobj")


def _restore_condition(modal: Word) -> None:
    """In "shall inform the Buyer if it cannot deliver", the model's reading knows that "if" is no "whether"."""
    verb = modal.head
    if verb is None or (clause := verb.child("ccomp")) is None or left_edge(clause).form != "if":
        return
    if verb.guess is not None and verb.guess.chance_of("cond") > 0.5:
        clause.relation = "advcl"
