"""What all features are made of."""

from typing import NamedTuple

from modalie.judging.index import Index
from modalie.judging.links import relation_likeness
from modalie.judging.meanings import families_of
from modalie.judging.stems import shortest_lemma
from modalie.judging.wording import Wording
from modalie.lexicon.relations import BOTH_WAYS
from modalie.syntax.analysis import Word

LONGEST_ROUTE = 8


class Features(NamedTuple):
    numbers: list[float]
    signs: list[str]


class Sought:
    """An edge's relation, as it is looked for in a passage."""

    def __init__(self, wording: Wording, index: Index) -> None:
        self.relation, self.index = wording.relation, index
        self.likeness = relation_likeness(wording, index)
        self.lemma = shortest_lemma(self.relation.forms[0])
        self.families = frozenset(family for form in self.relation.forms for family in families_of(form))
        first = ("having",) if self.relation.shape.startswith("has") else families_of(self.relation.forms[0])
        self.both_ways = not BOTH_WAYS.isdisjoint(map(shortest_lemma, self.relation.forms))
        self.kind = (
            "both ways" if self.both_ways else next(iter(first), "other") + " of" * (self.relation.shape == "noun of")
        )

    def like(self, word: Word) -> float:
        return self.likeness.get(word.form, 0.0)

    def is_akin(self, word: Word) -> bool:
        return not self.families.isdisjoint(families_of(word.form))
