"""Fitting the ranker's weights to labelled pronouns."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag

from modalie.entities.pronouns.ranker import (
    FORMAT,
    OWN_VECTORS,
    VECTORS_A_CANDIDATE,
    Inputs,
    Reader,
    Settings,
    chances,
    likeness_of,
)
from modalie.lab.training.pronoun_examples import Example
from modalie.lab.training.pronoun_words import Vocabulary

_NETWORKS, _WIDTH = 8, 32
_EPOCHS, _BATCH = 6, 48
_RATE, _DECAY = 6e-3, 0.3
_DROPPED_TRAITS, _DROPPED = 0.15, 0.3
_FEWEST = 12  # questions in which a value must occur to get a row


def fit(examples: Sequence[Example], vocabulary: Vocabulary) -> tuple[Settings, dict[str, NDArray[Any]]]:
    """The loss is minus the log of all right answers' share."""
    torch.manual_seed(0)
    settings, rows = _settings(examples, vocabulary)
    reader, rng = Reader(settings, vocabulary.meanings), random.Random(0)
    encoded = [(reader.inputs(one.question), [not any(one.right), *one.right]) for one in examples if one.right]
    weights = _first_weights(rows, vocabulary.projections.shape[2])
    batches = [batch for _ in range(_EPOCHS) for batch in _batches(encoded, rng)]
    optimizer = torch.optim.AdamW(weights.values(), _RATE, weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, len(batches), pct_start=0.1, cycle_momentum=False)
    for batch in batches:
        inputs = Inputs(*(torch.from_numpy(np.stack(rows)) for rows in zip(*(one for one, _ in batch), strict=True)))
        traits = _dropped(_summed(weights, inputs.traits) + _summed(weights, inputs.own_traits), _DROPPED)
        words, own_words = _dropped(inputs.words, _DROPPED), _dropped(inputs.own_words, _DROPPED)
        shares = chances(torch, weights, traits, words, own_words, likeness_of(inputs.words, inputs.own_words))
        loss = -(shares * torch.tensor([right for _, right in batch])[:, None]).sum(2).log().sum() / _BATCH
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    fitted = {name: weight.detach().numpy().astype(np.float16) for name, weight in weights.items()}
    return settings, {"projections": vocabulary.projections, **fitted}


def _settings(examples: Sequence[Example], vocabulary: Vocabulary) -> tuple[Settings, int]:
    """With the number of rows. Row 1 is for the answer "none"."""
    own = Counter(pair for one in examples for pair in enumerate(one.question.traits))
    paired = Counter(
        pair
        for one in examples
        for pair in dict.fromkeys(
            pair for _, mention, traits in one.question.candidates for pair in enumerate(mention.traits + traits)
        )
    )
    rows, tables = 2, []
    for counts in (own, paired):
        table: list[list[tuple[Any, int]]] = [[] for _ in {trait for trait, _ in counts}]
        for (trait, value), count in counts.items():
            if count >= _FEWEST:
                table[trait].append((value, rows))
                rows += 1
        tables.append(table)
    return Settings(FORMAT, vocabulary.kinds, tables[0], tables[1]), rows


def _first_weights(rows: int, size: int) -> dict[str, Tensor]:
    hidden = _NETWORKS * _WIDTH
    shapes = {
        "traits": (rows, hidden),
        "words": (VECTORS_A_CANDIDATE * size, hidden),
        "own_words": (OWN_VECTORS * size, hidden),
        "likeness": (VECTORS_A_CANDIDATE * OWN_VECTORS, hidden),
        "first": (_NETWORKS, _WIDTH, 1),
        "again": (_NETWORKS, _WIDTH, _WIDTH),
        "rivals": (_NETWORKS, _WIDTH, _WIDTH),
        "second": (_NETWORKS, _WIDTH, 1),
    }
    spreads = {name: 0.15 if len(shape) > 2 else 0.03 for name, shape in shapes.items()}
    return {name: (torch.randn(shape) * spreads[name]).requires_grad_() for name, shape in shapes.items()}


def _batches(encoded: list[tuple[Inputs, list[bool]]], rng: random.Random) -> Iterable[list[tuple[Inputs, list[bool]]]]:
    """Each has questions with as many candidates, so nothing is padded."""
    ordered = sorted(rng.sample(encoded, len(encoded)), key=lambda one: len(one[1]))
    alike = [list(some) for _, some in groupby(ordered, lambda one: len(one[1]))]
    batches = [some[at : at + _BATCH] for some in alike for at in range(0, len(some), _BATCH)]
    return rng.sample(batches, len(batches))


def _dropped(values: Tensor, share: float) -> Tensor:
    """Dropout. On a CPU, torch's own takes longer than all the rest of a step."""
    return values.mul(torch.rand(values.shape).ge_(share).div_(1 - share))


def _summed(weights: dict[str, Tensor], rows: Tensor) -> Tensor:
    flat = rows.flatten(0, 1)
    kept = _dropped(torch.ones(flat.shape), _DROPPED_TRAITS)
    return embedding_bag(flat, weights["traits"], per_sample_weights=kept, mode="sum").view(*rows.shape[:2], -1)
