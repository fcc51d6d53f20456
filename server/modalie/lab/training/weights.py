"""The one file of int8 weights that both graphs read, and that training can start from."""

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

# Seven bits: without VNNI, products of full-range signed weights overflow. Embeddings enter no integer product.
_LINEAR_RANGE, _EMBEDDING_RANGE = 63, 127
_FEW_ROWS = 1_024


def _quantize(weight: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scale = weight.detach().abs().amax(1).clamp(min=1e-8) / limit
    return (weight.detach() / scale.unsqueeze(1)).round().to(torch.int8), scale


class Int8Embedding(nn.Module):
    rows: Tensor
    scale: Tensor

    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__()
        rows, scale = _quantize(layer.weight, _EMBEDDING_RANGE)
        self.register_buffer("rows", rows)
        self.register_buffer("scale", scale.unsqueeze(1))

    def widened(self) -> Tensor:
        """ONNX Runtime does this once, when it loads the graph."""
        return self.rows.float() * self.scale

    def forward(self, ids: Tensor) -> Tensor:
        if len(self.rows) <= _FEW_ROWS:
            return nn.functional.embedding(ids, self.widened())
        return nn.functional.embedding(ids, self.rows).float() * nn.functional.embedding(ids, self.scale)


class Int8Linear(nn.Module):
    """An integer product for the CPU graph; for CUDA, where those are slow, a product in half precision."""

    columns: Tensor
    scale: Tensor
    damping: Tensor | None

    def __init__(self, layer: nn.Linear, damping: Tensor | None, *, half: bool) -> None:
        super().__init__()
        rows, scale = _quantize(layer.weight if damping is None else layer.weight / damping, _LINEAR_RANGE)
        self.register_buffer("damping", damping)
        self.register_buffer("columns", rows.T.contiguous())
        self.register_buffer("scale", scale)
        self.bias = layer.bias if layer.bias is not None else nn.Parameter(torch.zeros(layer.out_features))
        self._half = half

    def damped(self, inputs: Tensor) -> Tensor:
        return inputs if self.damping is None else inputs * self.damping

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = self.damped(inputs)
        if self._half:
            return (inputs.half() @ (self.columns.float() * self.scale).half()).float() + self.bias
        return integer_product(inputs, self.columns, self.scale, self.bias)


def integer_product(inputs: Tensor, columns: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    return torch.onnx.ops.symbolic(
        "com.microsoft::DynamicQuantizeMatMul",
        (inputs, columns, scale, None, bias),
        dtype=inputs.dtype,
        shape=(*inputs.shape[:-1], columns.shape[1]),
        version=1,
    )


def narrow(network: nn.Module, dampings: Mapping[str, Tensor], *, half: bool) -> None:
    """Swap the linear and embedding layers for int8 ones, in place."""
    for name, layer in list(network.named_modules()):
        if isinstance(layer, nn.Linear):
            network.set_submodule(name, Int8Linear(layer, dampings.get(name), half=half))
        elif isinstance(layer, nn.Embedding):
            network.set_submodule(name, Int8Embedding(layer))


def read_widened(path: Path) -> dict[str, Tensor]:
    """The file as the state of the fp32 network."""
    stored = load_file(path)
    for layer in [name.removesuffix(".scale") for name in stored if name.endswith(".scale")]:
        scale = stored.pop(f"{layer}.scale")
        if f"{layer}.rows" in stored:
            stored[f"{layer}.weight"] = stored.pop(f"{layer}.rows") * scale
        else:
            stored[f"{layer}.weight"] = (stored.pop(f"{layer}.columns") * scale).T * stored.pop(f"{layer}.damping", 1)
    return stored
