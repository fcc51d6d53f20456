"""Abilities that are only asked about, aimed at or named.

The model takes nearly all that follows "can" or "ability to" for a capability, so none of these rules is a presumption.
"""

from collections.abc import Iterator

from modalie.events.cases import Governor, Link
from modalie.events.reading import EMBEDDED, OPEN, QUESTION, RESTRICTION
from modalie.events.relatives import is_indefinite
from modalie.events.rule import Answer, rule
from modalie.events.triggers import trigger_layers
from modalie.lexicon import predicates
from modalie.lexicon.function_words import BE
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import PREDICATIVES, form_at, left_edge, lemma, singular
from modalie.syntax.triggers import head_word

_ASKING = predicates.EXAMINING | predicates.IN_QUESTION
_SCANT_OR_DEFINED = predicates.SCANT | predicates.CURBING | predicates.EXPLAINING_A_TERM
_STEPS_UP = 2  # "tested | in terms | of its ability"


@rule
def ability_in_question(case: Governor) -> Answer:
    """Speculation: We tested the ability of the yeast to [digest] starch."""
    if (noun := _ability(case)) is None:
        return None
    asked = any(_is_among(word, _ASKING) for word in _said_of(noun))
    return [*trigger_layers(case.reach.analysis, case.trigger), QUESTION] if asked else None


@rule
def scant_ability(case: Governor) -> Answer:
    """Speculation, where it is weak, uneven or only defined: The mice are impaired in their ability to [store] fat."""
    if (noun := _ability(case)) is None:
        return None
    scant = noun.child_in(predicates.SCANT) or any(_is_among(word, _SCANT_OR_DEFINED) for word in _said_of(noun))
    return [*trigger_layers(case.reach.analysis, case.trigger), EMBEDDED] if scant or _is_anyones(noun) else None


@rule
def asked_how_able(link: Link) -> Answer:
    """Speculation: We tested how well the model can [predict] rain."""
    if link.opener != "how" or not _tells_an_ability(link.clause):
        return None
    how = left_edge(link.clause)
    above = link.above.head if link.above.relation == "prep" and link.above.head else link.above
    of_degree = how.head is not None and how.head.tag in ("RB", "JJ")
    return [QUESTION] if of_degree or _is_among(above, predicates.EXAMINING | predicates.ASKING) else None


@rule
def so_that_able(link: Link) -> Answer:
    """Possible, unless a comma makes it a result: We train nurses so that they can [counsel] children."""
    if link.opener not in ("so that", "so") or not _tells_an_ability(link.clause):
        return None
    edge = left_edge(link.clause).index
    before = (form_at(link.analysis, at) for at in range(edge - 2, edge + 1))
    return [OPEN] if {",", ";", "and"}.isdisjoint(before) else None


@rule
def sought_ability(link: Link) -> Answer:
    """Possible: We need a model that can [predict] rain."""
    noun = link.above.first_conjunct()
    if noun.relation != "dobj" or noun.head is None or not _tells_an_ability(link.clause):
        return None
    sought = lemma(noun.head) in predicates.SEEKING or link.reach.reading(noun.head).template == "intendsTo"
    return [RESTRICTION] if sought and is_indefinite(link.above) else None


def _tells_an_ability(clause: Word) -> bool:
    return any("capability" in trigger.record.effects for trigger in clause.triggers_nearby)


def _ability(case: Governor) -> Word | None:
    word = head_word(case.trigger)
    return word if word.is_noun and "capability" in case.trigger.record.effects else None


def _is_among(word: Word, lemmas: frozenset[str]) -> bool:
    return word.form in lemmas or (singular(word) if word.is_noun else lemma(word)) in lemmas


def _said_of(noun: Word) -> Iterator[Word]:
    """The words that take it as their object or are its predicate, with the prepositions between."""
    yield from (word for word in noun.all("acl") if word.tag == "VBN")  # "had their ability to swallow assessed"
    word = noun.first_conjunct()
    if word.relation == "nsubj" and word.head is not None:  # "its ability was poor"; not "its ability limits growth"
        if word.head.form in BE or lemma(word.head) in ("remain", "vary", "differ") or word.head.tag == "VBN":
            yield from (word.head, *word.head.all(*PREDICATIVES, "prep"))
        return
    for _ in range(_STEPS_UP):
        if word.relation not in ("dobj", "nsubjpass", "pobj"):
            return
        is_direct = word.relation != "pobj"
        while word.head is not None:
            word = word.head
            if word.form in predicates.GIVING_A_CAUSE:  # "is studied because of its ability to"
                return
            yield word
            if word.relation not in ("prep", "pcomp") or is_direct:
                break
        if is_direct or word.form not in ("terms", "respect", "regard"):
            return


def _is_anyones(noun: Word) -> bool:
    """As in "toughness is the ability of a material to resist cracks"."""
    of = noun.child_in(("of",))
    owner = of.child("pobj") if of is not None else None
    return owner is not None and owner.child_in(("a", "an")) is not None and not owner.child("amod", "compound")
