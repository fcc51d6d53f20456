"""How far a triple's subject and reading can be trusted."""

from math import prod

from modalie.events.bars import bar_for
from modalie.events.reading import unjudged
from modalie.events.rule import Answer, rule
from modalie.syntax.guesses import Guess
from modalie.triples.cases import Aligned


def trust_of(case: Aligned) -> float | None:
    """None with a model that has no heads for verbs."""
    if (guess := case.verb.guess) is None:
        return None
    calibration = guess.trust.asserted if case.reading.asserted else guess.trust.other
    trust = calibration.score(case.chance * _subject_chance(case, guess))
    if referents := case.analysis.referents:
        chances = (referents[word].chance for word in case.placement.subject.found if word in referents)
        return round(trust * prod(chances), 3)
    return trust


def _subject_chance(case: Aligned, guess: Guess) -> float:
    """Members of a coordination share theirs."""
    subject = case.placement.subject
    if subject.head is None:
        return guess.subjects[None]
    members = subject.head.conjuncts() if subject.head.relation == "conj" or subject.head.child("conj") else ()
    return guess.chance_of_subject([*subject.found, *members])


@rule
def unsure_subject(case: Aligned) -> Answer:
    """Unjudged in `extract`, where the model doubts the subject: a clause that could hang on either of two nouns."""
    guess, extracted = case.verb.guess, case.placement.event is not None
    if guess is None or not (extracted and case.reading.asserted and case.placement.subject.found):
        return None
    bar = bar_for(case.analysis, case.verb, guess.thresholds, guess.thresholds.subject)
    unsure = _subject_chance(case, guess) < bar
    return [unjudged("the model is not sure enough of its subject")] if unsure else None
