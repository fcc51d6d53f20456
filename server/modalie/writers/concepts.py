"""How a thing is found by its concepts. The RDF writer, `query --about` and the page must agree on it."""

import re
from collections.abc import Iterable

from modalie.limits import WORDS_A_MENTION
from modalie.records import Abbreviation, Concept
from modalie.syntax.concept_names import concept_name
from modalie.writers.spellings import respelled

AS_SUBJECT, AS_OBJECT, MENTIONED = ROLES = range(3)  # of a thing in a statement, the foremost first
_FORMULA = re.compile(r"(?=.*[2-9])(?:(?:[CHNOPS]|[A-Z][a-z])[2-9]?){2,}")  # "CO2", "TiO2"


def search_key(name: str) -> str:
    """What a concept's name is found by, in any case and spelling."""
    return respelled(name.lower())


def last_words(key: str) -> str:
    """The longest ending of a name that is sure to be a concept wherever the name stands."""
    ending = key.split(" ")[-WORDS_A_MENTION:]
    while "of" in ending:
        ending = ending[1:]
    return " ".join(ending)


def is_formula(short: str, names: Iterable[str]) -> bool:
    """Such a short form means the same in every document. Not so where the thing's names count: "phase 2 (PH2)"."""
    return bool(_FORMULA.fullmatch(short)) and not any(character.isdigit() for name in names for character in name)


def is_chief(concept: Concept, concepts: tuple[Concept, ...]) -> bool:
    """Their entity is about it. What is about a cell is about a solar cell too, if it mentions one."""
    return concept.name.rpartition(" ")[2] == concepts[0].name.rpartition(" ")[2]


def forms_of(abbreviation: Abbreviation) -> tuple[Concept, ...]:
    """The short one and the long one."""
    return tuple([Concept(concept_name(form) or form) for form in (abbreviation.short, abbreviation.long)])
