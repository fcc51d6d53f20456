"""A smaller encoder that keeps as much as it can of the trained one."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import torch
from torch import Tensor, nn

from modalie.errors import ModalieError
from modalie.lab.training.examples import Batch
from modalie.lab.training.network import Network
from modalie.lab.training.recipe import Recipe

_BATCHES_TO_PRUNE_ON = 30
_UNITS_A_ROUND = 16
_DAMPING = 1e-3  # of the mean energy; keeps the inverse stable


def layers_of(network: Network) -> Any:
    layers = getattr(getattr(network.encoder, "encoder", None), "layer", None)
    if not (layers and hasattr(layers[0], "intermediate")):
        raise ModalieError("only an encoder with BERT's layers can be made smaller")
    return layers


def shrink(network: Network, recipe: Recipe, batches: Iterator[Batch]) -> None:
    """To the recipe's `layers`, `feed_forward` and `attention_heads`, in place, from the lowest layer up."""
    config = network.encoder.config
    if recipe.layers and recipe.layers < config.num_hidden_layers:
        del layers_of(network)[recipe.layers :]
        config.num_hidden_layers = recipe.layers
    width, heads = recipe.feed_forward, recipe.attention_heads
    if width and width >= getattr(config, "intermediate_size", torch.inf):
        width = None
    if heads and heads >= getattr(config, "kept_attention_heads", config.num_attention_heads):
        heads = None
    if not width and not heads:
        return
    sample = list(islice(batches, _BATCHES_TO_PRUNE_ON))
    for layer in layers_of(network.eval()):
        if heads:
            own, size = layer.attention.self, layer.attention.self.attention_head_size
            inner = (own.query, own.key, own.value)
            own.query, own.key, own.value, layer.attention.output.dense = _narrowed(
                network, sample, inner, layer.attention.output.dense, heads, size
            )
            config.kept_attention_heads = heads
        if width:
            layer.intermediate.dense, layer.output.dense = _narrowed(
                network, sample, (layer.intermediate.dense,), layer.output.dense, width, 1
            )
            config.intermediate_size = width


@torch.no_grad()
def _narrowed(
    network: Network, batches: Sequence[Batch], inner: Sequence[nn.Linear], outer: nn.Linear, count: int, size: int
) -> list[nn.Linear]:
    """`inner` and `outer`, with `count` groups of `size` units between them, chosen on what they see of `batches`."""
    seen: list[Tensor] = []
    with outer.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        for batch in batches:
            network(**batch.inputs)
    rows = torch.cat([one[batch.inputs["pieces"] >= 0] for one, batch in zip(seen, batches, strict=True)])
    kept, weight = _best_units(rows - rows.mean(0), outer.weight, count, size)
    bias = outer(rows.mean(0)) - weight @ rows.mean(0)[kept]
    return [*(_linear(one.weight[kept], one.bias[kept]) for one in inner), _linear(weight, bias)]


def _best_units(rows: Tensor, weight: Tensor, count: int, size: int) -> tuple[Tensor, Tensor]:
    """Optimal brain surgeon: drop the groups whose loss the others best make up for, and let them make up for it."""
    energy = (rows.T @ rows).double()
    inverse = torch.linalg.inv(energy + _DAMPING * energy.diag().mean() * torch.eye(len(energy)))
    weight, groups = weight.double(), torch.arange(len(energy)).view(-1, size)
    while (surplus := len(groups) - count) > 0:
        own = weight.T[groups]
        losses = (own * torch.linalg.solve(inverse[groups.unsqueeze(2), groups.unsqueeze(1)], own)).sum((1, 2))
        order, dropped = losses.argsort(), min(surplus, max(_UNITS_A_ROUND // size, 1))
        units, groups = groups[order[:dropped]].flatten(), groups[order[dropped:].sort().values]
        spread = torch.linalg.solve(inverse[units][:, units], inverse[units])
        weight.addmm_(weight[:, units], spread, alpha=-1)
        inverse.addmm_(inverse[:, units], spread, alpha=-1)
    return groups.flatten(), weight[:, groups.flatten()].float()


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    layer = nn.Linear(weight.shape[1], weight.shape[0])
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer
