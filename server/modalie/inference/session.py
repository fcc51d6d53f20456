"""A graph of the model, in ONNX Runtime."""

import logging
import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from modalie.errors import DeviceError
from modalie.inference.pieces import Encoded, model_inputs
from modalie.runtime.pools import PerProcessPool

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library loads

import onnxruntime as onnxruntime  # others import it from here, so that its telemetry is off

Device = Literal["cpu", "cuda"]
Outputs = dict[str, NDArray[Any]]
PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
_PIECES_A_RUN = {"cpu": 16_384, "cuda": 32_768}
_BUCKET = 16  # padded widths are multiples of it: few shapes, and all of them fit tensor cores
_SHORT_OF_MEMORY = 60  # seconds until full runs are tried again: another program may have had the memory
_OUT_OF_MEMORY = re.compile("failed to allocate|smaller than requested|out of memory|alloc_failed|bad.alloc", re.I)
ONLY_FATAL = 4  # of ONNX Runtime's log

log = logging.getLogger(__name__)


class Graph(NamedTuple):
    """Loaded here, or in the process that lent it."""

    run: Callable[[dict[str, Any]], list[Any]]
    inputs: list[str]
    outputs: list[str]
    pads: bool

    @classmethod
    def load(cls, path: Path, device: Device) -> "Graph":
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every sentence length
        options.log_severity_level = ONLY_FATAL  # failures arrive as exceptions
        # On a CPU this fused operator takes four times as long as its two parts.
        unfused = ["SkipLayerNormFusion"] if device == "cpu" else []
        session = onnxruntime.InferenceSession(
            path, options, [PROVIDERS[device]], enable_fallback=0, disabled_optimizers=unfused
        )
        if PROVIDERS[device] not in session.get_providers():
            raise DeviceError("NVIDIA's libraries did not load; they come with the extra `cuda`")
        inputs, outputs = session.get_inputs(), [one.name.removesuffix("/each") for one in session.get_outputs()]
        return cls(partial(session.run, None), [one.name for one in inputs], outputs, "seq" not in inputs[0].type)


class Session:
    """The int8 graph runs on its caller's thread, so that callers decide how many cores work.

    The padded graph runs on one thread of its own, which keeps the GPU fed while callers decode, and holds one run's
    memory at a time.
    """

    def __init__(self, graph: Path | Graph, device: Device) -> None:
        self.graph = Graph.load(graph, device) if isinstance(graph, Path) else graph
        self.device = device
        self._halved, self._halved_until = 0, 0.0
        self._feeder = PerProcessPool(1)

    @property
    def pieces_a_run(self) -> int:
        return self._halved if time.monotonic() < self._halved_until else _PIECES_A_RUN[self.device]

    def lent(self) -> Graph:
        """For other processes, whose runs take their turns on this one's thread. It lasts while it is kept here."""
        from modalie.runtime.lending import lend

        return self.graph._replace(run=lend(lambda inputs: self._feeder.submit(self.graph.run, inputs).result()))

    def stream(self, sentences: Sequence[Encoded]) -> Iterator[Outputs]:
        """Each sentence's outputs, in order, as soon as they are there. Short sentences run first."""
        runs = list(self._runs(sentences))
        inputs = [[sentences[at] for at in run] for run in runs]
        if self.graph.pads:
            started = [self._feeder.submit(self.run, one) for one in inputs]
            finished: Iterator[list[Outputs]] = (future.result() for future in started)
        else:
            finished = map(self.run, inputs)
        arriving = (
            pair for run, outputs in zip(runs, finished, strict=True) for pair in zip(run, outputs, strict=True)
        )
        early: dict[int, Outputs] = {}
        for at in range(len(sentences)):
            while at not in early:
                early.update([next(arriving)])
            yield early.pop(at)

    def run(self, sentences: Sequence[Encoded]) -> list[Outputs]:
        """One call of the graph, or several where memory is short."""
        size = len(sentences) * _bucket(max(len(one.pieces) for one in sentences))
        if size <= self.pieces_a_run or len(sentences) == 1:
            try:
                results = self._padded(sentences) if self.graph.pads else self._each_alone(sentences)
                return [dict(zip(self.graph.outputs, arrays, strict=True)) for arrays in zip(*results, strict=True)]
            except Exception as error:  # ONNX Runtime's errors share no base class
                if len(sentences) == 1 or not (isinstance(error, MemoryError) or _OUT_OF_MEMORY.search(str(error))):
                    raise DeviceError(f"the model failed on {self.device}: {error}") from error
            self._halved, self._halved_until = size // 2, time.monotonic() + _SHORT_OF_MEMORY
            log.warning("%s is out of memory: going on with %d word pieces a run", self.device, self.pieces_a_run)
        half = len(sentences) // 2
        return self.run(sentences[:half]) + self.run(sentences[half:])

    def _runs(self, sentences: Sequence[Encoded]) -> Iterator[list[int]]:
        """Where sentences are padded, a run holds those of one bucket of lengths."""
        run: list[int] = []
        most = self.pieces_a_run
        widths = [_bucket(len(one.pieces)) for one in sentences]
        for at in sorted(range(len(sentences)), key=widths.__getitem__):
            if run and ((len(run) + 1) * widths[at] > most or (self.graph.pads and widths[at] > widths[run[0]])):
                yield run
                run = []
            run.append(at)
        if run:
            yield run

    def _padded(self, sentences: Sequence[Encoded]) -> list[Any]:
        inputs = {
            name: np.pad(rows, ((0, 0), (0, _bucket(rows.shape[1]) - rows.shape[1])), constant_values=-1)
            for name, rows in model_inputs(sentences).items()
        }
        results = self.graph.run(inputs)
        # NaN passes no threshold, so an overflow in half precision would turn every guess into a fact.
        if any(np.isnan(result).any() for result in results):
            raise FloatingPointError("its scores are not numbers")
        return results

    def _each_alone(self, sentences: Sequence[Encoded]) -> list[Any]:
        """The int8 graph scales activations by the whole tensor, so it takes a tensor for each sentence."""
        columns = ([np.array([row], dtype=np.int64) for row in rows] for rows in zip(*sentences, strict=True))
        lists = self.graph.run(dict(zip(self.graph.inputs, columns, strict=True)))
        return [[array[0] for array in arrays] for arrays in lists]


def _bucket(length: int) -> int:
    return -(-length // _BUCKET) * _BUCKET
