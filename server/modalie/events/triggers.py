"""What a trigger does to the event that it reaches."""

from functools import lru_cache

from modalie.events.reading import EMBEDDED, NOT, Layer, Reading, weaker
from modalie.lexicon.function_words import BE
from modalie.lexicon.nouns import PEOPLE
from modalie.lexicon.triggers import (
    ADVICE_STEMS,
    ATTEMPT_STEMS,
    EVIDENTIAL,
    FEASIBILITY_STEMS,
    HEARSAY,
    LEARNING,
    RAISES_NEGATION,
    WRITERS_OWN_IN_PASSIVE,
)
from modalie.scheme import Rating, Template
from modalie.syntax.analysis import Analysis, TriggerInTree, Word, remembered
from modalie.syntax.grammar import (
    is_infinitive,
    is_passive,
    lemma,
    phrase_text,
    singular,
    subject_of,
)
from modalie.syntax.triggers import head_word, is_proposition, is_the_writer, stands_in_clause

UNSPECIFIED = "unspecified"
_TEMPLATES: dict[str, Template] = {  # where one modal has two, the first here wins
    "required": "isRequiredTo",
    "allowed": "isAllowedTo",
    "capability": "hasCapabilityTo",
    "intends": "intendsTo",
    "desires": "desiresTo",
}
_RATINGS: dict[str, Rating] = {"possible": "possible", "inferred": "inferred", "speculation": "speculation"}


@remembered
def trigger_layers(analysis: Analysis, trigger: TriggerInTree) -> list[Layer]:
    record, effects = trigger.record, trigger.record.effects
    if effects == ("none",):
        return [Layer(triggers=(trigger.index,))]
    rating, template, basis, feasibility = _meaning(trigger.words[0].form, effects, record.functions)
    attribution = holder(analysis, trigger) if is_proposition(trigger) else None
    advice = is_advice(trigger)
    if effects == ("reported",) and attribution is None:
        basis = ()
    attempt = template == "intendsTo" and trigger.words[0].form.startswith(ATTEMPT_STEMS)
    layer = Layer(
        rating, basis, template, (trigger.index,), attribution, None, False, advice, attempt, feasibility, modal=True
    )
    if not record.negative:
        return [layer]
    return [NOT, layer] if advice and template == "isRequiredTo" else [layer, NOT]


@lru_cache(maxsize=1 << 12)
def _meaning(
    form: str, effects: tuple[str, ...], functions: tuple[str, ...]
) -> tuple[Rating, Template | None, tuple[str, ...], bool]:
    """A trigger's rating, template and basis, and whether it tells what is feasible."""
    template = next((template for effect, template in _TEMPLATES.items() if effect in effects), None)
    feasibility = "possible" in effects and form.startswith(FEASIBILITY_STEMS) and not form.endswith("ly")
    rating: Rating = "true"
    for effect in effects:
        if effect in _RATINGS and not (feasibility and effect == "possible"):
            rating = weaker(rating, _RATINGS[effect])
    return rating, template, tuple(name for name in functions if name != "rhetorical") or effects, feasibility


def is_advice(trigger: TriggerInTree) -> bool:
    return " ".join([word.form for word in trigger.words]).startswith(ADVICE_STEMS)


def negation_passes_inside(trigger: TriggerInTree) -> bool:
    """As in "is not recommended to", "is not supposed to" and "is not to" forbid; "is not required to" only frees."""
    first = trigger.words[0].form
    return trigger.record.effects == ("required",) and (
        is_advice(trigger) or first in BE or first in ("supposed", "meant")
    )


def negation_stands_outside(trigger: TriggerInTree) -> bool:
    """As in "cannot", "may not enter" and "need not" deny the modal. "must not" and "may not be so" deny the event."""
    effects = trigger.record.effects
    return trigger.words[0].form in ("can", "could", "need", "needs") or "capability" in effects or "allowed" in effects


def proposition_layers(analysis: Analysis, trigger: TriggerInTree, around: Reading) -> list[Layer]:
    """A claim, belief or report, given the reading of the clause that voices it."""
    layers = trigger_layers(analysis, trigger)
    word = head_word(trigger)
    denied = around.denies or word.child_in(("no", "little")) is not None
    if denied and trigger.record.negative and lemma(word).startswith(("doubt", "question", "disput")):
        return [Layer(triggers=(trigger.index,)), around.as_context()]  # "There is no doubt that"
    if denied and lemma(word) in RAISES_NEGATION and not around.template:
        return [*layers, NOT, around.as_context()]
    if denied or (around.template and (around.template != "hasCapabilityTo" or "reported" in trigger.record.effects)):
        return [layers[0], EMBEDDED, around.as_context()]
    return [*layers, around.as_context()]


def holder(analysis: Analysis, trigger: TriggerInTree) -> str | None:
    """Whose claim it is; None where it is the writer's own."""
    word, reported = head_word(trigger), "reported" in trigger.record.effects
    if word.form in HEARSAY or (reported and (word.tag == "RB" or lemma(word) in LEARNING)):
        return UNSPECIFIED
    source = _source(trigger)
    if source is None:
        unnamed = reported or (is_passive(word) and word.is_verb and lemma(word) not in WRITERS_OWN_IN_PASSIVE)
        return UNSPECIFIED if unnamed else None
    if is_the_writer(source) or (source.form == "it" and is_infinitive(word)):  # "It is fair to suppose"
        return None
    if not reported and lemma(word) in EVIDENTIAL and not (source.tag == "NNP" or singular(source) in PEOPLE):
        return None
    if not reported and lemma(word) in ("seem", "appear", "tend", "go", "have", "look", "sound"):
        return None
    return name_of_holder(analysis, source)


def _source(trigger: TriggerInTree) -> Word | None:
    word = head_word(trigger)
    if word.form == "according" or word.relation == "prep":
        below = [noun for part in (*trigger.words, *word.all("prep")) for noun in part.all("pobj")]
        return next((noun.child("poss") if noun in trigger.words else noun for noun in below), None)
    if word.is_noun:
        return word.child("poss")
    if not word.is_verb or stands_in_clause(trigger):
        return None
    if is_passive(word):
        agent = word.child("agent")
        return agent.child("pobj") if agent else None
    for verb in (word, *word.ancestors()):
        subject = subject_of(verb)
        if subject is not None and subject.tag not in ("WDT", "WP"):
            return subject
        if verb.relation in ("acl", "relcl"):
            return verb.head
    return None


def name_of_holder(analysis: Analysis, source: Word) -> str:
    """The holder's phrase, short of a clause that hangs on it."""
    clause = source.child("relcl", "acl")
    if clause is None:
        return phrase_text(analysis, source)
    stop = clause.subtree()[0].index
    before = [word for word in source.subtree() if (word.index < stop and word.form != ",") or word is source]
    return analysis.quote(before[0], before[-1])
