"""A few small networks that share out a pronoun's probability among its candidates and "none"."""

from collections.abc import Callable, Mapping
from itertools import repeat
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from modalie.entities.pronouns.meanings import Meanings
from modalie.entities.pronouns.mentions import Mention
from modalie.entities.pronouns.question import Question
from modalie.inference.attached import read_attached
from modalie.inference.word_vectors import Vector
from modalie.runtime.blas import on_one_core
from modalie.thresholds import Calibration

RANKER = "pronouns.npz"
FORMAT = 1  # of the file, and of the traits that it was trained on
OWN_VECTORS = VECTORS_A_CANDIDATE = 3


class Settings(msgspec.Struct, frozen=True):
    """What the file holds besides weights. Row 0 of the traits' table is for values that training did not meet."""

    format: int
    kinds: list[str]
    own: list[list[tuple[Any, int]]]  # for each trait of a pronoun, its values with their rows
    paired: list[list[tuple[Any, int]]]  # the same for a candidate's traits and a pair's
    subject: float = 0.5  # the least probability at which a subject is resolved
    other: float = 0.5  # likewise for a possessive or an object
    calibration: Calibration = Calibration()


class Inputs(NamedTuple):
    """Rows of the traits' table, and word vectors. The first candidate is "none"."""

    own_traits: Any  # [1, traits]
    own_words: Any  # [3, size]
    traits: Any  # [candidates, traits]
    words: Any  # [candidates, 3, size]


class Reader:
    """Questions to inputs, for training and for use alike."""

    def __init__(self, settings: Settings, meanings: Meanings) -> None:
        self._meanings = meanings
        self._own, self._paired = (
            [{_hashable(value): row for value, row in trait} for trait in traits]
            for traits in (settings.own, settings.paired)
        )
        self._none = [1] + [0] * (len(self._paired) - 1)

    def inputs(self, question: Question) -> Inputs:
        meaning, expected = self._meanings.of, self._meanings.expected_in
        traits = list(self._none)
        vectors = [*(meaning(word).vector for word in question.words), expected(question.slot)]
        vectors += [np.zeros_like(vectors[0])] * VECTORS_A_CANDIDATE
        for _, mention, paired in question.candidates:
            traits += map(dict.get, self._paired, mention.traits + paired, repeat(0))
            vectors += meaning(mention.head.form).vector, meaning(mention.first_word).vector, expected(mention.slot)
        rows = np.array(vectors)
        return Inputs(
            np.array([list(map(dict.get, self._own, question.traits, repeat(0)))]),
            rows[:OWN_VECTORS],
            np.array(traits).reshape(-1, len(self._paired)),
            rows[OWN_VECTORS:].reshape(-1, VECTORS_A_CANDIDATE, rows.shape[1]),
        )


def _hashable(value: Any) -> Any:
    """JSON has lists for tuples."""
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def likeness_of(words: Any, own_words: Any) -> Any:
    """The product of each of a candidate's vectors with each of the pronoun's."""
    return (words @ own_words.swapaxes(1, 2)[:, None]).reshape(*words.shape[:2], -1)


def chances(
    arrays: ModuleType, weights: Mapping[str, Any], traits: Any, words: Any, own_words: Any, likeness: Any
) -> Any:
    """For each question and network, a probability for each candidate. `arrays` is numpy, or torch in training.

    `traits` has each candidate's summed rows, and the next two have word vectors, each behind an axis of questions.
    """
    questions, candidates = traits.shape[:2]
    networks, width = weights["first"].shape[:2]
    hidden = traits + words.reshape(questions, candidates, -1) @ weights["words"] + likeness @ weights["likeness"]
    hidden = hidden + own_words.reshape(questions, 1, -1) @ weights["own_words"]
    hidden = hidden.clip(min=0).reshape(questions, candidates, networks, width).swapaxes(1, 2)
    first = hidden @ weights["first"]
    rivals = _softmax(arrays, first).swapaxes(2, 3) @ hidden  # a second look, knowing what each is up against
    second = (hidden @ weights["again"] + rivals @ weights["rivals"]).clip(min=0) @ weights["second"]
    return _softmax(arrays, first + second)[..., 0]


def _softmax(arrays: ModuleType, scores: Any) -> Any:
    powers = arrays.exp(scores.clip(-40, 40))
    return powers / powers.sum(2)[:, :, None]


class Ranker:
    """Safe to call from several threads."""

    def __init__(
        self, settings: Settings, weights: Mapping[str, NDArray[Any]], vector_of: Callable[[str], Vector]
    ) -> None:
        self.settings = settings
        self._weights = {name: one.astype(np.float32) for name, one in weights.items()}
        self.meanings = Meanings(vector_of, self._weights["projections"], settings.kinds)
        self._reader = Reader(settings, self.meanings)

    @on_one_core()
    def best(self, question: Question) -> tuple[int, float]:
        """The likeliest of its candidates, and the probability of all that name the same thing."""
        inputs, table = self._reader.inputs(question), self._weights["traits"]
        traits = table[inputs.traits.T].sum(0) + table[inputs.own_traits[0]].sum(0)
        words, own_words = inputs.words[None], inputs.own_words[None]
        shares = chances(np, self._weights, traits[None], words, own_words, likeness_of(words, own_words))
        each = shares[0].sum(0)[1:].tolist()
        things = _things([candidate.mention for candidate in question.candidates])
        pooled = dict.fromkeys(things, 0.0)
        for thing, chance in zip(things, each, strict=True):
            pooled[thing] += chance
        at = max(range(len(each)), key=lambda at: (pooled[things[at]], each[at]))
        return at, pooled[things[at]] / len(self._weights["first"])


def _things(mentions: list[Mention]) -> list[tuple[str, bool]]:
    """Each by its head word. After "graphene oxide (GO)", "GO" goes by "oxide"."""
    shorts = (one.head for one in mentions if one.head.relation == "appos" and one.head.text.isupper())
    longs = {short.form: short.head.form for short in shorts if short.head}
    return [(longs.get(one.named.form, one.named.form), one.group) for one in mentions]


def read_ranker(folder: Path, vector_of: Callable[[str], Vector]) -> Ranker:
    return Ranker(*read_attached(folder / RANKER, Settings, FORMAT), vector_of)
