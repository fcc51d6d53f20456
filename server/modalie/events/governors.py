"""Triggers that govern a clause below them: "is able to bind", "said that it binds"."""

from typing import TYPE_CHECKING

from modalie.events.cases import Governor
from modalie.events.norms import without_shall
from modalie.events.reading import EMBEDDED, NOT, QUESTION, Layer, fold
from modalie.events.rule import Answer, rule
from modalie.events.triggers import negation_passes_inside, proposition_layers, trigger_layers
from modalie.lexicon import predicates
from modalie.lexicon.legal import ENABLING, RELIEVING
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import PREDICATIVES, is_finite, lemma
from modalie.syntax.negation import is_negative_phrase
from modalie.syntax.triggers import head_word, host, is_proposition, wish_of_another

if TYPE_CHECKING:
    from modalie.events.reach import Reach


@rule
def wish_for_another(case: Governor) -> Answer:
    """Speculation, since the subject holds no wish: We hope that the truce [holds]."""
    if not wish_of_another(case.trigger, case.event):
        return None
    record, reading = case.trigger.record, fold(_around(case))
    wish = Layer("speculation", record.effects, None, (case.trigger.index,))
    return [wish, *[NOT] * (reading.denies != record.negative), reading.as_context()]


@rule
def claim_or_report(case: Governor) -> Answer:
    """The trigger's rating, and its holder as the attribution: The union said that the mill [employs] children."""
    if not is_proposition(case.trigger):
        return None
    layers = proposition_layers(case.reach.analysis, case.trigger, fold(_around(case)))
    # The writer's own report is a fact; "we discussed removing it" and "I ask that he go" report none.
    untensed = not layers[0].basis and not is_finite(case.event.first_conjunct())
    return [EMBEDDED, *layers] if untensed and lemma(head_word(case.trigger)) not in predicates.VERIDICAL else layers


@rule
def advised_against(case: Governor) -> Answer:
    """The trigger's template, with *not* inside it: Patients are advised against [taking] aspirin."""
    word = head_word(case.trigger)
    if case.event.first_conjunct().head not in word.all("prep") or not word.child_in(("against",)):
        return None
    own = [layer for layer in trigger_layers(case.reach.analysis, case.trigger) if not layer.negates]
    return [NOT, *own, *_around(case)]


@rule
def letting_another(case: Governor) -> Answer:
    """The trigger's effect alone, since the duty is not the doer's: The mill shall allow the Buyer to [enter]."""
    word = head_word(case.trigger)
    if lemma(word) not in ENABLING or not (word.child("dobj") or case.event.first_conjunct().child("nsubj")):
        return None
    around = fold(_around(case))
    if around.template != "isRequiredTo" or around.denies:
        return None
    return [*trigger_layers(case.reach.analysis, case.trigger), around.as_context()]


@rule
def governing_trigger(case: Governor) -> Answer:
    """The trigger's effect, under all that bears on the trigger: The robot may be able to [climb] stairs."""
    own, around = trigger_layers(case.reach.analysis, case.trigger), without_shall(case, _around(case))
    if around and around[0].negates and negation_passes_inside(case.trigger):
        return [around[0], *own, *around[1:]]
    return own + around


def _around(case: Governor) -> list[Layer]:
    """The layers of the clause that the trigger stands in."""
    verb, word = host(case.trigger), head_word(case.trigger)
    if verb is None:
        return case.reach.restriction_by(word.first_conjunct()) or _around_noun(case.reach, word)
    seeming = verb.trigger if verb.trigger is not case.trigger else None
    if seeming is not None and word.relation in PREDICATIVES and is_proposition(seeming):  # "seems unable to"
        return case.reach.governed_by(seeming, case.event)
    unsettled = word.relation == "nsubj" and verb.child_in(("unknown", "unclear", "uncertain", "unproven"))
    return [*[QUESTION] * bool(unsettled), *case.reach.whole(verb)]


def _around_noun(reach: "Reach", noun: Word) -> list[Layer]:
    """What bears on a modal noun that no "be" or "have" holds: "lost the ability to", "sought the right to"."""
    above = noun.head
    if is_negative_phrase(reach.analysis, noun) or (above is not None and above.form == "without"):
        return [NOT]
    verb = above.head if above is not None and noun.relation == "pobj" else above
    if verb is not None and verb.form == "terms" and verb.head is not None:  # "tested in terms of its ability to"
        verb = verb.head.head
    if above is None or verb is None or noun.relation not in ("dobj", "nsubjpass", "pobj"):
        return []
    word = lemma(verb)
    if word in RELIEVING and reach.reading(verb).denies:  # "does not excuse its obligation to pay"
        return [Layer(settled=True)]
    if word in predicates.EXAMINING and above.form not in predicates.GIVING_A_CAUSE:
        return [QUESTION]
    if word in predicates.LACKING:
        return [NOT, *reach.dependent(verb)]
    if word in predicates.SEEKING:
        return [EMBEDDED]
    return reach.dependent(verb, EMBEDDED) if noun.relation != "pobj" else []
