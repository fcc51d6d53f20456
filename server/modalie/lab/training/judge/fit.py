"""Fitting the head, then its threshold and its trust on the fold that each member has not seen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from modalie.inference.attached import attached_file
from modalie.inference.word_vectors import WordVectors
from modalie.judging.choice import Choice, choose
from modalie.judging.head import FORMAT, Settings
from modalie.lab.evaluation.edges import verdict_scores
from modalie.lab.evaluation.tagging import Scores
from modalie.lab.training.judge.examples import FOLDS, Example
from modalie.lab.training.judge.network import MEMBERS, Inputs, Network
from modalie.lab.training.logistic import fit_logistic
from modalie.thresholds import Calibration, log_odds

Judged = list[tuple[Example, NDArray[np.float32]]]


class Recipe(NamedTuple):
    epochs: int = 12
    batch: int = 128
    rate: float = 5e-3
    decay: float = 0.1
    penalty: float = 4e-4
    made: float = 0.25  # so many made edges in an epoch for each labelled one
    written: float = 1.4  # likewise
    false_facts: float = 8.0  # the share of non-facts, in percent, that the threshold lets through


def fit(examples: Sequence[Example], vectors: WordVectors, recipe: Recipe) -> tuple[bytes, Scores]:
    """The head's file, and the scores of its members on their unseen folds."""
    torch.manual_seed(0)
    inputs = Inputs(examples, vectors)
    network = Network(inputs)
    _train(network, examples, recipe)
    judged = _unseen(network, examples)
    threshold = next(
        (step / 100 for step in range(50, 100) if _scores(judged, step / 100, {})["false facts"] <= recipe.false_facts),
        0.99,
    )
    trust = _calibrated(judged, threshold)
    file = attached_file(Settings(FORMAT, inputs.signs, threshold, trust), network.weights(), packed=True)
    return file, _scores(judged, threshold, trust) | {"threshold": threshold}


def _train(network: Network, examples: Sequence[Example], recipe: Recipe) -> None:
    sizes = torch.tensor([len(one.rows) for one in examples])
    links = torch.arange(int(sizes.sum())).split(sizes.tolist())
    worth = torch.tensor([pair for one in examples for pair in one.worth])
    possible = torch.tensor([(True, option.verdict == "fact") for one in examples for option in one.options])
    none = torch.tensor([float("unsupported" in one.label.verdicts) for one in examples])
    seen = torch.tensor([[one.fold != member % FOLDS for one in examples] for member in range(MEMBERS)])
    batches = list(_batches(examples, recipe))
    optimizer = torch.optim.AdamW(network.parameters(), recipe.rate, weight_decay=recipe.decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, recipe.rate, len(batches), pct_start=0.1)
    for batch in batches:
        own = torch.cat([links[at] for at in batch.tolist()])
        edge = torch.arange(len(batch)).repeat_interleave(sizes[batch])
        odds = network(own).clamp(max=30).exp() * possible[own]
        whole = torch.ones(MEMBERS, len(batch)).index_add(1, edge, odds.sum(2))
        right = none[batch].expand(MEMBERS, -1).index_add(1, edge, (odds * worth[own]).sum(2))
        losses = -(right / whole + 1e-3).log() * seen[:, batch]  # a wrong label costs only so much
        optimizer.zero_grad()
        (losses.sum() / seen[:, batch].sum() * MEMBERS + recipe.penalty * network.penalty()).backward()
        optimizer.step()
        schedule.step()
    network.eval()


def _batches(examples: Sequence[Example], recipe: Recipe) -> Iterator[Tensor]:
    shares = {"labelled": 1.0, "made": recipe.made, "written": recipe.written}
    pools = {
        origin: torch.tensor([at for at, one in enumerate(examples) if one.rows and one.origin == origin]).long()
        for origin in shares
    }
    size = len(pools["labelled"])
    for _ in range(recipe.epochs):
        epoch = torch.cat([_shuffled(pool)[: int(shares[origin] * size)] for origin, pool in pools.items()])
        yield from _shuffled(epoch).split(recipe.batch)


def _shuffled(numbers: Tensor) -> Tensor:
    return numbers[torch.randperm(len(numbers))]


def _unseen(network: Network, examples: Sequence[Example]) -> Judged:
    sizes = [len(one.rows) for one in examples]
    with torch.no_grad():
        scores = torch.cat([network(links) for links in torch.arange(sum(sizes)).split(4096)], 1).split(sizes, 1)
    pairs = zip(examples, scores, strict=True)
    return [(one, own[one.fold :: FOLDS].mean(0).numpy()) for one, own in pairs if one.origin == "labelled"]


def _choices(judged: Judged, threshold: float) -> list[tuple[Choice, frozenset[str]]]:
    return [(choose(one.options, scores, threshold), one.label.verdicts) for one, scores in judged]


def _scores(judged: Judged, threshold: float, trust: dict[str, Calibration]) -> Scores:
    return verdict_scores(
        [
            (choice.verdict, right, trust.get(choice.kind, Calibration()).score(choice.chance))
            for choice, right in _choices(judged, threshold)
        ]
    )


def _calibrated(judged: Judged, threshold: float) -> dict[str, Calibration]:
    """Platt's scaling."""
    choices, found = _choices(judged, threshold), {}
    for kind in ("fact", "unsupported", "other"):
        own = [(log_odds(one.chance), one.verdict in right) for one, right in choices if one.kind == kind]
        inputs, targets = [(odds, 1.0) for odds, _ in own], [right for _, right in own]
        found[kind] = Calibration(*fit_logistic(inputs, targets, (1.0, 0.1))) if own else Calibration()
    return found
