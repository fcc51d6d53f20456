"""The GPU path, with its own graph, on the CPU provider."""

import ctypes
import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
from multiprocessing import AuthenticationError
from pathlib import Path

import numpy as np
import pytest

import modalie
from modalie.errors import DeviceError
from modalie.inference import devices
from modalie.inference.analyzer import Analyzer
from modalie.inference.devices import open_session
from modalie.inference.manifest import shipped_model
from modalie.inference.session import Graph, Session, onnxruntime
from modalie.loading import with_workers
from modalie.runtime.lending import Loan, lend

SENTENCES = [f"Bats might eat {'very ' * (n % 3 * 16)}small moths in cave {n}." for n in range(48)]


class Watched:
    """ONNX Runtime's session, with a function that sees each call's inputs and may change its outputs."""

    def __init__(self, session, see):
        self._inner, self._see = session.graph, see
        session.graph = session.graph._replace(run=self.run)

    def run(self, inputs):
        outputs = self._inner.run(inputs)
        self._see(inputs, outputs)
        return outputs


def padded_pipeline():
    return modalie.Pipeline(Analyzer(shipped_model(), Session(shipped_model() / "cuda.onnx", "cpu")), threads=1)


def ratings(pipeline, sentences=SENTENCES):
    results = pipeline.process([modalie.Sentence(one, extract=True) for one in sentences])
    return [(result.sentence, [(t.text, t.start) for t in result.triggers]) for result in results]


def test_sentences_run_in_buckets_of_length():
    pipeline, shapes = padded_pipeline(), []
    Watched(pipeline.analyzer.session, lambda inputs, _: shapes.append(inputs["pieces"].shape))
    assert ratings(pipeline) == [(one, [("might", 5)]) for one in SENTENCES]
    assert shapes == [(16, 16), (16, 32), (16, 48)]


def test_decoding_overlaps_the_next_run():
    pipeline, decoding, overlapped = padded_pipeline(), threading.Event(), []
    decode = pipeline.analyzer._decode
    pipeline.analyzer._decode = lambda *arguments: (decoding.set(), decode(*arguments))
    Watched(
        pipeline.analyzer.session,
        lambda inputs, _: inputs["pieces"].shape[1] > 16 and overlapped.append(decoding.wait(20)),
    )
    ratings(pipeline)
    assert overlapped == [True, True]


