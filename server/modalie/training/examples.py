"""Labelled sentences to batches of tensors."""

import math
import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from modalie.corpora import Labelled, mist_papers, read_corpus
from modalie.errors import ModalieError
from modalie.inference.manifest import Labels
from modalie.inference.pieces import Encoded, PieceEncoder, model_inputs, padded
from modalie.inference.words import plain_forms, words_of
from modalie.scheme import FUNCTIONS, MEANINGS
from modalie.training.recipe import Recipe

UNLABELLED = -100
_LONGEST = 160  # pieces; longer sentences are mostly tables, and slow a whole batch
_BATCHES_SORTED_TOGETHER = 40
_WORD_TARGETS = ("tags", "heads", "relations", "spans", "meanings", "negative")


class Modal(NamedTuple):
    word: int
    form: str
    functions: list[float]


class Example(NamedTuple):
    encoded: Encoded
    targets: dict[str, list[int]]  # one class a word, for each of _WORD_TARGETS
    links: list[tuple[int, int]]  # trigger, event
    modals: list[Modal]


class Batch(NamedTuple):
    inputs: dict[str, Tensor]
    targets: dict[str, Tensor]
    examples: Sequence[Example]


def read_sources(recipe: Recipe, folder: Path, data: Path) -> list[list[Labelled]]:
    """Each source's labelled sentences, without the held-out fold and, unless asked for, the NC-licensed papers."""
    barred = {
        doc
        for doc, paper in (mist_papers(data) if (data / "mist").is_dir() else {}).items()
        if paper.fold == recipe.held_out_fold or (paper.noncommercial and not recipe.noncommercial)
    }
    sources = []
    for source in recipe.sources:
        paths = [*(data / name for name in source.data), *(folder / name for name in source.labels)]
        rows = (row for path in paths for row in read_corpus(path, data) if row.doc not in barred)
        sources.append([row for row in rows if row.tree or row.modals or row.triggers is not None])
        if not sources[-1]:
            raise ModalieError(f"no labelled sentence to train on in {', '.join(map(str, paths))}")
    return sources


def labels_of(sources: list[list[Labelled]]) -> Labels:
    trees = [row.tree for source in sources for row in source if row.tree]
    tags = {"NN"}.union(*(tree.tags for tree in trees))
    relations = {"dep"}.union(*(tree.relations for tree in trees)) - {"root"}  # the arc says which word is the root
    return Labels(tuple(sorted(tags)), tuple(sorted(relations)), MEANINGS, FUNCTIONS)


def make_examples(rows: list[Labelled], encoder: PieceEncoder, labels: Labels) -> list[Example]:
    examples = (_example(row, encoder, labels) for row in rows)
    return [example for example in examples if len(example.encoded.pieces) <= _LONGEST]


def _example(row: Labelled, encoder: PieceEncoder, labels: Labels) -> Example:
    spans = row.tree.spans if row.tree else words_of(row.sentence)[0]
    words = [row.sentence[start:end] for start, end in spans]
    forms = plain_forms(words)
    starts = [start for start, _ in spans]
    targets = {name: [UNLABELLED] * (len(words) + 1) for name in _WORD_TARGETS}
    if row.tree:
        targets["tags"][1:] = [_class(labels.tags, tag) for tag in row.tree.tags]
        targets["heads"][1:] = row.tree.heads
        targets["relations"][1:] = [_class(labels.relations, relation) for relation in row.tree.relations]
    links = []
    if row.triggers is not None:
        targets["spans"][1:] = [0] * len(words)
        for trigger in row.triggers:
            first, last = bisect_right(starts, trigger.start), bisect_right(starts, trigger.end - 1)
            targets["spans"][first : last + 1] = [1] + [2] * (last - first)
            targets["meanings"][first] = _class(labels.meanings, (trigger.sense, trigger.effects[0]))
            targets["negative"][first] = trigger.negative
            links += [(first, bisect_right(starts, event.end - 1)) for event in trigger.events]
    modals = []
    for modal in row.modals:
        word = bisect_right(starts, modal.start)
        modals.append(Modal(word, forms[word - 1], [float(name in modal.functions) for name in labels.functions]))
    return Example(encoder.encode(words, forms), targets, links, modals)


def _class(classes: Sequence[object], label: object) -> int:
    return classes.index(label) if label in classes else UNLABELLED


def positive_weights(examples: Sequence[Example]) -> dict[str, list[float]]:
    """For each modal verb and function, the root of the odds against it: the measure weighs rare functions fully."""
    modals = [modal for example in examples for modal in example.modals]
    weights = {}
    for form, total in Counter(modal.form for modal in modals).items():
        counts = map(sum, zip(*(modal.functions for modal in modals if modal.form == form), strict=True))
        weights[form] = [min(max(math.sqrt((total - count) / (count + 1)), 1.0), 6.0) for count in counts]
    return weights


def endless_batches(examples: list[Example], size: int, rng: random.Random) -> Iterator[list[Example]]:
    """Shuffled epochs, with sentences of about one length in each batch."""
    pool_size = size * _BATCHES_SORTED_TOGETHER
    while True:
        shuffled = rng.sample(examples, len(examples))
        for at in range(0, len(shuffled), pool_size):
            pool = sorted(shuffled[at : at + pool_size], key=lambda example: len(example.encoded.pieces))
            batches = [pool[start : start + size] for start in range(0, len(pool), size)]
            yield from rng.sample(batches, len(batches))


def collate(examples: Sequence[Example]) -> Batch:
    inputs = model_inputs([example.encoded for example in examples])
    targets = {name: padded([example.targets[name] for example in examples], UNLABELLED) for name in _WORD_TARGETS}
    return Batch(
        {name: torch.from_numpy(array) for name, array in inputs.items()},
        {name: torch.from_numpy(array) for name, array in targets.items()},
        examples,
    )
