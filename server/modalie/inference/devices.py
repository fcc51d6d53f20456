"""Which device runs the model."""

import contextlib
import ctypes
import io
import logging
import os
from functools import partial
from pathlib import Path
from timeit import repeat

from modalie.errors import DeviceError
from modalie.inference.manifest import GRAPHS
from modalie.inference.pieces import Encoded
from modalie.inference.session import ONLY_FATAL, PROVIDERS, Session, onnxruntime

_USUAL_SEVERITY = 2  # of ONNX Runtime's log
_ONE_WORD = Encoded(pieces=[0, 1, 2], cases=[0, 0, 0], first=[0, 1], last=[0, 1])
_USUAL_SENTENCE = Encoded(pieces=[1] * 43, cases=[0] * 43, first=[*range(34)], last=[*range(34)])
_TRIAL_SENTENCES = {"cpu": 8, "cuda": 64}  # on a GPU, about what one bucket of a batch holds

log = logging.getLogger(__name__)


def open_session(folder: Path, device: str, threads: int = 1) -> Session:
    """`auto` takes CUDA where it works and pays, and says why not where a GPU lies idle. `cuda` never falls back."""
    if device not in ("auto", *GRAPHS):
        raise DeviceError(f"unknown device {device!r}: choose auto, cpu or cuda")
    gpu = None
    if device == "cuda" or (device == "auto" and _has_driver()):
        try:
            gpu = _cuda_session(folder)
        except DeviceError as error:
            if device == "cuda":
                raise DeviceError(f"CUDA is not available: {error}") from error
            log.warning("using the CPU, as CUDA is not available: %s", error)
    if gpu and device == "cuda":
        return gpu
    cpu = Session(folder / GRAPHS["cpu"], "cpu")
    if gpu is None:
        return cpu
    # At worst, a core waits for the GPU to serve all the others. Its other work is the same on both devices.
    if threads * _seconds_a_sentence(gpu) < _seconds_a_sentence(cpu):
        return gpu
    log.warning("using the CPU, as the GPU runs the model more slowly than %d of its cores", threads)
    return cpu


def _seconds_a_sentence(session: Session) -> float:
    """The best of three runs: the first picks kernels and takes memory."""
    count = _TRIAL_SENTENCES[session.device]
    return min(repeat(partial(session.run, [_USUAL_SENTENCE] * count), number=1, repeat=3)) / count


def _has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    return True


def _cuda_session(folder: Path) -> Session:
    """It has run once: a session also opens on a card for which ONNX Runtime has no code."""
    if not _has_driver():
        raise DeviceError("there is no NVIDIA driver")
    if PROVIDERS["cuda"] not in onnxruntime.get_available_providers():
        raise DeviceError("this build of ONNX Runtime has no CUDA provider")
    onnxruntime.set_default_logger_severity(ONLY_FATAL)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints a line for each missing library
            onnxruntime.preload_dlls()
        session = Session(folder / GRAPHS["cuda"], "cuda")
        session.run([_ONE_WORD])
    except Exception as error:  # ONNX Runtime's errors share no base class
        raise DeviceError(" ".join(str(error).split())) from error
    finally:
        onnxruntime.set_default_logger_severity(_USUAL_SEVERITY)
    return session
