"""Phrases that are no triggers, yet keep the writer from vouching for a clause."""

from modalie.events.cases import Clause
from modalie.events.reading import EMBEDDED, HYPOTHETICAL, Layer, conditioned_on
from modalie.events.rule import Answer, rule
from modalie.lexicon.connectives import CONDITIONAL_ADVERBS, FAR_REACHING
from modalie.lexicon.function_words import AUXILIARIES
from modalie.lexicon.stance import (
    PROPOSALS,
    SCENARIOS,
    STATES,
    TESTIMONY,
    UNREAL,
    UNREAL_KINDS,
)
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import form_at, phrase_text, subject_of


def _openers(case: Clause) -> list[Word]:
    """The adverbials that open the clause, or follow a comma."""
    return [
        word
        for word in case.others
        if word.relation in ("prep", "advmod")
        and form_at(case.analysis, word.index - 1) in ("", ",", ";", "but", "and")
    ]


@rule
def cited_source(case: Clause) -> Answer:
    """Attributed: By the union's account, the mill [employs] children."""
    sources = (_cited_source(case.analysis, word) for word in _openers(case))
    return [Layer(basis=("reported",), attribution=source) for source in sources if source]


@rule
def scenario(case: Clause) -> Answer:
    """Speculation: In theory, the filter [removes] lead."""
    return [
        EMBEDDED
        for word in _openers(case)
        if _sets_a_scene(word) or phrase_text(case.analysis, word).lower().startswith(SCENARIOS)
    ]


@rule
def otherwise(case: Clause) -> Answer:
    """That word as the condition: Otherwise, the relay [stops] the pump."""
    verb = case.verb
    listed = verb.relation == "conj" and verb.tag == "VB" and form_at(case.analysis, verb.index - 2) == "and"
    before = verb.index - listed  # not "may sell and otherwise use it"
    texts = (phrase_text(case.analysis, word) for word in _openers(case) if word.index < before)
    return [conditioned_on(text) for text in texts if text.lower() in CONDITIONAL_ADVERBS]


@rule
def instruction_to_you(case: Clause) -> Answer:
    """Possible: You [add] water and stir it."""
    return [HYPOTHETICAL] if "you" in case.analysis.by_form and _is_what_one_does(case.verb) else None


def _sets_a_scene(preposition: Word) -> bool:
    noun = preposition.child("pobj")
    if noun is None or preposition.form not in ("in", "under"):
        return False
    if noun.form in ("world", "scenario"):
        return any(word.form in UNREAL_KINDS for word in noun.subtree())
    return noun.form in (UNREAL if preposition.form == "in" else PROPOSALS)


def _is_what_one_does(verb: Word) -> bool:
    """As in "You add water and stir it", "the oil you use": this "you" is anyone, and nobody need have done it."""
    first, subject = verb.first_conjunct(), subject_of(verb)
    if subject is None or subject.form != "you" or first.tag != "VBP" or first.child("aux") or verb.child("aux"):
        return False
    steps = [step for step in first.conjuncts() if step.is_verb and subject_of(step) is subject]
    if any(step.form in AUXILIARIES or step.form in STATES or step.child("ccomp") for step in steps):
        return False
    return len(steps) > 1 or first.relation in ("relcl", "csubj")


def _cited_source(analysis: Analysis, preposition: Word) -> str | None:
    """As in "By the landlord's account, …" and "Per the nurse, …"."""
    if preposition.form == "according" and form_at(analysis, preposition.index + 2) == "[":  # a citation mark
        return phrase_text(analysis, preposition).split(maxsplit=2)[-1]
    noun = preposition.child("pobj")
    if noun is not None and preposition.form == "per" and (noun.child("det", "poss") or noun.tag == "NNP"):
        return phrase_text(analysis, noun)
    owner = noun.child("poss") if noun is not None and noun.form in TESTIMONY else None
    if owner is None or owner.form in ("our", "my") or preposition.form not in ("by", "in"):
        return None
    return phrase_text(analysis, owner).removesuffix("'s").removesuffix("’s").strip()


@remembered
def hedges(analysis: Analysis) -> list[Word]:
    """Every word that might keep some clause from being a fact."""
    marks = (word for word in analysis.find(FAR_REACHING) if form_at(analysis, word.index + 1) != "only")
    return [*(trigger.words[0] for trigger in analysis.triggers), *marks]
