"""BERT's embeddings and self-attention for one sentence without padding, in half the operators."""

from typing import cast

import torch
from torch import Tensor, nn
from transformers.models.bert.modeling_bert import BertEmbeddings, BertSelfAttention

from modalie.lab.training.weights import Int8Embedding, Int8Linear, integer_product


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
        return _reshaped((weights @ by_head[2:]).transpose(1, 2), 1, -1, self._heads * self._width), None


def _reshaped(states: Tensor, *shape: int) -> Tensor:
    """`reshape` would work the shape out anew in each call."""
    size = torch.empty(states.numel(), device="meta").view(shape).shape
    return torch.onnx.ops.symbolic("Reshape", (states, torch.tensor(shape)), dtype=states.dtype, shape=size, version=20)


class _LoneEmbeddings(nn.Module):
    """One sentence has one segment, and its positions are the table's first rows."""

    def __init__(self, embeddings: BertEmbeddings) -> None:
        super().__init__()
        self.position_embeddings = cast(Int8Embedding, embeddings.position_embeddings)
        self.token_type_embeddings = cast(Int8Embedding, embeddings.token_type_embeddings)
        self.word_embeddings, self.LayerNorm = embeddings.word_embeddings, embeddings.LayerNorm

    def forward(self, *, inputs_embeds: Tensor, **_: object) -> Tensor:
        places = self.position_embeddings.widened()[: inputs_embeds.shape[1]]
        return cast(Tensor, self.LayerNorm(inputs_embeds + self.token_type_embeddings.widened()[0] + places))


def simplify_for_one_sentence(module: nn.Module) -> None:
    """In place, on int8 layers. Other kinds of encoder stay as they are."""
    for name, child in module.named_children():
        if isinstance(child, BertSelfAttention):
            setattr(module, name, _LoneAttention(child))
        elif isinstance(child, BertEmbeddings):
            setattr(module, name, _LoneEmbeddings(child))
        else:
            simplify_for_one_sentence(child)
