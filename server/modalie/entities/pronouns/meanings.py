"""What a word's vector tells of the thing that it names, or of the things that it is said of."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from modalie.inference.word_vectors import Vector

# The relations in which a word expects something of a noun: what melts, what is melted, what has a thickness.
SLOTS = ("nsubj", "dobj", "poss", "attr")
Slot = tuple[str, str]  # one of those, and the word
_SURE_OF_KIND = 0.35
_STEPS_OF_SEX = (-0.8, -0.4, -0.16, 0.16, 0.4, 0.8)
_REMEMBERED = 1 << 13


class Meaning(NamedTuple):
    vector: Vector
    kind: str  # person, place, abstract…, in capitals where that is sure
    sex: int  # from 0 (male) to 6


class Meanings:
    """`projections` has a matrix for nouns and one for each of `SLOTS`.

    The columns give the main components, then a share for each of `kinds`, then the sex.
    """

    def __init__(self, vector_of: Callable[[str], Vector], projections: Vector, kinds: Sequence[str]) -> None:
        self._vector_of, self._kinds = vector_of, kinds
        self._of_nouns, self._of_slots = projections[0], dict(zip(SLOTS, projections[1:], strict=True))
        self.of = lru_cache(_REMEMBERED)(self._of)
        self.expected_in = lru_cache(_REMEMBERED)(self._expected_in)

    def _of(self, form: str) -> Meaning:
        vector = self._vector_of(form) @ self._of_nouns
        *shares, sex = vector[-len(self._kinds) - 1 :].tolist()
        share, kind = max(zip(shares, self._kinds, strict=True))
        return Meaning(vector, kind.upper() if share > _SURE_OF_KIND else kind, bisect(_STEPS_OF_SEX, sex))

    def _expected_in(self, slot: Slot) -> Vector:
        """Its product with a noun's vector grows with how often such a noun stands there."""
        relation, form = slot
        expected: Vector = self._vector_of(form) @ self._of_slots[relation]
        return expected
