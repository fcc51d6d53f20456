"""What the model says of each verb's reading and subject, before any rule has checked it."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat
from typing import TYPE_CHECKING

import msgspec
import numpy as np
from numpy.typing import NDArray

from modalie.scheme import NO_PREDICATE, READINGS
from modalie.thresholds import Thresholds, Trust

if TYPE_CHECKING:
    from modalie.syntax.analysis import Word


class Guess(msgspec.Struct):
    readings: NDArray[np.float32]  # the probability of each of `READINGS`
    subjects: "dict[Word | None, float]"  # that each word is its subject's head; None for no subject
    thresholds: Thresholds
    trust: Trust

    @property
    def subject(self) -> "Word | None":
        return max(self.subjects, key=self.subjects.__getitem__)

    def chance_of_subject(self, words: "Iterable[Word]") -> float:
        """That the subject's head is among them."""
        return sum(map(self.subjects.get, dict.fromkeys(words), repeat(0.0)))

    def as_predicate(self) -> "Guess":
        """Given that the word is one."""
        readings = self.readings * (1 - _has_any((NO_PREDICATE,))) + np.float32(1e-9)
        return msgspec.structs.replace(self, readings=readings / readings.sum())

    def chance_of(self, *parts: str) -> float:
        """That its reading has any of these parts."""
        return float(self.readings.dot(_has_any(parts)))


@cache
def _has_any(parts: tuple[str, ...]) -> NDArray[np.float32]:
    return np.array([not set(parts).isdisjoint(reading.split("+")) for reading in READINGS], dtype=np.float32)


class Guesses(dict["Word", Guess]):
    """Those of one pass. Most words are no verbs, so a guess is made when it is asked for."""

    def __init__(
        self,
        words: "list[Word]",
        readings: NDArray[np.float32],
        subjects: NDArray[np.float32],
        thresholds: Thresholds,
        trust: Trust,
    ) -> None:
        self._rows, self._readings, self._subjects = [None, *words], readings, subjects
        self._settings = thresholds, trust

    def __missing__(self, word: "Word") -> Guess:
        row = self._rows.index(word)
        subjects = dict(zip(self._rows, self._subjects[row].tolist(), strict=False))  # a padded row is longer
        guess = self[word] = Guess(self._readings[row], subjects, *self._settings)
        return guess


def states_a_norm(verb: "Word") -> bool:
    return verb.guess is not None and verb.guess.chance_of("req", "allow") > 0.5
