"""BERT's self-attention for one sentence without padding, in half the operators."""

from typing import cast

import torch
from torch import Tensor, nn
from transformers.models.bert.modeling_bert import BertSelfAttention

from modalie.lab.training.weights import Int8Linear, integer_product


class _LoneAttention(nn.Module):
    """It keeps the names of the weights. ONNX Runtime joins them once, when it loads the graph."""

    def __init__(self, attention: BertSelfAttention) -> None:
        super().__init__()
        self.query, self.key, self.value = cast(list[Int8Linear], [attention.query, attention.key, attention.value])
        self._width = attention.attention_head_size
        self._heads = len(self.query.scale) // self._width  # some may have been pruned

    def forward(self, states: Tensor, *_: object, **__: object) -> tuple[Tensor, None]:
        joined = (
            torch.cat([getattr(layer, name) for layer in (self.query, self.key, self.value)], -1)
            for name in ("columns", "scale", "bias")
        )
        damped = self.query.damped(states)  # the three read the same input
        by_head = integer_product(damped, *joined).reshape(-1, 3, self._heads, self._width).permute(1, 2, 0, 3)
        weights = (by_head[:1] @ by_head[1:2].transpose(2, 3) * self._width**-0.5).softmax(-1)
        return (weights @ by_head[2:]).transpose(1, 2).reshape(1, -1, self._heads * self._width), None


def simplify_attention(module: nn.Module) -> None:
    """In place, on int8 layers. Other kinds of attention stay as they are."""
    for name, child in module.named_children():
        if isinstance(child, BertSelfAttention):
            setattr(module, name, _LoneAttention(child))
        else:
            simplify_attention(child)
