"""The projections that give words their `Meaning`."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from modalie.entities.pronouns.meanings import SLOTS, Meanings
from modalie.entities.pronouns.mentions import slot_of
from modalie.inference.word_vectors import Vector
from modalie.lab.corpora.coreference import Chains
from modalie.lab.corpora.labelled import Labelled
from modalie.syntax.analysis import Word

_COMPONENTS = 52
_RIDGE_OF_KINDS, _RIDGE_OF_SLOTS = 1.0, 10.0
_SHRINKAGE = 0.5
_SCALE_OF_SLOTS = 0.3
_IN_A_SLOT = ("nsubj", "nsubjpass", "dobj", "pobj", "poss")
_SCALE_OF_SEX = 4
# Pairs that differ in sex alone. Their mean difference is the direction of sex among word vectors.
_MALE_AND_FEMALE = """he/she his/her man/woman boy/girl father/mother son/daughter brother/sister husband/wife mr/mrs
king/queen john/mary peter/susan david/sarah paul/anna james/emma robert/laura carlos/maria ahmed/fatima""".split()


class Vocabulary(NamedTuple):
    projections: NDArray[np.float16]
    kinds: list[str]
    meanings: Meanings


def vocabulary_of(vector_of: Callable[[str], Vector], documents: list[Chains], trees: Iterable[Labelled]) -> Vocabulary:
    """`documents` teach the kinds, and `trees` which nouns stand in which slots."""
    vector_of = cache(vector_of)
    pairs = sorted({(*slot_of(noun), noun.form) for tree in trees for noun in _nouns_in(tree)})
    nouns = np.array([vector_of(form) for form in sorted({noun for *_, noun in pairs})])
    components = np.linalg.eigh(np.cov(nouns.T))[1][:, -_COMPONENTS:]
    components /= np.linalg.norm(nouns @ components, axis=1).mean()
    sex = np.sum([vector_of(pair[1]) - vector_of(pair[0]) for pair in (one.split("/") for one in _MALE_AND_FEMALE)], 0)
    kinds, shares = _kinds(vector_of, documents)
    of_nouns = np.column_stack([components, shares, _SCALE_OF_SEX * sex / np.linalg.norm(sex)]).astype(np.float32)
    of_slots = [
        _expectation(
            np.array([vector_of(word) for slot, word, _ in pairs if slot == name]),
            np.array([vector_of(noun) for slot, _, noun in pairs if slot == name]) @ of_nouns,
        )
        for name in SLOTS
    ]
    projections = np.array([of_nouns, *of_slots], np.float16)
    return Vocabulary(projections, kinds, Meanings(vector_of, projections.astype(np.float32), kinds))


def _nouns_in(row: Labelled) -> list[Word]:
    assert row.tree is not None
    words = [
        Word(at, row.sentence[start:end], row.sentence[start:end].lower(), start, end, tag, relation, None, [])
        for at, ((start, end), tag, relation) in enumerate(
            zip(row.tree.spans, row.tree.tags, row.tree.relations, strict=True)
        )
    ]
    for word, head in zip(words, row.tree.heads, strict=True):
        if head:
            word.head = words[head - 1]
            word.head.children.append(word)
    return [word for word in words if word.tag.startswith("NN") and word.relation in _IN_A_SLOT]


def _expectation(words: Vector, nouns: Vector) -> Vector:
    """From a word to the mean of its nouns, whitened: so its product with a noun is about their mutual information."""
    spread = np.cov(nouns.T)
    whitening = np.linalg.inv(spread + _SHRINKAGE * np.trace(spread) / len(spread) * np.eye(len(spread)))
    return np.asarray(_SCALE_OF_SLOTS * _ridge(words, nouns, _RIDGE_OF_SLOTS) @ whitening)


def _ridge(inputs: Vector, targets: Vector, weight: float) -> Vector:
    square = inputs.T @ inputs + weight * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(square, inputs.T @ (targets - targets.mean(0))))


def _kinds(vector_of: Callable[[str], Vector], documents: Iterable[Chains]) -> tuple[list[str], Vector]:
    """A ridge regression from a head word to the shares of the kinds that it names."""
    counts = Counter(
        (text[start:end].lower(), markable.kind)
        for _, text, markables in documents
        for markable in markables
        for start, end in markable.heads
    )
    forms, kinds = sorted({form for form, _ in counts}), sorted({kind for _, kind in counts})
    inputs, shares = np.array(list(map(vector_of, forms))), np.array([[counts[f, k] for k in kinds] for f in forms])
    return kinds, _ridge(inputs, shares / shares.sum(1, keepdims=True), _RIDGE_OF_KINDS)
