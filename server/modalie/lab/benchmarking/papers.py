"""The papers' models, for timing: their encoders, which is where their time goes.

BERT-base reads the sentences with a modal verb (MiST), and RoBERTa-base all of them (event-based modality).
"""

import importlib.util
import logging
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from modalie.errors import ModalieError
from modalie.inference.session import onnxruntime
from modalie.lab.benchmarking.texts import modal_verbs_in

_BERT, _ROBERTA = "google-bert/bert-base-uncased", "FacebookAI/roberta-base"
_BATCH = 8
_WARMING = "This sentence warms the model up."

T = TypeVar("T")
Encoder = Callable[[Sequence[str]], object]


class Baseline(NamedTuple):
    """Sentences a second."""

    papers: float
    int8: float | None  # on a CPU only


def baselines(samples: Mapping[str, Sequence[str]], threads: int, device: str) -> dict[str, Baseline]:
    return in_own_process(_baselines, samples, threads, device)


def in_own_process(timing: Callable[..., T], *arguments: object) -> T:
    """So that torch's threads and memory stay out of the product's."""
    if not all(map(importlib.util.find_spec, ("torch", "transformers", "onnx"))):
        raise ModalieError("the models to compare with need the extra `train`; --no-baseline times the product alone")
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(timing, *arguments).result()


def set_up_torch(threads: int) -> None:
    import torch
    from transformers.utils.logging import disable_progress_bar

    logging.disable(logging.WARNING)
    disable_progress_bar()
    warnings.simplefilter("ignore")
    torch.set_num_threads(threads)
    torch.set_grad_enabled(False)


def _baselines(samples: Mapping[str, Sequence[str]], threads: int, device: str) -> dict[str, Baseline]:
    from transformers import AutoModel, AutoTokenizer

    set_up_torch(threads)
    fp32, int8 = dict.fromkeys(samples, 0.0), dict.fromkeys(samples, 0.0)
    for name in (_BERT, _ROBERTA):
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).to(device).eval()
        read = {kind: [s for s in some if name == _ROBERTA or modal_verbs_in(s)] for kind, some in samples.items()}
        for kind, texts in read.items():
            fp32[kind] += seconds_of(_in_torch(model, tokenizer), texts, _WARMING)
        if device == "cpu":
            encoder = _in_int8(_int8_graph(name, model), tokenizer, threads)
            for kind, texts in read.items():
                by_length = sorted(texts, key=lambda text: len(tokenizer.tokenize(text)))
                int8[kind] += seconds_of(encoder, by_length, _WARMING)
    return {
        kind: Baseline(len(some) / fp32[kind], len(some) / int8[kind] if int8[kind] else None)
        for kind, some in samples.items()
    }


def seconds_of(encode: Callable[[Sequence[T]], object], texts: Sequence[T], warming: T) -> float:
    encode([warming] * _BATCH)
    start = time.perf_counter()
    for at in range(0, len(texts), _BATCH):
        encode(texts[at : at + _BATCH])
    return time.perf_counter() - start


def _in_torch(model: Any, tokenizer: Any) -> Encoder:
    def encode(texts: Sequence[str]) -> object:
        inputs = tokenizer(texts, padding=True, truncation=True, return_tensors="pt").to(model.device)
        return model(**inputs).last_hidden_state.cpu()

    return encode


def _in_int8(graph: Path, tokenizer: Any, threads: int) -> Encoder:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def encode(texts: Sequence[str]) -> object:
        inputs = tokenizer(texts, padding=True, truncation=True, return_tensors="np")
        return session.run(None, {one.name: inputs[one.name] for one in session.get_inputs()})

    return encode


def _int8_graph(name: str, model: Any) -> Path:
    """Made once, and kept in Hugging Face's cache. Its weights are of the same kind as the product's."""
    import torch
    from huggingface_hub import cached_assets_path
    from onnxruntime.quantization import quantize_dynamic

    graph = cached_assets_path("modalie", name) / "int8.onnx"
    if not graph.exists():
        example = {"input_ids": torch.full((2, 9), 5), "attention_mask": torch.ones(2, 9, dtype=torch.int64).tril(7)}
        shapes = {key: {0: "batch", 1: "pieces"} for key in example}
        with TemporaryDirectory(dir=graph.parent) as folder:
            fp32, int8 = Path(folder, "fp32.onnx"), Path(folder, "int8.onnx")
            torch.onnx.export(
                model, (), fp32, kwargs=example, dynamic_shapes=shapes, verbose=False, external_data=False
            )
            quantize_dynamic(fp32, int8, ["MatMul"], reduce_range=True)
            int8.replace(graph)
    return graph
