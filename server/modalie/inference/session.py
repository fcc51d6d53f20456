"""ONNX Runtime on the device asked for."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from modalie.errors import DeviceError
from modalie.inference.manifest import GRAPHS
from modalie.inference.pieces import Encoded, model_inputs

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library loads

import onnxruntime

Device = Literal["cpu", "cuda"]
Outputs = dict[str, NDArray[Any]]
_PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}


class Session:
    """One of the model's graphs. Each call runs on its caller's thread, so that callers decide how many cores work."""

    def __init__(self, graph: Path, device: Device) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every sentence length
        options.log_severity_level = 4  # failures arrive as exceptions
        self.device = device
        # On a CPU this fused operator takes four times as long as its two parts.
        unfused = ["SkipLayerNormFusion"] if device == "cpu" else []
        self._session = onnxruntime.InferenceSession(
            graph, options, [_PROVIDERS[device]], enable_fallback=0, disabled_optimizers=unfused
        )
        if _PROVIDERS[device] not in self._session.get_providers():
            raise DeviceError("ONNX Runtime could not load its CUDA libraries")
        self._inputs = [one.name for one in self._session.get_inputs()]
        self._outputs = [one.name.removesuffix("/each") for one in self._session.get_outputs()]
        self.pads = not self._session.get_inputs()[0].type.startswith("seq")

    def run(self, sentences: Sequence[Encoded]) -> list[Outputs]:
        """The int8 graph scales activations by the whole tensor, so it takes a tensor for each sentence."""
        if self.pads:
            results = self._session.run(None, model_inputs(sentences))
        else:
            columns = ([np.array([row], dtype=np.int64) for row in rows] for rows in zip(*sentences, strict=True))
            lists = self._session.run(None, dict(zip(self._inputs, columns, strict=True)))
            results = [[array[0] for array in arrays] for arrays in lists]
        return [dict(zip(self._outputs, arrays, strict=True)) for arrays in zip(*results, strict=True)]


def open_session(folder: Path, device: str) -> Session:
    """`auto` takes CUDA where it works. `cuda` never falls back."""
    if device not in ("auto", *GRAPHS):
        raise DeviceError(f"unknown device {device!r}: choose auto, cpu or cuda")
    if device != "cpu":
        try:
            return _cuda_session(folder)
        except DeviceError as error:
            if device == "cuda":
                raise DeviceError(
                    f"CUDA is not available: {error}. It needs an NVIDIA driver and the extra `cuda`"
                ) from error
    return Session(folder / GRAPHS["cpu"], "cpu")


def _cuda_session(folder: Path) -> Session:
    if _PROVIDERS["cuda"] not in onnxruntime.get_available_providers():
        raise DeviceError("this build of ONNX Runtime has no CUDA provider")
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")  # spares the rest where there is no GPU
        with contextlib.redirect_stdout(sys.stderr):  # it prints, and standard output is for results
            onnxruntime.preload_dlls()
        return Session(folder / GRAPHS["cuda"], "cuda")
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise DeviceError(str(error)) from error
