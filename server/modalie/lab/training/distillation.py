"""A pruned network learns to say what the whole one said, on any text."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from modalie.lab.training.checkpoint import Checkpoint
from modalie.lab.training.examples import Batch
from modalie.lab.training.network import Network, Scores
from modalie.lab.training.pruning import layers_of

_STATE_WEIGHT = 2.0
_SPAN_WEIGHT = 8.0  # triggers are about one word in thirty
_NO_VERB_WEIGHT = 0.03  # a noun in apposition has a reading too


def distillation_loss(student: Network, teacher: Checkpoint, batch: Batch) -> Tensor:
    """How far each layer's states, and each head's probabilities, are from the teacher's."""
    with torch.no_grad(), _states_of(teacher.network) as wanted_states:
        wanted = teacher.network(**batch.inputs)
    with _states_of(student) as states:
        scores = student(**batch.inputs, heads=wanted.heads)
    is_piece = (batch.inputs["pieces"] >= 0).float()
    pairs = zip(states[::-1], wanted_states[::-1], strict=False)
    distances = [(own - other).square().mean(-1) / other.square().mean() for own, other in pairs]
    verb_tags = torch.tensor([tag.startswith("VB") for tag in teacher.labels.tags]).float()
    is_word = (batch.inputs["first"] > 0).float()
    return _STATE_WEIGHT * _mean(torch.stack(distances).mean(0) + distances[0], is_piece) + _heads_loss(
        scores, wanted, is_word, wanted.tags.float().softmax(-1) @ verb_tags
    )


def _heads_loss(scores: Scores, wanted: Scores, is_word: Tensor, is_verb: Tensor) -> Tensor:
    """A head counts at the words where it is read."""
    opens_trigger = wanted.spans.float().softmax(-1)[..., 1] * is_word
    loss = (
        _mean(0.5 * _divergence(scores.tags, wanted.tags), is_word)
        + _mean(_divergence(scores.arcs, wanted.arcs) + _divergence(scores.relations, wanted.relations), is_word)
        + _mean(_SPAN_WEIGHT * _divergence(scores.spans, wanted.spans), is_word)
        + _mean(_divergence(scores.meanings, wanted.meanings), opens_trigger)
        + _mean(_binary_divergence(scores.negative, wanted.negative), opens_trigger)
        + _mean(0.5 * _binary_divergence(scores.events, wanted.events).sum(-1), opens_trigger)
        + _mean(0.5 * _binary_divergence(scores.functions, wanted.functions).sum(-1), opens_trigger)
    )
    if scores.verbs and wanted.verbs:
        readings, subjects, stances = map(_divergence, scores.verbs, wanted.verbs)
        loss = loss + 1.5 * _mean(readings + subjects, (is_verb + _NO_VERB_WEIGHT) * is_word) + stances.mean()
    return loss


@contextmanager
def _states_of(network: Network) -> Iterator[list[Tensor]]:
    states: list[Tensor] = []
    with ExitStack() as hooks:
        for layer in layers_of(network):
            hooks.enter_context(layer.register_forward_hook(lambda _, __, output: states.append(output.float())))
        yield states


def _divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    target = wanted.float().log_softmax(-1)
    return (target.exp() * (target - logits.float().log_softmax(-1))).sum(-1)


def _binary_divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    target = wanted.float().sigmoid()
    own, least = (binary_cross_entropy_with_logits(one.float(), target, reduction="none") for one in (logits, wanted))
    return own - least


def _mean(losses: Tensor, weights: Tensor) -> Tensor:
    return (losses * weights).sum() / weights.sum().clamp(min=1)
