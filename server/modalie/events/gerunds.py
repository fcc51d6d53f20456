"""Clauses after a preposition, which is the word above them."""

from modalie.events import adverbials
from modalie.events.cases import Link
from modalie.events.reading import EMBEDDED, NOT, OPEN, PURPOSE
from modalie.events.rule import Answer, first_answer, presumption, rule
from modalie.lexicon import predicates
from modalie.lexicon.connectives import COMMITTING_PREPOSITIONS, PREPOSITIONS_OF_MEANS
from modalie.lexicon.function_words import BE
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import clause_of, form_at, forms_before, is_infinitive, lemma
from modalie.syntax.triggers import is_proposition, trigger_above


def follows_a_preposition(link: Link) -> bool:
    """A clause after a preposition"""
    return link.clause.relation in ("pcomp", "pobj")


def _governor(link: Link) -> Word:
    """The word that the preposition hangs on."""
    return link.above.head or link.above


@rule
def without_doing(link: Link) -> Answer:
    """Negated; possible where the main clause is denied too: He left without [paying] the bill."""
    preposition = link.above
    if preposition.form != "without" and forms_before(link.analysis, preposition, 1) not in (
        "instead",
        "far",
        "rather",
    ):
        return None
    reading = link.reach.reading(preposition)
    return [OPEN if preposition.form == "without" and reading.denies else NOT, reading.as_context()]


@rule
def not_by_doing(link: Link) -> Answer:
    """Negated: She won the race not by [running] but by cheating."""
    by, governor = link.above, _governor(link)
    denied = by.form == "by" and form_at(link.analysis, by.index - 1) == "not"
    return [NOT] if denied and governor.index < by.index - 1 and governor.form not in BE else None


@rule
def with_a_view_to(link: Link) -> Answer:
    """`intendsTo`: They bought the land for the purpose of [building] a school."""
    aims = is_infinitive(link.clause) or forms_before(link.analysis, link.above, 2) in ("a view", "the purpose")
    return [PURPOSE, link.reach.reading(link.above).as_context()] if aims else None


@rule
def despite_doing(link: Link) -> Answer:
    """A fact, whatever the main clause is: The firm may close despite [making] a profit."""
    preposition = link.above
    in_that = preposition.form == "in" and link.clause.child_in(("that",))
    return [] if preposition.head is None or preposition.form in COMMITTING_PREPOSITIONS or in_that else None


@rule
def gerund_of_time(link: Link) -> Answer:
    """As a clause of time: Wash your hands before [touching] the lens."""
    if link.above.form not in ("after", "before", "until", "while"):
        return None
    as_clause = Link(link.reach, link.analysis, link.clause, clause_of(_governor(link)), link.above.form)
    return first_answer((adverbials.step_of_a_plan, adverbials.time_clause), as_clause) or []


@rule
def charged_with(link: Link) -> Answer:
    """Speculation: The firm was charged with [dumping] acid."""
    governor = _governor(link)
    word = lemma(governor)
    unproven = word in predicates.ACCUSING or (word in predicates.ACQUITTING and link.above.form in ("of", "from"))
    return [EMBEDDED, link.reach.reading(governor).as_context()] if unproven else None


@rule
def gerund_under_a_trigger(link: Link) -> Answer:
    """What the rules for a governing trigger give: The robot is capable of [climbing] stairs."""
    trigger = trigger_above(link.clause, _governor(link), link.above.form)
    if trigger is None or (link.above.form == "against" and is_proposition(trigger)):
        return None
    return link.reach.governed_by(trigger, link.clause)


@rule
def prevented_from(link: Link) -> Answer:
    """Negated: The coating prevents water from [reaching] the steel."""
    candidates = (_governor(link), _governor(link).head) if link.above.form == "from" else ()
    verb = next((word for word in candidates if word and lemma(word) in predicates.PREVENTING), None)
    if verb is None:
        return None
    return [OPEN] if link.reach.reading(verb).denies else [NOT, *link.reach.whole(verb)]


@presumption
def by_doing(link: Link) -> Answer:
    """As sure as the main clause: The drug may work by [blocking] the channel."""
    form, governor = link.above.form, _governor(link)
    if not governor.is_verb or form not in PREPOSITIONS_OF_MEANS:
        return None
    return link.reach.dependent(governor, EMBEDDED if form == "by" else OPEN)


@presumption
def other_gerund(link: Link) -> Answer:
    """Speculation: They talked about [selling] the farm."""
    return [EMBEDDED]