def test_out_of_memory_halves_the_run_and_loses_nothing(monkeypatch):
    """A real failure of the allocator that CUDA uses too, here capped at 6 MiB."""
    memory = onnxruntime.OrtMemoryInfo("Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT)  # fmt: skip
    onnxruntime.create_and_register_allocator(memory, onnxruntime.OrtArenaCfg({"max_mem": 6 << 20}))
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    options.add_session_config_entry("session.disable_prepacking", "1")
    monkeypatch.setattr(onnxruntime, "SessionOptions", lambda: options)
    pipeline = padded_pipeline()
    assert ratings(pipeline) == [(one, [("might", 5)]) for one in SENTENCES]
    assert pipeline.analyzer.session.pieces_a_run < 16 * 48


def test_auto_takes_the_cpu_where_the_card_cannot_run_the_graph(monkeypatch, caplog):
    class WithoutKernels(onnxruntime.InferenceSession):
        def __init__(self, graph, options, providers, **settings):
            super().__init__(graph, options, ["CPUExecutionProvider"], **settings)
            self.get_providers = lambda: providers

        def run(self, *arguments):
            if self.get_providers() == ["CUDAExecutionProvider"]:
                raise RuntimeError("CUDA error:\nno kernel image is available")
            return super().run(*arguments)

    monkeypatch.setattr(ctypes, "CDLL", lambda *_: None)
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    monkeypatch.setattr(onnxruntime, "InferenceSession", WithoutKernels)
    assert open_session(shipped_model(), "auto").device == "cpu"
    assert [message.endswith("error: no kernel image is available") for message in caplog.messages] == [True]
    with pytest.raises(DeviceError, match="no kernel image"):
        open_session(shipped_model(), "cuda")
    monkeypatch.delattr(WithoutKernels, "run")
    assert open_session(shipped_model(), "cuda").device == "cuda"


@pytest.mark.parametrize(("threads", "device"), [(1, "cuda"), (4, "cuda"), (8, "cpu")])
def test_auto_takes_the_gpu_only_where_it_outruns_the_cores(monkeypatch, caplog, threads, device):
    padded = Session(Graph.load(shipped_model() / "cuda.onnx", "cpu"), "cuda")
    monkeypatch.setattr(devices, "_has_driver", lambda: True)
    monkeypatch.setattr(devices, "_cuda_session", lambda _: padded)
    assert open_session(shipped_model(), "auto", 1).device in ("cpu", "cuda")  # the trial itself runs on both
    caplog.clear()
    monkeypatch.setattr(devices, "_seconds_a_sentence", lambda session: {"cpu": 1.0, "cuda": 0.2}[session.device])
    assert modalie.load(threads=threads).device == device
    assert ("more slowly than 8 of its cores" in caplog.text) == (device == "cpu")


def test_workers_decode_what_the_one_holder_of_the_graph_ran():
    alone, runs = padded_pipeline(), []
    records = [modalie.Sentence(one, extract=True) for one in SENTENCES]
    expected = alone.process(records)

    def short_of_memory(inputs, _):
        runs.append(len(inputs["pieces"]))
        if runs[-1] > 8:
            raise RuntimeError("CUDA failure 2: out of memory")

    Watched(alone.analyzer.session, short_of_memory)
    shared = with_workers(alone.analyzer, shipped_model(), 2)
    shared.warm_up()
    shared.analyze = None  # so that no batch can be done here
    runs.clear()
    batches = [shared.submit(records) for _ in range(2)]
    assert [[one.triggers[0].text for one in batch.result()] for batch in batches] == [["might"] * 48] * 2
    assert [triple.relation for one in batches[0].result() for triple in one.triples] == [triple.relation for one in expected for triple in one.triples]  # fmt: skip
    assert sum(size for size in runs if size <= 8) == 2 * 48 and max(runs) == 16
    shared.close()


def test_a_loan_needs_its_key_and_ends_with_its_lender():
    loan = lend(np.negative)
    borrowed, (address, _) = pickle.loads(pickle.dumps(loan)), loan._way_back
    assert borrowed(np.arange(6).reshape(2, 3).T).tolist() == [[0, -3], [-1, -4], [-2, -5]]
    with pytest.raises(RuntimeError, match="negative"):
        borrowed("words")
    with pytest.raises(AuthenticationError):
        Loan(address, b"another key")(1)
    del loan
    deadline = time.monotonic() + 30
    while os.path.exists(address):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="uses LD_LIBRARY_PATH")
def test_a_driver_without_cudas_libraries_costs_one_line(example, tmp_path):
    shutil.copy(next(Path(np.__file__).parent.rglob("_multiarray_tests*.so")), tmp_path / "libcuda.so.1")  # any library
    command = [Path(sys.executable).with_name("modalie"), "convert"]
    done = subprocess.run(
        command,
        input=example.read_text(),
        env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    first, second, *_ = done.stderr.splitlines()
    assert (done.returncode, first.startswith("using the CPU, as"), second.startswith("by rating")) == (0, True, True)
    done = subprocess.run([*command, example], env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path)}, capture_output=True, text=True)  # fmt: skip
    assert done.stderr.startswith("by rating")  # a small file is done before CUDA would have started


def test_an_overflow_is_an_error_and_no_fact():
    pipeline = padded_pipeline()
    Watched(pipeline.analyzer.session, lambda _, outputs: [one.fill(np.nan) for one in outputs[1:]])
    with pytest.raises(DeviceError, match="not numbers"):
        ratings(pipeline, SENTENCES[:1])


def test_the_gpus_graph_works_out_no_constant_at_run_time(tmp_path):
    onnx = pytest.importorskip("onnx", reason="needs the extra `train`")
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(tmp_path / "folded.onnx")
    onnxruntime.InferenceSession(shipped_model() / "cuda.onnx", options, ["CPUExecutionProvider"])
    graph = onnx.load(tmp_path / "folded.onnx", load_external_data=False).graph
    constants = {one.name for one in graph.initializer}
    # The CPU provider has no half precision, and puts in casts of its own.
    ours = [node for node in graph.node if not node.name.startswith("InsertedPrecisionFreeCast")]
    assert [node.name for node in ours if constants.issuperset(node.input)] == []
