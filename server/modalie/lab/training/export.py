"""A run's checkpoint to a model folder."""

import copy
import json
import logging
import struct
import warnings
from pathlib import Path

import onnx
import torch
from onnx import helper
from onnx.external_data_helper import set_external_data
from safetensors.torch import save
from torch import Tensor, nn

from modalie.inference.manifest import GRAPHS, TOKENIZER, WEIGHTS, Manifest, file_hash
from modalie.inference.pieces import Encoded
from modalie.lab.training.attached import attach
from modalie.lab.training.card import write_description
from modalie.lab.training.checkpoint import Checkpoint
from modalie.lab.training.lone import simplify_for_one_sentence
from modalie.lab.training.network import Network, VerbScores, decodable
from modalie.lab.training.outliers import outlier_dampings
from modalie.lab.training.weights import narrow

_OUTPUTS = ("syntax", "arcs", "spans", "meanings", "negative", "events", "functions")
_OPSET = 20  # the first with Gelu as one operator


class _Graph(nn.Module):
    """The network with its outputs as `modalie.inference` reads them."""

    def __init__(self, network: Network, dampings: dict[str, Tensor], *, batched: bool) -> None:
        super().__init__()
        self.network = copy.deepcopy(network)
        narrow(self.network, dampings, half=batched)
        if not batched:
            simplify_for_one_sentence(self.network)
        self._batched = batched

    def forward(self, pieces: Tensor, cases: Tensor, first: Tensor, last: Tensor) -> tuple[Tensor, ...]:
        return tuple(decodable(self.network(pieces, cases, first, last, alone=not self._batched)).values())


def export(run: Path, folder: Path) -> Manifest:
    state = Checkpoint.load(run)
    folder.mkdir(parents=True, exist_ok=True)
    dampings = outlier_dampings(state)
    graphs = {device: _Graph(state.network, dampings, batched=device == "cuda").eval() for device in GRAPHS}
    (folder / WEIGHTS).write_bytes(save(graphs["cpu"].network.state_dict()))
    for device, graph in graphs.items():
        model = _trace(graph, batched=device == "cuda")
        _name_cast_types(model)
        _point_at_weights(model, folder / WEIGHTS)
        if device == "cpu":
            _map_over_sentences(model)
        (folder / GRAPHS[device]).write_bytes(model.SerializeToString())
    state.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    hashes = {name: file_hash(folder / name) for name in (WEIGHTS, TOKENIZER, *GRAPHS.values())}
    write_description(folder, state.manifest(hashes))
    return attach(folder, state.attached)


def _trace(graph: _Graph, *, batched: bool) -> onnx.ModelProto:
    example = tuple(torch.ones(3 if batched else 1, size, dtype=torch.int64) for size in (9, 9, 7, 7))
    sentences = {0: "sentences"} if batched else {}
    shapes = [{**sentences, 1: name} for name in ("pieces", "pieces", "words", "words")]
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        # Optimising here would fold the int8 weights into wide copies. ONNX Runtime does it when it loads the graph.
        program = torch.onnx.export(
            graph,
            example,
            input_names=Encoded._fields,
            output_names=[*_OUTPUTS, *(VerbScores._fields if graph.network.verbs else ())],
            dynamic_shapes=shapes,
            opset_version=_OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    for part in (
        model,
        model.graph,
        *model.graph.node,
        *model.graph.input,
        *model.graph.output,
        *model.graph.value_info,
    ):
        part.ClearField("metadata_props")
    return model


def _name_cast_types(model: onnx.ModelProto) -> None:
    """ONNX Runtime cannot fold a constant behind `CastLike`, and on a GPU would copy it over in every call."""
    graph = model.graph
    types = {one.name: one.type.tensor_type.elem_type for one in (*graph.input, *graph.value_info, *graph.output)}
    types |= {one.name: one.data_type for one in graph.initializer}
    for node in graph.node:
        if node.op_type == "CastLike" and types.get(node.input[1]):
            node.CopyFrom(helper.make_node("Cast", node.input[:1], node.output, node.name, to=types[node.input[1]]))


def _map_over_sentences(model: onnx.ModelProto) -> None:
    """One call then runs many sentences, each alone, without going back to Python between them."""
    body = model.graph
    inputs, outputs = (
        [
            helper.make_tensor_sequence_value_info(f"{one.name}/each", one.type.tensor_type.elem_type, None)
            for one in side
        ]
        for side in (body.input, body.output)
    )
    node = helper.make_node("SequenceMap", [one.name for one in inputs], [one.name for one in outputs], body=body)
    model.graph.CopyFrom(helper.make_graph([node], "sentences", inputs, outputs))


def _point_at_weights(model: onnx.ModelProto, weights: Path) -> None:
    """A safetensors file is the length of a JSON header, the header, and the tensors' raw bytes."""
    with weights.open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(length))
    for tensor in model.graph.initializer:
        tensor.ClearField("metadata_props")
        if entry := header.get(tensor.name.removeprefix("network.")):
            start, end = entry["data_offsets"]
            set_external_data(tensor, weights.name, 8 + length + start, end - start)
            tensor.ClearField("raw_data")
