"""The loss of a batch, over whichever labels its sentences have."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from modalie.training.examples import UNLABELLED, Batch
from modalie.training.network import Scores

_SPAN_WEIGHT = 8.0  # triggers are about one word in thirty


def batch_loss(scores: Scores, batch: Batch, positive_weights: dict[str, list[float]]) -> Tensor:
    targets = batch.targets
    return (
        0.5 * _class_loss(scores.tags, targets["tags"])
        + _class_loss(scores.arcs, targets["heads"])
        + _class_loss(scores.relations, targets["relations"])
        + _SPAN_WEIGHT * _class_loss(scores.spans, targets["spans"])
        + 0.5 * _class_loss(scores.meanings, targets["meanings"], smoothing=0.05)
        + _trigger_loss(scores, batch)
        + _function_loss(scores, batch, positive_weights)
    )


def _class_loss(logits: Tensor, targets: Tensor, smoothing: float = 0.0) -> Tensor:
    labelled = targets != UNLABELLED
    if not labelled.any():
        return torch.zeros(())
    return cross_entropy(logits[labelled].float(), targets[labelled], label_smoothing=smoothing)


def _trigger_loss(scores: Scores, batch: Batch) -> Tensor:
    """Polarity and event links, for each labelled trigger."""
    triggers = batch.targets["negative"] != UNLABELLED
    if not triggers.any():
        return torch.zeros(())
    links = torch.zeros(scores.events.shape)
    for row, example in enumerate(batch.examples):
        for trigger, event in example.links:
            links[row, trigger, event] = trigger != event
    negative = batch.targets["negative"][triggers].float()
    polarity = binary_cross_entropy_with_logits(scores.negative[triggers].float(), negative)
    events = binary_cross_entropy_with_logits(scores.events[triggers].float(), links[triggers], reduction="sum")
    return polarity + 0.5 * events / triggers.sum()


def _function_loss(scores: Scores, batch: Batch, positive_weights: dict[str, list[float]]) -> Tensor:
    modals = [(row, modal) for row, example in enumerate(batch.examples) for modal in example.modals]
    if not modals:
        return torch.zeros(())
    logits = scores.functions[[row for row, _ in modals], [modal.word for _, modal in modals]].float()
    wanted = torch.tensor([modal.functions for _, modal in modals])
    weights = torch.tensor([positive_weights[modal.form] for _, modal in modals])
    return 2.0 * binary_cross_entropy_with_logits(logits, wanted, pos_weight=weights)
